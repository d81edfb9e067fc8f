import { type Ladder, type Level, LEVELS } from '../../deduce/ladder.ts';
import { buildGraph, type Graph } from '../../rules/graph.ts';
import type { Bridge, Cell, Puzzle } from '../../rules/puzzle.ts';
import { finish, type Task } from '../../rules/task.ts';
import type { Symmetry } from '../../rules/transform.ts';
import { seededRandom } from '../random.ts';
import { refuseLevel, refuseSymmetry } from '../refusals.ts';
import { sketching } from '../sketch.ts';
import { assessing } from './attempt.ts';
import { type RepairJob, listingSolutions } from './job.ts';
import { searching } from './search.ts';
import { type Suggestion, suggestionsFrom } from './suggestion.ts';

export interface RepairOptions {
  /** The level to bring the puzzle to. By default any will do. */
  readonly level?: Level;
  /** Which ladder levels are on: `standard` by default. */
  readonly ladder?: Ladder;
  /** Islands that keep their places and their clues. */
  readonly locked?: readonly Cell[];
  /** Of the islands' places. An island is added, removed or moved together with its images. */
  readonly symmetry?: Symmetry;
  /** The setter's drawing of the solution. Each bridge of it that a repair loses counts like a changed clue. */
  readonly bridges?: readonly Bridge[];
  /** The most suggestions to return: 5 by default. */
  readonly limit?: number;
  /** The most work to spend, in lines solved or graded. By default it grows with the board. */
  readonly budget?: number;
}

/** The solver may spend this many times as much on the setter's own puzzle as on an edited one. */
const FIRST_PATIENCE = 20;

/**
 * The smallest edits found that make a puzzle unique, or unique at a level, best first. Empty if it needs none, or if
 * none was found within the budget. Throws a RangeError for an unknown level, ladder or symmetry, or a limit below 1.
 */
export function repair(puzzle: Puzzle, options?: RepairOptions): Suggestion[] {
  return finish(repairing(puzzle, options));
}

export function* repairing(puzzle: Puzzle, options: RepairOptions = {}): Task<Suggestion[]> {
  const graph = buildGraph(puzzle);
  const job = jobFor(options, graph);
  const near = graph.clues.includes(0) ? yield* sketching(graph, job.random) : undefined;
  const solutions = yield* listingSolutions(graph, 2, { left: 0 }, { near, patience: FIRST_PATIENCE });
  const start = yield* assessing(graph, [], solutions, job);
  return start.distance === 0 ? [] : suggestionsFrom(puzzle, yield* searching(start, job), job);
}

function jobFor(options: RepairOptions, { puzzle, lineCount }: Graph): RepairJob {
  const { level, ladder = 'standard', locked = [], symmetry, bridges: drawing = [], limit = 5 } = options;
  const refusal = refuseLevel(level ?? LEVELS.standard[0], ladder) ?? refuseSymmetry(symmetry);
  if (refusal?.ok === false) throw new RangeError(refusal.error.message);
  if (!(limit >= 1)) throw new RangeError(`The limit is 1 or more, not ${limit}.`);
  const keyOf = ({ row, col }: Cell): string => `${row},${col}`;
  const locks = new Set(locked.map(keyOf));
  const budget = { left: options.budget ?? 4_000_000 + 8_000 * Math.min(lineCount, 2_000) };
  return {
    level,
    ladder,
    // An oblong has no quarter turn; a half turn is the part of it that can be kept.
    symmetry: symmetry === 'quarter' && puzzle.width !== puzzle.height ? 'half' : symmetry,
    drawing,
    limit,
    isLocked: (cell) => locks.has(keyOf(cell)),
    random: seededRandom(0),
    budget,
  };
}
