import type { Job } from './design.ts';
import type { Hint } from '../input/puzzles/hard-place.ts';
import type { Assessed, Numbered } from '../input/puzzles/puzzle.ts';
import { inCapitals, nameDate } from '../input/words/words.ts';

type Wording = Pick<Job, 't'>;

export function nameLevel({ t }: Wording, level: Assessed['level']): string {
  return t(`level.${level ?? 'ungraded'}`);
}

/** A puzzle's level in capitals, or nothing if levels are left out. */
export function levelLabel(job: Job, { level }: Assessed): string {
  return level && !job.settings.omit.includes('levels') ? inCapitals(job.t, nameLevel(job, level)) : '';
}

/** `Puzzle 7` or `Puzzles 7–12`. */
export function nameRange({ t }: Wording, of: 'puzzles' | 'answers' | 'steps', first: number, last: number): string {
  return t(
    `range.${of}`,
    first === last ? { range: first, count: 1 } : { range: `${first}–${last}`, count: Math.abs(last - first) + 1 },
  );
}

export function rangeOf(job: Wording, of: 'puzzles' | 'answers', pieces: readonly Numbered[]): string {
  return nameRange(job, of, pieces[0].number, pieces.at(-1)!.number);
}

/** A puzzle's own name, unless that is only a number, which would argue with the one that we print. */
export function ownNameOf({ name = '' }: Assessed): string {
  return /^\s*(no\.?|nr\.?|#|puzzle)?\s*\d*\s*$/i.test(name.slice(0, 40)) ? '' : name;
}

export function dateOf({ t, settings }: Job, { date }: Assessed): string {
  return settings.dates && date ? nameDate(t, date) : '';
}

/** A puzzle's date, if dates are printed, and its own name. */
export function nameOf(job: Job, piece: Assessed): string {
  return [dateOf(job, piece), ownNameOf(piece)].filter(Boolean).join(' · ');
}

export function creditOf({ t }: Wording, { author }: { readonly author?: string }): string {
  return author?.trim() ? t('book.by', { name: author }) : '';
}

export function adviceOf({ t }: Wording, { advice, island }: Hint): string {
  return t(`hint.${advice}`, { clue: island?.clue ?? '?' });
}

export const anchorOf = (what: 'puzzle' | 'hint' | 'answer', { source }: Assessed): string => `${what} ${source}`;
