import type { Ladder } from '@hashi-kit/engine/deduce';
import type { Report } from '@hashi-kit/engine/grade';
import { type Trace, tracing } from '@hashi-kit/engine/internal/deduce';
import { effortOf, grading } from '@hashi-kit/engine/internal/grade';
import { buildGraph, countsOf, type Task } from '@hashi-kit/engine/internal/rules';
import { type Ambiguity, type Fault, findingAmbiguity, findingFault } from '@hashi-kit/engine/internal/solve';
import type { Puzzle } from '@hashi-kit/engine/rules';
import type { JobControls } from '../../workers/protocol.ts';
import { isShape } from '../draft/islands.ts';
import { type Needs, needsOf } from './needs.ts';

/** A puzzle's report, and what explains it. The steps are left out: they are large, and only the trace needs them. */
export interface Analysis {
  readonly report: Omit<Report, 'steps'>;
  readonly ambiguity?: Ambiguity;
  readonly fault?: Fault;
  /** Present if there is no solution only because the puzzle is unfinished. */
  readonly needs?: Needs;
}

export interface MeasuredTrace extends Trace {
  /** By step. */
  readonly effort: readonly number[];
}

/** Sends the report ahead of its explanation, which can take far longer. */
export function* analysing(
  { puzzle, budget }: { puzzle: Puzzle; budget?: number },
  controls: Pick<JobControls<Analysis>, 'report'>,
): Task<Analysis> {
  const report = { ...(yield* grading(puzzle, { budget })), steps: undefined };
  const graph = buildGraph(puzzle);
  if (report.verdict === 'none') {
    const needs = puzzle.islands.length > 0 ? needsOf(graph) : undefined;
    if (needs?.message) return { report, needs };
    controls.report({ report, needs });
    const fault = yield* findingFault(graph);
    // Groups that cannot see each other lack only an island between them.
    return { report, fault, needs: fault.kind === 'out-of-sight' ? { islands: fault.islands } : needs };
  }
  if (report.verdict === 'multiple' && !isShape(puzzle)) {
    controls.report({ report });
    const solutions = report.solutions.map((solution) => countsOf(graph, solution));
    return { report, ambiguity: yield* findingAmbiguity(graph, solutions, { budget }) };
  }
  return { report };
}

export function* measuringTrace({ puzzle, ladder }: { puzzle: Puzzle; ladder: Ladder }): Task<MeasuredTrace> {
  const graph = buildGraph(puzzle);
  const trace = yield* tracing(graph, ladder);
  return { ...trace, effort: effortOf(graph, trace.steps) };
}

/** An early draft is not wrong, only unfinished: its verdict should not raise an alarm. */
export function isUnfinished(puzzle: Puzzle, { report, needs }: Analysis): boolean {
  return puzzle.islands.length < 2 || needs !== undefined || (report.verdict === 'multiple' && isShape(puzzle));
}
