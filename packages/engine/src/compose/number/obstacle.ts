import type { ErrorCode } from '../../rules/error-code.ts';
import { describeCell } from '../../rules/cells.ts';
import type { Counts, Graph } from '../../rules/graph.ts';
import type { Cell } from '../../rules/puzzle.ts';
import type { Problem } from '../../rules/result.ts';
import type { Task } from '../../rules/task.ts';
import { findingFault } from '../../solve/fault.ts';
import type { Random } from '../random.ts';
import { findingStranded } from '../sketch.ts';

/** Why a layout could not be numbered. */
export interface NumberingProblem extends Problem {
  /** The islands to blame; none where the cause has no place. */
  readonly islands: readonly Cell[];
}

/** For a layout that no network fits. */
export function* findingObstacle(given: Graph, random: Random): Task<NumberingProblem> {
  const { kind, message, islands } = yield* findingFault(given);
  if (kind !== 'conflict' || islands.length > 0) return problem(kind, message, islands);
  const stranded = (yield* findingStranded(given, random)).map((island) => given.puzzle.islands[island]);
  const subject = stranded.length === 1 ? 'One island' : `${stranded.length} islands`;
  return problem('must-cross', `${subject} cannot be joined to the rest without bridges crossing.`, stranded);
}

/** For a layout whose best numbering still had these two solutions. */
export function ambiguityBetween(given: Graph, [one, other]: readonly Counts[]): NumberingProblem {
  const islands = given.puzzle.islands.filter((_, island) =>
    given.linesAt[island].some((line) => one[line] !== other[line]),
  );
  const place = `round ${describeCell(islands[0])}`;
  const message = given.clues.includes(0)
    ? `Every numbering that was tried has more than one solution. Move an island or erase a clue ${place}.`
    : `Every island has a clue already, and there is more than one solution. Erase some clues ${place}.`;
  return problem('ambiguous', message, islands);
}

export const OUT_OF_BUDGET: NumberingProblem = {
  code: 'cannot-number',
  message: 'No numbering was found within the work budget.',
  islands: [],
};

function problem(code: ErrorCode, message: string, islands: readonly Cell[]): NumberingProblem {
  return { code, message, islands: islands.map(({ row, col }) => ({ row, col })) };
}
