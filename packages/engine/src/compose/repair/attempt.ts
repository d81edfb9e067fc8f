import { type Level, rankOf } from '../../deduce/ladder.ts';
import { levelling } from '../../grade/level.ts';
import type { Graph } from '../../rules/graph.ts';
import type { Task } from '../../rules/task.ts';
import { stalling } from '../stall.ts';
import type { IslandChange } from './edit.ts';
import type { RepairJob, Solutions } from './job.ts';

/** A puzzle on the way to a repair. */
export interface Attempt {
  readonly graph: Graph;
  /** What was done to the setter's puzzle, in order. */
  readonly changes: readonly IslandChange[];
  /** None, the only one, or two of several. */
  readonly solutions: readonly number[][];
  /** The lines that the techniques of the level asked for leave open. */
  readonly open: readonly number[];
  /** Set if it is unique and its level was worth finding. */
  readonly level?: Level | 'ungraded';
  /** 0 if it is what was asked for, and infinite without a solution. */
  readonly distance: number;
}

/** Penalties, counted in open lines: for each level too easy, and for the easy techniques deciding every line. */
const A_LEVEL = 1;
const SOFTNESS = 12;

/** Measures how far a puzzle is from what was asked for. */
export function* assessing(
  graph: Graph,
  changes: readonly IslandChange[],
  { found, complete }: Solutions,
  job: RepairJob,
): Task<Attempt> {
  const { ladder, budget } = job;
  const attempt = { graph, changes, solutions: found, open: [] };
  if (found.length === 0) return { ...attempt, distance: Infinity };
  const { open, resisting } = yield* stalling(graph, budget, ladder, job.level);
  // With no level asked for, a unique puzzle will do even if the ladder cannot finish it.
  const isUnique = complete && found.length === 1;
  if (open.length > 0 && (job.level || !isUnique))
    return { ...attempt, open, distance: open.length + softness(graph, resisting, job) };
  // The exact solver gave up on a puzzle that the grader can finish. Suggestions need the word of both.
  if (!isUnique) return { ...attempt, distance: Infinity };

  const level = yield* levelling(graph, ladder);
  const shortfall = job.level ? rankOf(job.level, ladder) - rankOf(level, ladder) : 0;
  return { ...attempt, level, distance: shortfall && shortfall * A_LEVEL + softness(graph, resisting, job) };
}

/** A puzzle that resists the easy techniques for longer is more likely to be an edit away from needing hard ones. */
function softness({ lineCount }: Graph, resisting: number, { level, ladder }: RepairJob): number {
  return level && rankOf(level, ladder) > 1 ? SOFTNESS * (1 - resisting / lineCount) : 0;
}
