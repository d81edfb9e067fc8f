import { describeCell, type Graph, otherEnd } from '@hashi-kit/engine/internal/rules';
import { counted } from '@hashi-kit/engine/internal/text';
import type { Island, Puzzle } from '@hashi-kit/engine/rules';
import { boxAround } from '../draft/cells.ts';

/** What a puzzle with no solution still lacks, if more islands would supply it. */
export interface Needs {
  /** The islands that wait for a neighbour. */
  readonly islands: readonly Island[];
  /** Missing if no one island is in want, and the board has simply not been filled. */
  readonly message?: string;
}

/** Published puzzles have an island on one cell in three or four. */
const SPARSEST = 1 / 6;
/** A new island between two others needs a cell of water on each side. */
const LEAST_GAP = 4;

/** Tells a puzzle that is still being entered from one that is wrong, for which it returns undefined. */
export function needsOf(graph: Graph): Needs | undefined {
  const { puzzle } = graph;
  const wants = puzzle.islands.map((_, island) => wantOf(graph, island));
  if (wants.some(({ short, spare }) => short > spare)) return undefined;

  const islands = puzzle.islands.filter((_, island) => wants[island].short > 0);
  if (islands.length > 0) {
    const [first] = islands;
    const { short } = wants[puzzle.islands.indexOf(first)];
    const name = `The ${first.clue ?? 'island'} at ${describeCell(first)}`;
    const need = first.clue && short < first.clue ? `for ${counted(short, 'more bridge')}` : 'in its row or column';
    const others = islands.length > 1 ? ` ${counted(islands.length - 1, 'other is', 'others are')} waiting too.` : '';
    return { islands, message: `${name} needs a neighbour ${need}.${others}` };
  }
  return isFilled(puzzle) ? undefined : { islands };
}

/** How many bridges an island's neighbours leave it short of, and how many more a new neighbour or two could take. */
function wantOf(graph: Graph, island: number): { short: number; spare: number } {
  const { width, height, islands } = graph.puzzle;
  const { row, col, clue } = islands[island];
  let short = clue ?? 1;
  let spare = 2 * [row > 0, col > 0, row < height - 1, col < width - 1].filter(Boolean).length;
  for (const line of graph.linesAt[island]) {
    const neighbour = islands[otherEnd(graph, line, island)];
    const takes = neighbour.clue === 1 ? 1 : 2;
    const distance = Math.abs(neighbour.row - row) + Math.abs(neighbour.col - col);
    short -= takes;
    spare -= distance < LEAST_GAP ? 2 : takes;
  }
  return { short, spare };
}

/** Whether the islands come within a cell of every edge, and are about as many as a finished puzzle has. */
function isFilled({ width, height, islands }: Puzzle): boolean {
  const { top, left, bottom, right } = boxAround(islands);
  return (
    Math.max(top, left, height - 1 - bottom, width - 1 - right) <= 1 && islands.length >= width * height * SPARSEST
  );
}
