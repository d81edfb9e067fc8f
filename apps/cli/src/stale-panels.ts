import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Panel, PanelPrintout, PanelSettings } from '@hashi-kit/print';

/** How many days of the series, on each side of a run, are made again to compare. A folder may hold years. */
const MOST_COMPARED = 60;

/**
 * The panels in a folder that a run did not write and that are out of date: their day has no puzzle now, or making it
 * again gives other bytes. `days` are those of the series, in order.
 */
export async function staleFiles(
  folder: string,
  written: readonly Panel[],
  days: readonly string[],
  make: (changes: Partial<PanelSettings>) => Promise<PanelPrintout>,
): Promise<string[]> {
  const fresh = new Set(written.map(({ name }) => name));
  const others = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^\d{4}-\d\d-\d\d\.(pdf|svg)$/.test(file.name) && !fresh.has(file.name))
    .map(({ name }) => name);
  const stale = others.filter((name) => !days.includes(name.slice(0, 10)));
  const [first, last] = [written[0].date, written.at(-1)!.date];
  const periods = [
    days.filter((day) => day < first).slice(-MOST_COMPARED),
    days.filter((day) => day >= first && day <= last),
    days.filter((day) => day > last).slice(0, MOST_COMPARED),
  ];
  for (const period of periods) {
    for (const to of ['pdf', 'svg'] as const) {
      const present = period.filter((day) => others.includes(`${day}.${to}`));
      if (present.length === 0) continue;
      for (const { name, bytes } of (await make({ from: present[0], until: present.at(-1), to })).panels) {
        if (others.includes(name) && !readFileSync(join(folder, name)).equals(bytes)) stale.push(name);
      }
    }
  }
  return stale.sort();
}
