import type { Bridge, Cell, Island, Puzzle } from '@hashi-kit/engine/rules';
import {
  blockerOf,
  bridgesOf,
  buildGraph,
  byReadingOrder,
  DOWN,
  endCells,
  type Graph,
  islandAt,
  NONE,
  RIGHT,
} from '@hashi-kit/engine/internal/rules';
import { keyOf } from './cells.ts';
import type { Draft } from './draft.ts';

export function bridgeBetween(a: Cell, b: Cell, count: number): Bridge {
  const [first, second] = [a, b].sort(byReadingOrder);
  return [first.row, first.col, second.row, second.col, count];
}

/** The lines that a bridge runs along: several if islands stand in its way, none unless it joins two in a straight line. */
export function linesUnder(graph: Graph, bridge: Bridge): number[] {
  const [from, to] = endCells(bridge);
  const [start, end] = [islandAt(graph.puzzle, from), islandAt(graph.puzzle, to)];
  if (start === NONE || end === NONE || (from.row !== to.row && from.col !== to.col)) return [];
  const direction = from.row === to.row ? RIGHT : DOWN;
  const lines: number[] = [];
  for (let island = start; island !== end; island = graph.second[lines[lines.length - 1]]) {
    lines.push(graph.exits[island * 4 + direction]);
  }
  return lines;
}

/** Lays bridges on changed islands. One is split by an island in its way, and lost with an end or to a crossing. */
export function fitBridges(puzzle: Puzzle, bridges: readonly Bridge[]): Bridge[] {
  if (bridges.length === 0) return [];
  const graph = buildGraph(puzzle);
  const counts = new Array<number>(graph.lineCount).fill(0);
  for (const bridge of bridges) {
    for (const line of linesUnder(graph, bridge)) if (blockerOf(graph, counts, line) === NONE) counts[line] = bridge[4];
  }
  return bridgesOf(graph, counts);
}

/** How many of these bridges end on a cell. */
function tally(bridges: readonly Bridge[]): (cell: Cell) => number {
  const totals = new Map<number, number>();
  for (const bridge of bridges) {
    for (const key of endCells(bridge).map(keyOf)) totals.set(key, (totals.get(key) ?? 0) + bridge[4]);
  }
  return (cell) => totals.get(keyOf(cell)) ?? 0;
}

/** Whether every clue is the number of bridges drawn to it. */
export function drawingFits({ puzzle, bridges }: Draft): boolean {
  const drawnAt = tally(bridges);
  return puzzle.islands.every((island) => island.clue === null || island.clue === drawnAt(island));
}

/** Whether the draft is being set solution first, so that its clues follow its bridges through an edit. */
export function isDrawn(draft: Draft): boolean {
  return draft.bridges.length > 0 && drawingFits(draft);
}

/** Gives the chosen islands the number of their bridges as their clue, or no clue if they have none. */
export function followDrawing(draft: Draft, follows: (island: Island) => boolean): Draft {
  const drawnAt = tally(draft.bridges);
  const islands = draft.puzzle.islands.map((island) =>
    follows(island) ? { ...island, clue: drawnAt(island) || null } : island,
  );
  return { ...draft, puzzle: { ...draft.puzzle, islands } };
}

/**
 * The draft to draw on: one whose clues were typed takes a known solution as its drawing. Blank islands make that
 * solution a guess, which must not replace bridges that the setter drew, or fill a board that is mostly blank.
 */
export function readyToDraw(draft: Draft, solution: readonly Bridge[] | undefined): Draft {
  const { islands } = draft.puzzle;
  const blanks = islands.filter(({ clue }) => clue === null).length;
  const isGuess = blanks > 0 && (draft.bridges.length > 0 || blanks * 2 > islands.length);
  return solution && !isGuess && !drawingFits(draft) ? { ...draft, bridges: solution } : draft;
}
