// Writers for other programs' one-line formats. Their readers are in import/links.
import { describeCell } from '../rules/cells.ts';
import { buildGraph, isTouching } from '../rules/graph.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { writeCode, writeRuns } from './code.ts';

/** The letters for 1 to 20 cells of water. */
export const PUZZLINK_WATER = 'ghijklmnopqrstuvwxyz';
const TATHAM_SMALLEST_SIDE = 3;

/** A link that opens the puzzle on puzz.link. */
export function writePuzzLink(puzzle: Puzzle): string {
  const body = writeRuns(puzzle, PUZZLINK_WATER, '.');
  // Mail and chat programs leave a final full stop out of a link.
  return `https://puzz.link/p?hashi/${puzzle.width}/${puzzle.height}/${body}${body.endsWith('.') ? '/' : ''}`;
}

/** A game ID for Simon Tatham's Bridges. It fails for a puzzle which that game would not load. */
export function writeTatham(puzzle: Puzzle): Result<string> {
  const refuse = (what: string): Result<never> => fail('cannot-write', `Simon Tatham's Bridges takes no ${what}.`);
  const blank = puzzle.islands.find(({ clue }) => clue === null);
  if (blank) return refuse(`unnumbered islands, as at ${describeCell(blank)}`);
  const graph = buildGraph(puzzle);
  const touching = graph.first.findIndex((_, line) => isTouching(graph, line));
  if (touching >= 0) return refuse(`islands that touch, as at ${describeCell(puzzle.islands[graph.first[touching]])}`);
  if (graph.islandCount < 2) return refuse('puzzle of fewer than two islands');
  if (Math.min(puzzle.width, puzzle.height) < TATHAM_SMALLEST_SIDE) return refuse('board under 3 cells wide or high');
  return ok(writeCode(puzzle).replace(':', 'm2:'));
}
