import { Bounds } from '../deduce/bounds.ts';
import { climbing, settleBasics, settleCounting } from '../deduce/climb.ts';
import { COUNTING_RUNG, type Ladder, type Level, RUNGS } from '../deduce/ladder.ts';
import type { Graph } from '../rules/graph.ts';
import type { Task } from '../rules/task.ts';
import type { Budget } from './anneal.ts';

/** How far a level's techniques get with a puzzle. */
export interface Stall {
  /** The lines that they leave open. */
  readonly open: number[];
  /** How many lines the easiest of them leave open. */
  readonly resisting: number;
}

/** Grades a puzzle that has a solution up to a level, or the top of the ladder, and pays for it from the budget. */
export function* stalling(graph: Graph, budget: Budget, ladder: Ladder, level?: Level): Task<Stall> {
  const rungs = RUNGS[ladder];
  const top = rungs.findLastIndex((rung) => level === undefined || rung.level === level);
  const bounds = new Bounds(graph);
  if (top === COUNTING_RUNG) settleCounting(bounds);
  else settleBasics(bounds);
  const resisting = bounds.openCount();
  yield* climbing(bounds, rungs, top);
  const open = bounds.openLines();
  // Each rung scans the lines that are still open, so lines that are never decided cost the most.
  budget.left -= graph.lineCount + top * (resisting + open.length);
  return { open, resisting };
}
