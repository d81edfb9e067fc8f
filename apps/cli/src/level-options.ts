// The options of the commands that grade or make puzzles.
import { type Ladder, type Level, LEVELS } from '@hashi-kit/engine/deduce';
import { SYMMETRIES } from '@hashi-kit/engine/internal/rules';
import { Option } from 'commander';
import { usageError } from './failure.ts';

export function ladderOption(): Option {
  return new Option('--ladder <ladder>', 'the kind of levels').choices(Object.keys(LEVELS)).default('standard');
}

export function levelOption(purpose: string): Option {
  const levels = `${LEVELS.standard.join(', ')}; on the classic ladder ${LEVELS.classic.join(', ')}`;
  return new Option('--level <level>', `${purpose}: ${levels}`).argParser((text) => text.toLowerCase());
}

/** Which levels there are depends on another option, so this cannot be checked while parsing. */
export function checkLevel({ level, ladder }: { readonly level?: string; readonly ladder: Ladder }): void {
  const levels: readonly Level[] = LEVELS[ladder];
  if (level === undefined || levels.includes(level as Level)) return;
  const other = ladder === 'standard' ? 'classic' : 'standard';
  const advice = (LEVELS[other] as readonly string[]).includes(level) ? ` For "${level}", add --ladder ${other}.` : '';
  throw usageError(`The ${ladder} ladder has no level "${level}". It has ${levels.join(', ')}.${advice}`);
}

export function symmetryOption(purpose: string): Option {
  return new Option('--symmetry <kind>', purpose).choices(SYMMETRIES);
}
