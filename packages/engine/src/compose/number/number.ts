import { type Ladder, type Level, LEVELS } from '../../deduce/ladder.ts';
import { buildGraph, type Graph } from '../../rules/graph.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import { finish, type Task } from '../../rules/task.ts';
import { Search } from '../../solve/search.ts';
import { solving } from '../../solve/verdict.ts';
import { annealing, type Purse } from '../anneal.ts';
import type { Network } from '../network.ts';
import { type Random, seededRandom } from '../random.ts';
import { refuseLevel } from '../request.ts';
import { stalling } from '../stall.ts';
import { GleaningTarget, monotony, Nearest, type Numbered } from './nearest.ts';
import { ambiguityBetween, findingObstacle, type NumberingProblem, OUT_OF_BUDGET } from './obstacle.ts';
import { PinnedNetwork } from './pinned-network.ts';
import { redrawing, shaking } from './shake.ts';

export interface NumberOptions {
  /** The level to aim for: by default the ladder's second, `normal` or `medium`. */
  readonly level?: Level;
  /** Which ladder the level is on: `standard` by default. */
  readonly ladder?: Ladder;
  /** The same puzzle, options and seed give the same clues, on any platform, within one release. 0 by default. */
  readonly seed?: string | number;
  /** The most work to spend, in lines graded. By default it grows with the board. */
  readonly budget?: number;
}

/** A `Result` whose error also names the islands to blame. */
export type NumberResult =
  { readonly ok: true; readonly value: Numbered } | { readonly ok: false; readonly error: NumberingProblem };

/** Fresh networks to start from, and how many of them once the level is met and only polish is missing. */
const ROUNDS = 200;
const POLISHING_ROUNDS = 4;
/** With more lines than this, annealing is too slow to be spent on polish. */
const LARGE = 500;
/** Steps of the exact solver that take about as long as grading one line. */
const STEPS_A_LINE = 4;

/** Gives the `?` islands clues that make the puzzle unique, at the level asked for or the nearest that was found. */
export function numberIslands(puzzle: Puzzle, options?: NumberOptions): NumberResult {
  return finish(numbering(puzzle, options));
}

export function* numbering(puzzle: Puzzle, options: NumberOptions = {}): Task<NumberResult> {
  const given = buildGraph(puzzle);
  const { ladder = 'standard', seed = 0, budget = 2_000_000 + 500 * given.lineCount } = options;
  const level = options.level ?? LEVELS[ladder]?.[1];
  const refusal = refuseLevel(level, ladder);
  if (refusal?.ok === false) return { ok: false, error: { ...refusal.error, islands: [] } };

  const random = seededRandom(seed);
  const search = new Search(given);
  const stepBudget = budget * STEPS_A_LINE;
  let solution = yield* search.find(stepBudget);
  if (solution === 'unknown') return { ok: false, error: OUT_OF_BUDGET };
  if (solution === 'none') return { ok: false, error: yield* findingObstacle(given, random) };

  const purse: Purse = { left: budget };
  const nearest = new Nearest(level, ladder);
  const free = given.clues.flatMap((clue, island) => (clue === 0 ? given.linesAt[island] : []));
  let rivals: number[][] = [];
  for (let round = 1; round <= ROUNDS && purse.left > 0; round++) {
    const network = yield* starting(given, solution, random);
    if (!nearest.best) rivals = yield* securing(network, nearest, random, purse);
    if (free.length === 0 || (nearest.isOnLevel && given.lineCount > LARGE)) break;
    const target = new GleaningTarget(network, nearest);
    if (yield* annealing(network, target, random, purse, () => monotony(network))) break;
    if (nearest.isOnLevel && round >= POLISHING_ROUNDS) break;

    // Small changes cannot reach every network that given clues allow; the exact solver can.
    const other = yield* search.find(stepBudget, free[random(free.length)] * 4 + random(4));
    if (typeof other !== 'string') solution = other;
    purse.left -= given.lineCount;
  }
  if (nearest.best) return { ok: true, value: nearest.best };
  return { ok: false, error: rivals.length > 1 ? ambiguityBetween(given, rivals) : OUT_OF_BUDGET };
}

/** A random network that meets the given clues, as `solution` does. */
function* starting(given: Graph, solution: readonly number[], random: Random): Task<Network> {
  const network = new PinnedNetwork(given, random);
  network.lay(solution);
  const lines = yield* stalling(given, 'standard', 'easy');
  yield* redrawing(network, lines, lines.length, random);
  return network;
}

/** Finds some unique numbering to fall back on. Failing that, returns the solutions of the last one tried. */
function* securing(network: Network, nearest: Nearest, random: Random, purse: Purse): Task<number[][]> {
  const { ladder, level } = nearest;
  if (!(yield* shaking(network, random, purse, ladder, level)) && !(yield* shaking(network, random, purse, ladder))) {
    const { verdict, solutions } = yield* solving(network.graph, { budget: 100_000 + 100 * network.graph.lineCount });
    if (verdict !== 'unique') return solutions;
  }
  yield* nearest.offering(network, Number.MAX_VALUE);
  return [];
}
