import type { Graph } from '../rules/graph.ts';
import type { Task } from '../rules/task.ts';
import { Worklist, UNFINISHED } from './worklist.ts';
import { Bounds } from './bounds.ts';
import { type Ladder, type Level, RUNGS } from './ladder.ts';
import { applyFinding, type Finding, stepOf } from './method.ts';
import type { Step } from './step.ts';
import { METHODS } from './techniques/methods.ts';

export interface Trace {
  readonly steps: Step[];
  /** `ungraded` if the steps stop short of a full board. */
  readonly level: Level | 'ungraded';
}

const STEPS_PER_YIELD = 64;

/** Solves a puzzle as a person would: always a step of the lowest technique that has one. */
export function* tracing(graph: Graph, ladder: Ladder): Task<Trace> {
  const bounds = new Bounds(graph);
  const steps = yield* stepping(bounds, ladder);
  const highest = RUNGS[ladder].findLast(({ technique }) => steps.some((step) => step.technique === technique));
  return { steps, level: highest && bounds.openCount() === 0 ? highest.level : 'ungraded' };
}

/** Takes steps from the given bounds until there are none, one meets `isLast`, or the puzzle proves impossible. */
export function* stepping(bounds: Bounds, ladder: Ladder, isLast?: (finding: Finding) => boolean): Task<Step[]> {
  const { graph } = bounds;
  const rungs = RUNGS[ladder].map(({ technique }) => ({
    technique,
    worklist: new Worklist(bounds, METHODS[technique]),
  }));
  const steps: Step[] = [];
  for (let rung = 0; rung < rungs.length;) {
    const { technique, worklist } = rungs[rung];
    const finding = worklist.next(technique === 'look-ahead' && ladder === 'standard');
    if (finding === UNFINISHED) {
      yield;
      continue;
    }
    rung++;
    if (!finding) continue;
    if (finding.narrowings.some(([, min, max]) => min > max)) break;
    steps.push(stepOf(graph, technique, finding));
    if (isLast?.(finding)) break;
    applyFinding(bounds, finding);
    for (const [line] of finding.narrowings) {
      for (const each of rungs) {
        each.worklist.noteChange(graph.first[line]);
        each.worklist.noteChange(graph.second[line]);
      }
    }
    rung = 0;
    if (steps.length % STEPS_PER_YIELD === 0) yield;
  }
  return steps;
}
