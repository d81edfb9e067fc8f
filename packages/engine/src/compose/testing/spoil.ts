import { bridgesAt } from '../../rules/bridges.ts';
import { buildGraph, islandAt, NONE, otherEnd } from '../../rules/graph.ts';
import { type Cell, createPuzzle, type Island, type Puzzle } from '../../rules/puzzle.ts';
import { finish } from '../../rules/task.ts';
import { solve, solving } from '../../solve/verdict.ts';
import { Network } from '../network.ts';
import { type Random, seededRandom } from '../random.ts';
import { scatter } from '../generate/scatter.ts';

/** The slips of a setter. A `bare` one forgets that the neighbours' clues follow the bridges. */
export const SLIPS = ['clue', 'line', 'add', 'bare add', 'remove', 'bare remove', 'move', 'bare move'] as const;
export type Slip = (typeof SLIPS)[number];

const TRIES = 300;

/** A unique puzzle after one slip that leaves it several solutions or none, if such a slip is found. */
export function spoil(puzzle: Puzzle, slip: Slip, seed: string | number): Puzzle | undefined {
  const random = seededRandom(seed);
  const [counts] = finish(solving(buildGraph(puzzle))).solutions;
  for (let tries = 0; tries < TRIES; tries++) {
    const spoilt = createPuzzle(puzzle.width, puzzle.height, slipped(puzzle, counts, slip, random));
    if (spoilt.ok && ['multiple', 'none'].includes(solve(spoilt.value).verdict)) return spoilt.value;
  }
  return undefined;
}

function slipped(puzzle: Puzzle, counts: number[], slip: Slip, random: Random): Island[] {
  const graph = buildGraph(puzzle);
  const islands = puzzle.islands.map((island, index) => ({ ...island, clue: bridgesAt(graph, counts, index) }));
  const victim = random(islands.length);
  const others = islands.filter((_, island) => island !== victim);
  const anywhere = { row: random(puzzle.height), col: random(puzzle.width) };
  const nearby = { row: islands[victim].row + random(5) - 2, col: islands[victim].col + random(5) - 2 };
  const takeBridges = () => {
    for (const line of graph.linesAt[victim]) islands[otherEnd(graph, line, victim)].clue -= counts[line];
  };
  const withBridged = (rest: typeof islands, cell: Cell) => {
    const newcomer = { ...cell, clue: 0 };
    const layout = createPuzzle(puzzle.width, puzzle.height, [...rest, { ...cell, clue: 1 }].map(erased));
    if (!layout.ok) return puzzle.islands.slice();
    const around = buildGraph(layout.value);
    const at = islandAt(layout.value, cell);
    for (const line of around.linesAt[at]) {
      const partner = layout.value.islands[otherEnd(around, line, at)];
      const count = random(3);
      newcomer.clue += count;
      islands[islandAt(puzzle, partner)].clue += count;
    }
    return [...rest, newcomer];
  };

  switch (slip) {
    case 'clue':
      return [...others, { ...islands[victim], clue: 1 + random(8) }];
    case 'line': {
      const line = random(graph.lineCount);
      const rise = random(3) - counts[line];
      for (const end of [graph.first[line], graph.second[line]]) islands[end].clue += rise;
      return islands;
    }
    case 'add':
      return withBridged(islands, anywhere);
    case 'bare add':
      return [...islands, { ...anywhere, clue: 1 + random(4) }];
    case 'remove':
      takeBridges();
      return others;
    case 'bare remove':
      return others;
    case 'move':
      takeBridges();
      return islandAt(puzzle, nearby) === NONE ? withBridged(others, nearby) : puzzle.islands.slice();
    case 'bare move':
      return [...others, { ...islands[victim], ...nearby }];
  }
}

export function erased({ row, col }: Cell): Island {
  return { row, col, clue: null };
}

/** The clues of a random network that has several solutions, as a setter's first drawing mostly does. */
export function ambiguousNetwork(width: number, height: number, islands: number, seed: string | number): Puzzle {
  const random = seededRandom(seed);
  for (;;) {
    const layout = scatter({ width, height, fewest: islands, most: islands }, random);
    const network = layout && new Network(layout, random);
    if (network?.plant() && solve(network.puzzle()).verdict === 'multiple') return network.puzzle();
  }
}
