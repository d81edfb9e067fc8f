import type { Bridge, Cell, Line } from '@hashi-kit/engine/rules';
import { type Counts, countsOf, findLine, type Graph, islandAt } from '@hashi-kit/engine/internal/rules';

export interface LineLook {
  /** 0 to 2 bridges. */
  readonly count?: number;
  /** At least one bridge, the second still open. */
  readonly dashed?: boolean;
  /** A dotted line where a bridge could go. */
  readonly guide?: boolean;
  /** A cross on the water: this line is empty. */
  readonly cross?: boolean;
  /** A broad band behind the line. */
  readonly halo?: boolean;
  readonly states?: readonly string[];
}

export interface IslandLook {
  readonly ring?: 'solid' | 'dashed';
  readonly underline?: boolean;
  /** A larger disc behind the island. */
  readonly halo?: boolean;
  readonly states?: readonly string[];
}

/** What to draw on a puzzle, by the graph's indexes. A missing entry is an empty line or a plain island. */
export interface Position {
  readonly lines?: readonly (LineLook | undefined)[];
  readonly islands?: readonly (IslandLook | undefined)[];
}

export function bridgesPosition(graph: Graph, bridges: readonly Bridge[]): Position {
  return { lines: countsOf(graph, bridges).map((count) => ({ count })) };
}

/** A solve in progress: certain bridges, dashed where a second one is still open. */
export function boundsPosition({ min, max }: { readonly min: Counts; readonly max: Counts }): Position {
  return { lines: Array.from(min, (count, line) => ({ count, dashed: count === 1 && max[line] === 2 })) };
}

/** Islands and lines to draw the eye to. */
export interface Spot {
  readonly islands?: readonly Cell[];
  readonly lines?: readonly Line[];
}

/** Puts halos behind some islands and lines, and gives them a state. */
export function highlight(graph: Graph, position: Position, spot: Spot, state: string): Position {
  const [lines, islands] = [[...(position.lines ?? [])], [...(position.islands ?? [])]];
  const light = (looks: (LineLook | IslandLook | undefined)[], at: number): void => {
    if (at >= 0) looks[at] = { ...looks[at], halo: true, states: [...(looks[at]?.states ?? []), state] };
  };
  for (const line of spot.lines ?? []) light(lines, findLine(graph, line));
  for (const cell of spot.islands ?? []) light(islands, islandAt(graph.puzzle, cell));
  return { lines, islands };
}
