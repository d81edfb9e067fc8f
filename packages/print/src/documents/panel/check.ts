// Preflight for a run of panels. A finding names its days in its message, since a panel has no page number.
import type { Collection } from '@hashi-kit/engine';
import { emptyDays, misnumberedOf, repeatsOf } from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import type { PanelSettings } from '../../input/settings/panel.ts';
import { POINTS_PER_MM } from '../../input/settings/trims.ts';
import { UNSOUND } from '../../output/preflight/check-puzzles.ts';
import type { Finding } from '../../output/preflight/report.ts';
import type { Run } from './days.ts';
import { type LaidPanel, PENCIL_CELL } from './slot.ts';

const MOST_NAMED = 3;

function finding(code: Finding['code'], severity: Finding['severity'], message: string): Finding {
  return { code, severity, message, pages: [] };
}

function nameDays(days: readonly { readonly date: string }[]): string {
  const named = days
    .slice(0, MOST_NAMED)
    .map(({ date }) => date)
    .join(', ');
  return days.length > MOST_NAMED ? `${named} and ${days.length - MOST_NAMED} more` : named;
}

export function checkSoundness(pieces: readonly Numbered[]): Finding[] {
  return pieces.flatMap(({ verdict, date }) =>
    verdict === 'unique' ? [] : finding('not-unique', 'fault', `The puzzle of ${date} ${UNSOUND[verdict]}.`),
  );
}

/** A repeat is looked for in all the series so far, since readers remember last week. */
export function checkRepeats({ series, start, end }: Run): Finding[] {
  return repeatsOf(series.slice(0, end)).flatMap(([first, ...repeats]) =>
    repeats
      .filter(({ date }) => date >= series[start].date)
      .map(({ date }) =>
        finding(
          'duplicate',
          'fault',
          `The puzzle of ${date} repeats that of ${first.date}, perhaps turned or mirrored.`,
        ),
      ),
  );
}

/** Either of two days may be the one that is wrongly named, so later days count too. */
export function checkNumbers({ series, start, end }: Run, { firstNumber, omit }: PanelSettings): Finding[] {
  if (firstNumber !== undefined || omit?.includes('number')) return [];
  const printed = new Set(series.slice(start, end));
  const [first, ...others] = misnumberedOf(series).filter((days) => days.some((day) => printed.has(day)));
  if (!first) return [];
  const more = others.length > 0 ? `, and ${counted(others.length, 'other number')} as well` : '';
  const found = `“${first[0].name}” is used on more than one day (${nameDays(first)})${more}.`;
  return [finding('numbers', 'fault', `${found} Rename the puzzles, or give a first number to count from.`)];
}

export function checkDays(
  { series, wasUndated }: Run,
  { from = '', until = series.at(-1)!.date }: PanelSettings,
  { extra, today }: Pick<Collection, 'extra'> & { readonly today: string },
): Finding[] {
  if (wasUndated) {
    // Whoever names a lone puzzle has chosen it for that day.
    if (series.length === 1) return [];
    const found = 'The puzzles have no dates of their own, so next week’s run would print the same ones again.';
    return [finding('undated', 'fault', `${found} Date them once, with: hashi schedule move FILE --from ${from}`)];
  }
  const empty = emptyDays({ entries: series, extra }, { until, today }).filter(({ date }) => date >= from);
  if (empty.length === 0) return [];
  return [finding('empty-day', 'note', `There is no puzzle, and so no panel, for ${nameDays(empty)}.`)];
}

export function checkSlot(
  days: readonly (LaidPanel & { readonly date: string })[],
  { omit }: PanelSettings,
): Finding[] {
  const findings: Finding[] = [];
  const misfits = days.filter(({ fit }) => fit === 'too-small');
  if (misfits.length > 0) {
    const message = `On ${nameDays(misfits)}, the slot is too small to print the puzzle and the previous solution legibly. Give it more height or width, or leave out a part.`;
    findings.push(finding('slot', 'fault', message));
  }
  const grown = days.filter(({ fit }) => fit === 'grown');
  if (grown.length > 0) {
    const message = `On ${nameDays(grown)}, the parts cannot fit the usual height for that size of puzzle, so the panel is taller.`;
    findings.push(finding('slot', 'note', message));
  }
  const cramped = days.filter(({ fit, cell }) => fit !== 'too-small' && cell < PENCIL_CELL);
  if (cramped.length > 0 && !omit?.includes('puzzle')) {
    const message = `On ${nameDays(cramped)}, the cells are under 4 mm, which is tight for a pencil. Choose a larger slot or smaller puzzles.`;
    findings.push(finding('cell-size', 'note', message));
  }
  const heights = days.map(({ height }) => Math.round(height / POINTS_PER_MM));
  const [least, most] = [Math.min(...heights), Math.max(...heights)];
  if (least < most) {
    const [shortest, tallest] = [least, most].map((height) => days.filter((_, index) => heights[index] === height));
    const odd =
      shortest.length < tallest.length
        ? `shortest are on ${nameDays(shortest)}`
        : `tallest are on ${nameDays(tallest)}`;
    const message = `The puzzles differ in size, so the panels are from ${least} to ${most} mm tall. The ${odd}. Give a height to fit them all to one slot.`;
    findings.push(finding('slot', 'note', message));
  }
  return findings;
}
