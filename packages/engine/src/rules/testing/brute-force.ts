// An oracle for the solver and the grader. It works from the islands alone and shares no code with them.
import type { Bridge, Island, Puzzle } from '../puzzle.ts';

type Pair = { a: Island; b: Island };

function pairsOf({ islands }: Puzzle): Pair[] {
  return islands.flatMap((a) =>
    [
      islands.find((b) => b.row === a.row && b.col > a.col),
      islands.find((b) => b.col === a.col && b.row > a.row),
    ].flatMap((b) => (b ? [{ a, b }] : [])),
  );
}

function passesOver(across: Pair, down: Pair) {
  return (
    across.a.col < down.a.col && down.a.col < across.b.col && down.a.row < across.a.row && across.a.row < down.b.row
  );
}

function isOneNetwork(islands: readonly Island[], bridged: Pair[]) {
  const reached = new Set([islands[0]]);
  for (const island of reached) {
    for (const { a, b } of bridged) if (a === island || b === island) reached.add(a).add(b);
  }
  return reached.size === islands.length;
}

/** Every solution, up to `limit` of them. Without `network` they may fall apart, though each island takes a bridge. */
export function bruteForce(puzzle: Puzzle, { limit = Infinity, network = true } = {}): Bridge[][] {
  const pairs = pairsOf(puzzle);
  const counts: number[] = [];
  const solutions: Bridge[][] = [];
  const ends = new Map(puzzle.islands.map((island) => [island, 0]));
  const lastPair = new Map(pairs.flatMap(({ a, b }, index) => [[a, index] as const, [b, index] as const]));
  const isMet = (island: Island) => (island.clue === null ? ends.get(island)! > 0 : ends.get(island) === island.clue);

  const extend = (index: number) => {
    if (index === pairs.length) {
      const bridged = pairs.filter((_, at) => counts[at] > 0);
      if (!puzzle.islands.every(isMet) || (network && !isOneNetwork(puzzle.islands, bridged))) return;
      solutions.push(
        pairs.flatMap(({ a, b }, at): Bridge[] => (counts[at] ? [[a.row, a.col, b.row, b.col, counts[at]]] : [])),
      );
      return;
    }
    const pair = pairs[index];
    const blocked = pairs.some(
      (other, at) => at < index && counts[at] > 0 && (passesOver(pair, other) || passesOver(other, pair)),
    );
    for (let count = 0; count <= (blocked ? 0 : 2) && solutions.length < limit; count++) {
      counts[index] = count;
      const both = [pair.a, pair.b];
      for (const island of both) ends.set(island, ends.get(island)! + count);
      if (both.every((island) => lastPair.get(island) !== index || isMet(island))) extend(index + 1);
      for (const island of both) ends.set(island, ends.get(island)! - count);
    }
  };
  if (puzzle.islands.length >= 2) extend(0);
  return solutions;
}
