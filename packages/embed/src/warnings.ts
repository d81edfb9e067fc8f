import type { Collection, Entry } from '@hashi-kit/engine/formats';
import { datedOf, holesOf, misnumberedOf, repeatsOf } from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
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

/** What is wrong with the folder's address for one way, given by its id. */
export function addressWarnings({ baseUrl }: Embed, way: string): string[] {
  if (isFullAddress(baseUrl)) return [];
  const example = 'such as https://example.com/hashi/';
  // A newsletter is read far from the site, so a picture with no full address is broken there.
  if (way === 'picture') return [`In a newsletter the picture needs the full address of its folder, ${example}.`];
  if (baseUrl) return [];
  if (way === 'iframe') return [`The frame needs the address of its folder, ${example}.`];
  return way === 'script'
    ? ['With no address, the script works only in a page that is in the same folder as the files.']
    : [];
}

/**
 * What would keep readers from getting a new puzzle on its day. Give all the puzzles that were chosen, before any is left
 * out for being later, `today` as `YYYY-MM-DD`, and the collection's `extra`, which holds its plan.
 */
export function dateWarnings(entries: readonly Entry[], today?: string, extra?: Collection['extra']): string[] {
  const last = datedOf(entries).at(-1)?.date;
  if (!last) return [];
  if (entries.length === 1) {
    const warning = `This puzzle is dated ${last}, but a single puzzle is shown at once, whatever its date.`;
    return today && last > today ? [warning] : [];
  }
  // A hole that has gone by can no longer be helped, and a nightly job should not go on reporting it.
  const holes = holesOf({ entries, extra }).filter(({ date }) => date >= (today ?? ''));
  const others = holes.length > 1 ? ` or for ${counted(holes.length - 1, 'later day')}` : '';
  return [
    ...holes.slice(0, 1).map(({ date }) => `There is no puzzle for ${date}${others}, so readers would get no new one.`),
    ...misnumberedOf(entries)
      .filter((days) => days.at(-1)!.date >= (today ?? ''))
      .slice(0, 1)
      .map((days) => `${days[0].date} and ${days.at(-1)!.date} are both called ${days[0].name}.`),
    // Progress belongs to a puzzle's content, whatever its date.
    ...repeatsOf(entries).map(
      ([first, second]) => `${first.date} and ${second.date} have the same puzzle, which readers will have solved.`,
    ),
  ];
}
