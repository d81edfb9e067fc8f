import { findLine, type Graph, otherEnd } from '../../rules/graph.ts';
import type { Attempt } from './attempt.ts';
import { type IslandChange, renumbering, riseOf } from './edit.ts';
import type { RepairJob } from './job.ts';

/** The other clues that an island could have. */
export function clueChanges(graph: Graph, island: number, { isLocked }: RepairJob): IslandChange[] {
  const { row, col } = graph.puzzle.islands[island];
  if (isLocked({ row, col })) return [];
  const changes: IslandChange[] = [];
  const parity = parityWithout(graph, island);
  for (let clue = 1; clue <= 2 * graph.linesAt[island].length; clue++) {
    if (clue === graph.clues[island] || (parity !== undefined && clue % 2 !== parity)) continue;
    changes.push(renumbering('clue', { row, col, clue }));
  }
  return changes;
}

/** One or two bridges more or fewer on each of an island's lines, with the clues at both ends. */
export function lineChanges(graph: Graph, island: number, { isLocked }: RepairJob): IslandChange[] {
  // Both ends change alike, so an odd total would stay odd.
  if (parityWithout(graph) === 1) return [];
  return graph.linesAt[island].flatMap((line) => {
    const ends = [island, otherEnd(graph, line, island)].sort((a, b) => a - b).map((end) => graph.puzzle.islands[end]);
    if (ends.some((end) => end.clue === null || isLocked(end))) return [];
    return [1, -1, 2, -2]
      .map((rise) => ends.map(({ row, col, clue }) => ({ row, col, clue: (clue ?? 0) + rise })))
      .filter((renumbered) => renumbered.every(({ clue }) => clue >= 1 && clue <= 8))
      .map((renumbered) => renumbering('line', ...renumbered));
  });
}

/** Whether a change to a line is what it claims to be: in a solution, the line has the bridges that it is said to gain. */
export function isConfirmed(
  { graph }: Attempt,
  { kind, renumbered }: IslandChange,
  solutions: readonly number[][],
): boolean {
  if (kind !== 'line') return true;
  const [a, b] = renumbered;
  const line = findLine(graph, [a.row, a.col, b.row, b.col]);
  const rise = riseOf(graph.puzzle, a);
  return solutions.some((counts) => counts[line] - rise >= 0 && counts[line] - rise <= 2);
}

/** Whether the total of the clues but one is odd (1) or even (0). Undefined if a `?` could make it either. */
function parityWithout({ clues }: Graph, spared?: number): number | undefined {
  let total = 0;
  for (let island = 0; island < clues.length; island++) {
    if (island === spared) continue;
    if (clues[island] === 0) return undefined;
    total += clues[island];
  }
  return total % 2;
}
