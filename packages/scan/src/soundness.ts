// What the solver can say of a reading. It never changes one.
import { createPuzzle, type Island, type Verdict } from '@hashi-kit/engine';
import { buildGraph, finish } from '@hashi-kit/engine/internal/rules';
import { solving } from '@hashi-kit/engine/internal/solve';

const BUDGET = 2_000_000;
/** The solver is asked about one group after another, until it has been given this many islands in all. */
const MOST_ISLANDS_TRIED = 100_000;

/** With `network: false`, the islands need not all be joined. */
export function verdictOf(islands: readonly Island[], options: Parameters<typeof solving>[1] = {}): Verdict {
  const [width, height] = [islands.map(({ col }) => col), islands.map(({ row }) => row)].map((all) => Math.max(...all));
  const puzzle = createPuzzle(width + 1, height + 1, islands);
  return puzzle.ok ? finish(solving(buildGraph(puzzle.value), { budget: BUDGET, ...options })).verdict : 'none';
}

export const isSolved = (verdict: Verdict): boolean => verdict === 'unique' || verdict === 'multiple';

/** The first of some small groups of islands whose clues alone could be what keeps the puzzle from having a solution. */
export function firstToBlame<T extends Island>(islands: readonly T[], groups: readonly T[][]): T[] | undefined {
  return groups.slice(0, MOST_ISLANDS_TRIED / islands.length).find((group) => {
    const pardoned = islands.map((island) => (group.includes(island) ? { ...island, clue: null } : island));
    return isSolved(verdictOf(pardoned, { budget: BUDGET / 100 }));
  });
}
