import { type Ladder, type Level, LEVELS } from '../deduce/ladder.ts';
import { fail, type Result } from '../rules/result.ts';
import { SYMMETRIES, type Symmetry } from '../rules/transform.ts';

export function refuseLevel(level: Level, ladder: Ladder): Result<never> | undefined {
  if (!Object.hasOwn(LEVELS, ladder)) return fail('bad-ladder', `The ladder is standard or classic, not "${ladder}".`);
  const levels: readonly Level[] = LEVELS[ladder];
  if (levels.includes(level)) return undefined;
  return fail('bad-level', `The ${ladder} ladder has no level "${level}". It has ${levels.join(', ')}.`);
}

export function refuseSymmetry(symmetry: Symmetry | undefined): Result<never> | undefined {
  if (symmetry === undefined || SYMMETRIES.includes(symmetry)) return undefined;
  return fail('bad-symmetry', `The symmetry is half, quarter or mirror, not "${symmetry}".`);
}
