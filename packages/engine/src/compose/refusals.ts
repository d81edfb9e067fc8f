import { type Ladder, type Level, RUNGS } from '../deduce/ladder.ts';
import { fail, type Result } from '../rules/result.ts';
import { SYMMETRIES, type Symmetry } from '../rules/transform.ts';

export function refuseLevel(level: Level, ladder: Ladder): Result<never> | undefined {
  if (!Object.hasOwn(RUNGS, ladder)) return fail('bad-ladder', `The ladder is standard or classic, not "${ladder}".`);
  const levels = new Set(RUNGS[ladder].map((rung) => rung.level));
  if (levels.has(level)) return undefined;
  return fail('bad-level', `The ${ladder} ladder has no level "${level}". It has ${[...levels].join(', ')}.`);
}

export function refuseSymmetry(symmetry: Symmetry | undefined): Result<never> | undefined {
  if (symmetry === undefined || SYMMETRIES.includes(symmetry)) return undefined;
  return fail('bad-symmetry', `The symmetry is half, quarter or mirror, not "${symmetry}".`);
}
