import { type Entry, writeCode } from '@hashi-kit/engine/formats';
import type { Verdict } from '@hashi-kit/engine/solve';
import { isFullAddress } from './options.ts';
import type { Embed } from './plan.ts';

const FAULTS: Readonly<Record<Exclude<Verdict, 'unique'>, string>> = {
  multiple: 'has more than one solution, so readers would have to guess and get no hints',
  none: 'has no solution, so readers could never finish it',
  unknown: 'was too hard to check, so it may not have exactly one solution',
};

/** What a publisher should know first: a sentence for each puzzle that is not unique. `verdicts` go by `entries`. */
export function verdictWarnings(entries: readonly Entry[], verdicts: readonly Verdict[]): string[] {
  return verdicts.flatMap((verdict, index) => {
    if (verdict === 'unique') return [];
    const { name } = entries[index];
    const subject = entries.length === 1 ? 'This puzzle' : `Puzzle ${index + 1}${name ? ` (${name})` : ''}`;
    return [`${subject} ${FAULTS[verdict]}.`];
  });
}

/** A newsletter is read far from the site, so a picture with no full address is broken there. */
export function pictureWarnings({ baseUrl }: Embed): string[] {
  if (isFullAddress(baseUrl)) return [];
  return ['In a newsletter the picture needs the full address of its folder, such as https://example.com/hashi/.'];
}

/**
 * What would keep a puzzle from coming up on its date. Give all the puzzles that were chosen, before any is left out for
 * being later, and `today` as `YYYY-MM-DD`.
 */
export function dateWarnings(entries: readonly Entry[], today?: string): string[] {
  const dates = entries.flatMap(({ date }) => date ?? []).sort();
  if (dates.length === 0) return [];
  if (entries.length === 1) {
    const warning = `This puzzle is dated ${dates[0]}, but a single puzzle is shown at once, whatever its date.`;
    return today && dates[0] > today ? [warning] : [];
  }
  const undated = entries.length - dates.length;
  const shared = new Set(dates.filter((date, index) => date === dates[index - 1]));
  return [
    ...(undated === 1 ? ['One puzzle has no date, so it will never come up.'] : []),
    ...(undated > 1 ? [`${undated} puzzles have no date, so they will never come up.`] : []),
    ...[...shared].map((date) => `More than one puzzle is dated ${date}; only one will be the puzzle of that day.`),
    ...repeatWarnings(entries),
  ];
}

/** Progress belongs to a puzzle's content, whatever its date. */
function repeatWarnings(entries: readonly Entry[]): string[] {
  const firstDates = new Map<string, string>();
  return entries.flatMap(({ puzzle, date }) => {
    if (!date) return [];
    const code = writeCode(puzzle);
    const first = firstDates.get(code) ?? date;
    firstDates.set(code, first);
    return first === date ? [] : `${first} and ${date} have the same puzzle, so readers would find it already solved.`;
  });
}
