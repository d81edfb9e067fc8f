import { Bounds } from '../deduce/bounds.ts';
import { climbing, settleBasics, settleCounting } from '../deduce/climb.ts';
import { type Ladder, type Level, RUNGS } from '../deduce/ladder.ts';
import type { Graph } from '../rules/graph.ts';
import type { Task } from '../rules/task.ts';

/** The level of a puzzle that has a solution, without its steps. Any level but `ungraded` proves it unique. */
export function* levelling(graph: Graph, ladder: Ladder): Task<Level | 'ungraded'> {
  const rungs = RUNGS[ladder];
  const bounds = new Bounds(graph);
  settleCounting(bounds);
  if (bounds.openCount() === 0) return rungs[0].level;
  settleBasics(bounds);
  const highest = yield* climbing(bounds, rungs, rungs.length - 1);
  return bounds.openCount() === 0 ? rungs[highest].level : 'ungraded';
}
