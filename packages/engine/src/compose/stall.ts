import { Bounds } from '../deduce/bounds.ts';
import { climbing, settleBasics, settleCounting } from '../deduce/climb.ts';
import { type Ladder, type Level, LEVELS, RUNGS } from '../deduce/ladder.ts';
import type { Graph } from '../rules/graph.ts';
import type { Task } from '../rules/task.ts';

/** The lines that a level's techniques leave open, or the whole ladder's. For a puzzle that has a solution. */
export function* stalling(graph: Graph, ladder: Ladder, level?: Level): Task<number[]> {
  const rungs = RUNGS[ladder];
  const top = rungs.findLastIndex((rung) => level === undefined || rung.level === level);
  const bounds = new Bounds(graph);
  if (top === 0) settleCounting(bounds);
  else settleBasics(bounds);
  yield* climbing(bounds, rungs, top);
  return bounds.openLines();
}

/** How far up its ladder a level stands, from 0. `ungraded` is above them all. */
export function heightOf(level: Level | 'ungraded', ladder: Ladder): number {
  const levels: readonly string[] = LEVELS[ladder];
  return level === 'ungraded' ? levels.length : levels.indexOf(level);
}
