import type { ClassicLevel, Ladder, Level, StandardLevel } from '../deduce/ladder.ts';
import type { Step } from '../deduce/step.ts';
import { tracing } from '../deduce/trace.ts';
import { bridgesOf } from '../rules/bridges.ts';
import { buildGraph } from '../rules/graph.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { finish, type Task } from '../rules/task.ts';
import { type Solved, type SolveOptions, solving } from '../solve/verdict.ts';
import { levelling } from './level.ts';
import { scoring } from './score.ts';

export interface GradeOptions extends SolveOptions {
  /** The ladder that `steps` follow: `standard` by default. Both levels are reported either way. */
  readonly ladder?: Ladder;
}

/** Unless the verdict is `unique`, the fields below are null and there are no steps. */
export interface Report extends Solved {
  /** On the standard ladder; `ungraded` if its techniques cannot finish the puzzle. */
  readonly level: StandardLevel | 'ungraded' | null;
  readonly classic: ClassicLevel | 'ungraded' | null;
  /** The effort of solving it, for putting puzzles in order. */
  readonly score: number | null;
  /** Whether it would have a second answer if the islands did not have to form one network. Null if the budget ran out. */
  readonly needsNetworkRule: boolean | null;
  /** The solve as a person would do it, up to where it stalls if it does. */
  readonly steps: Step[];
}

/** Everything about a puzzle: its verdict and, if it is unique, its levels, score and steps. */
export function grade(puzzle: Puzzle, options?: GradeOptions): Report {
  return finish(grading(puzzle, options));
}

export function* grading(puzzle: Puzzle, { ladder = 'standard', budget }: GradeOptions = {}): Task<Report> {
  const graph = buildGraph(puzzle);
  const { verdict, solutions: counts } = yield* solving(graph, { budget });
  const solutions = counts.map((solution) => bridgesOf(graph, solution));
  if (verdict !== 'unique') {
    return { verdict, solutions, level: null, classic: null, score: null, needsNetworkRule: null, steps: [] };
  }
  const { steps, level: traced } = yield* tracing(graph, ladder);
  const other = yield* levelling(graph, ladder === 'standard' ? 'classic' : 'standard');
  const level = (ladder === 'standard' ? traced : other) as StandardLevel | 'ungraded';
  const classic = (ladder === 'standard' ? other : traced) as ClassicLevel | 'ungraded';
  const score = yield* scoring(puzzle);
  const { verdict: loose } = yield* solving(graph, { budget, network: false });
  const needsNetworkRule = loose === 'unknown' ? null : loose === 'multiple';
  return { verdict, solutions, level, classic, score, needsNetworkRule, steps };
}

export function levelOn(ladder: Ladder, report: Pick<Report, 'level' | 'classic'>): Level | 'ungraded' | null {
  return ladder === 'classic' ? report.classic : report.level;
}
