import { type Ladder, type Level, LEVELS, rankOf } from '../../deduce/ladder.ts';
import { buildGraph } from '../../rules/graph.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import { finish, type Task } from '../../rules/task.ts';
import { Search } from '../../solve/search.ts';
import { type Solved, solving } from '../../solve/verdict.ts';
import { annealing, type Budget } from '../anneal.ts';
import type { Network } from '../network.ts';
import { type Random, seededRandom } from '../random.ts';
import { refuseLevel } from '../refusals.ts';
import { sketching } from '../sketch.ts';
import { BestNumbering, type Numbered, RecordingTarget, repetitionPenalty } from './nearest.ts';
import { ambiguityBetween, findingObstacle, type NumberingProblem, OUT_OF_BUDGET } from './obstacle.ts';
import { PinnedNetwork } from './pinned-network.ts';
import { shaking } from './shake.ts';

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

/** With more lines than this, a board is too large for work on all of it at each change. */
const LARGE = 500;
/** The most fresh networks to start from. Once the level is met, the second number is the limit instead. */
const ROUNDS = 200;
const POLISHING_ROUNDS = 4;
/** Rounds that insist on varied clues, which some shapes cannot have. */
const CHOOSY_ROUNDS = 2;
/** Steps of the exact solver that take about as long as grading one line. */
const STEPS_A_LINE = 4;
/** The exact solver may take this many steps per line to judge a numbering. */
const CHECKING = 100;
const PROVED: Solved<number[]> = { verdict: 'unique', solutions: [] };

/** Gives the `?` islands clues that make the puzzle unique, at the level asked for or the nearest that was found. */
export function numberIslands(puzzle: Puzzle, options?: NumberOptions): NumberResult {
  return finish(numbering(puzzle, options));
}

export function* numbering(puzzle: Puzzle, options: NumberOptions = {}): Task<NumberResult> {
  const given = buildGraph(puzzle);
  const { ladder = 'standard', seed = 0 } = options;
  const level = options.level ?? LEVELS[ladder]?.[1];
  const refusal = refuseLevel(level, ladder);
  if (refusal?.ok === false) return { ok: false, error: { ...refusal.error, islands: [] } };

  const random = seededRandom(seed);
  const search = new Search(given);
  const budget: Budget = { left: options.budget ?? 3_000_000 + given.lineCount * 3_000 };
  const nearest = new BestNumbering(level, ladder);
  const hasBlanks = given.clues.includes(0);
  // Annealing a large board is too slow, and once shaken it nearly always needs its level somewhere.
  const isLarge = given.lineCount > LARGE;
  const checking = CHECKING * (given.lineCount + 1000);
  let rivals: number[][] = [];
  for (let round = 1; round <= ROUNDS && budget.left > 0; round++) {
    const { work } = search;
    search.prefer(yield* sketching(given, random));
    const solution = yield* search.find(work + budget.left * STEPS_A_LINE);
    if (solution === 'none') return { ok: false, error: yield* findingObstacle(given, random) };
    if (solution === 'unknown') break;
    budget.left -= given.lineCount + (search.work - work) / STEPS_A_LINE;

    const network = new PinnedNetwork(given, random);
    network.lay(solution);
    if (isLarge || !nearest.best) {
      // What the grader finishes is unique, and on a large board the solver may take far longer to say so.
      const isEased = hasBlanks && (yield* easing(network, nearest, random, budget));
      const { verdict, solutions } = isEased ? PROVED : yield* solving(network.graph, { budget: checking });
      // The highest penalty makes this a fallback: any annealed clues of the same level replace it.
      if (verdict === 'unique') yield* nearest.offering(network, Number.MAX_VALUE);
      rivals = solutions;
    }
    if (!hasBlanks || (isLarge && nearest.isOnLevel)) break;
    if (isLarge) continue;
    const penalty = (): number => (round <= CHOOSY_ROUNDS ? repetitionPenalty(network) : 0);
    if (yield* annealing({ network, random, budget, penalty }, new RecordingTarget(network, nearest))) break;
    if (nearest.isOnLevel && round >= POLISHING_ROUNDS) break;
  }
  if (nearest.best) return { ok: true, value: nearest.best };
  return { ok: false, error: rivals.length > 1 ? ambiguityBetween(given, rivals) : OUT_OF_BUDGET };
}

/** Shakes a network until the grader can finish it, as little above the level as it can. False if it cannot. */
function* easing(network: Network, { level, ladder }: BestNumbering, random: Random, budget: Budget): Task<boolean> {
  for (const ceiling of LEVELS[ladder].slice(rankOf(level, ladder))) {
    if (yield* shaking(network, random, budget, ladder, ceiling)) return true;
  }
  return false;
}
