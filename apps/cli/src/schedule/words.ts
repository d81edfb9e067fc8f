import type { Collection } from '@hashi-kit/engine';
import { datedOf, type Labels, type Plan, stalePanels, writeWeek } from '@hashi-kit/engine/internal/schedule';

const MOST_LISTED = 6;

/** A list in a sentence, cut short if it is long. */
export function listOf(items: readonly string[]): string {
  const rest = items.length - MOST_LISTED;
  return new Intl.ListFormat('en-GB').format(rest > 1 ? [...items.slice(0, MOST_LISTED), `${rest} more`] : items);
}

export function describeDay({ name, date }: Labels): string {
  return name ? `${date} (${name})` : `${date}`;
}

export function describePlan({ week, style = 'game', timezone }: Plan): string {
  return `${writeWeek(week)}, in the ${style} style${timezone ? `, by the time in ${timezone}` : ''}`;
}

/** A line that names the panels to make again, if there are any. Days after the old end of the run had none. */
export function panelAdvice(before: Collection, after: Collection): string[] {
  const last = datedOf(before.entries).at(-1)?.date ?? '';
  const dates = stalePanels(before, after).filter((date) => date <= last);
  return dates.length > 0 ? [`Make the ${dates.length > 1 ? 'panels' : 'panel'} of ${listOf(dates)} again.`] : [];
}
