// The routes of includes/rest.php.
import { type Collection, readCollection, writeCollection } from '@hashi-kit/engine';
import { wp } from './wordpress.tsx';

const PATH = '/hashi-kit/v1/collections';

/** A change is given up after it has been overtaken by other saves this many times. */
const MOST_TRIES = 5;

export interface Summary {
  readonly id: number;
  /** What a block or a shortcode calls it. */
  readonly name: string;
  readonly title: string;
  /** Spares are not counted. */
  readonly count: number;
  /** Its earliest and latest dates, if it is a daily puzzle. */
  readonly first: string | null;
  readonly last: string | null;
  /** The warning, if it is about to run out or has done so. */
  readonly ending: string | null;
  /** That warning, and any about empty days that are near. */
  readonly warning: string;
  /** The days with more than one puzzle, which only an earlier release could store. */
  readonly clashes: readonly string[];
  /** Those of its due puzzles. */
  readonly sizes: readonly { width: number; height: number }[];
  /** Where a board fetches it. */
  readonly src: string;
}

export interface Stored extends Summary, Omit<Collection, 'title'> {
  readonly revision: string;
  /** The date on the site when it was fetched. */
  readonly today: string;
}

export interface DayFigures {
  readonly date?: string;
  readonly name?: string;
  readonly starts: number;
  readonly wins: number;
  /** The wins in each band of solving times. */
  readonly times: readonly number[];
  /** In seconds, estimated from the bands. */
  readonly median: number | null;
}

export interface Figures {
  /** Where each band of solving times begins, in seconds. */
  readonly bands: readonly number[];
  readonly days: readonly DayFigures[];
}

export function listCollections(): Promise<Summary[]> {
  return wp.apiFetch({ path: PATH });
}

async function callForCollection(request: Parameters<typeof wp.apiFetch>[0]): Promise<Stored> {
  const { file, ...facts } = await wp.apiFetch<Omit<Stored, 'entries'> & { file: unknown }>(request);
  const reading = readCollection(JSON.stringify(file));
  if (!reading.ok) throw new Error(reading.error.message);
  // Saving what could be read would delete the rest.
  if (reading.value.problems.length > 0) throw new Error(reading.value.problems[0].message);
  return { ...facts, entries: reading.value.entries, extra: reading.value.extra };
}

export function fetchCollection(id: number): Promise<Stored> {
  return callForCollection({ path: `${PATH}/${id}` });
}

export function createCollection(collection: Collection): Promise<Stored> {
  return callForCollection({ path: PATH, method: 'POST', data: JSON.parse(writeCollection(collection)) });
}

/**
 * Makes a change to the collection as the site now has it. If another save comes in between, the change is made again on
 * top of that one, so neither is lost. A change that gives nothing saves nothing.
 */
export async function changeCollection(
  id: number,
  change: (latest: Stored) => Collection | undefined,
): Promise<Stored> {
  for (let tries = 1; ; tries++) {
    const latest = await fetchCollection(id);
    const changed = change(latest);
    if (!changed) return latest;
    const data = { ...(JSON.parse(writeCollection(changed)) as object), revision: latest.revision };
    try {
      return await callForCollection({ path: `${PATH}/${id}`, method: 'PUT', data });
    } catch (error) {
      if ((error as { code?: string }).code !== 'hashi_kit_changed' || tries === MOST_TRIES) throw error;
    }
  }
}

export function deleteCollection(id: number): Promise<unknown> {
  return wp.apiFetch({ path: `${PATH}/${id}`, method: 'DELETE' });
}

export function fetchFigures(id: number): Promise<Figures> {
  return wp.apiFetch({ path: `${PATH}/${id}/figures` });
}

export function switchFigures(isOn: boolean): Promise<unknown> {
  return wp.apiFetch({ path: '/wp/v2/settings', method: 'POST', data: { hashi_kit_figures: isOn } });
}
