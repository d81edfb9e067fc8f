import type { Level } from '../../deduce/ladder.ts';
import { bridgesOf } from '../../rules/bridges.ts';
import { findLine } from '../../rules/graph.ts';
import type { Bridge, Puzzle } from '../../rules/puzzle.ts';
import type { Attempt } from './attempt.ts';
import { applyChange, type Edit, editOf, riseOf } from './edit.ts';
import type { RepairJob } from './job.ts';
import { countTouching } from './site.ts';

/** A way to mend a puzzle. */
export interface Suggestion {
  /** The puzzle after the edits. It is unique. */
  readonly puzzle: Puzzle;
  /** On the ladder asked for. */
  readonly level: Level | 'ungraded';
  readonly solution: Bridge[];
  /** To be made in this order. */
  readonly edits: Edit[];
}

/** The best repairs of a puzzle, best first. Ties keep their order, which is nearest the failure first. */
export function suggestionsFrom(original: Puzzle, repairs: readonly Attempt[], job: RepairJob): Suggestion[] {
  return repairs
    .map((repair) => ({ repair, costs: costsOf(original, repair, job) }))
    .sort((a, b) => a.costs.map((cost, index) => cost - b.costs[index]).find((gap) => gap !== 0) ?? 0)
    .slice(0, job.limit)
    .map(({ repair }) => suggestionOf(original, repair));
}

/** What counts against a repair, the weightiest first. */
function costsOf(
  original: Puzzle,
  { graph, changes, solutions: [counts], level }: Attempt,
  { drawing }: RepairJob,
): number[] {
  const moved = changes.flatMap(({ removed, added }) => [...removed, ...added]);
  const renumbered = changes.flatMap((change) => change.renumbered);
  const added = changes.flatMap((change) => change.added);
  const redrawn = drawing.filter((bridge) => counts[findLine(graph, bridge)] !== bridge[4]);
  return [
    changes.length,
    level === 'ungraded' ? 1 : 0,
    countTouching(graph.puzzle, added),
    renumbered.length + 2 * moved.length + redrawn.length,
    renumbered.reduce((sum, island) => sum + Math.abs(riseOf(original, island)), 0),
  ];
}

function suggestionOf(original: Puzzle, { graph, changes, solutions, level = 'ungraded' }: Attempt): Suggestion {
  const edits: Edit[] = [];
  let puzzle = original;
  for (const change of changes) {
    edits.push(editOf(puzzle, change));
    puzzle = applyChange(puzzle, change);
  }
  return { puzzle, level, solution: bridgesOf(graph, solutions[0]), edits };
}
