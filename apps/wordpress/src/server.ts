// The routes of includes/rest.php.
import { type Collection, readCollection, writeCollection } from '@hashi-kit/engine';
import { wp } from './wordpress.tsx';

const PATH = '/hashi-kit/v1/collections';

export interface Summary {
  readonly id: number;
  /** What a block or a shortcode calls it. */
  readonly name: string;
  readonly title: string;
  readonly count: number;
  /** Its earliest and latest dates, if it is a daily puzzle. */
  readonly first: string | null;
  readonly last: string | null;
  /** Those of its due puzzles. */
  readonly sizes: readonly { width: number; height: number }[];
  /** Where a board fetches it. */
  readonly src: string;
}

export interface Stored extends Collection {
  readonly id: number;
  readonly revision: string;
}

export function listCollections(): Promise<Summary[]> {
  return wp.apiFetch({ path: PATH });
}

export async function fetchCollection(id: number): Promise<Stored> {
  const { file, revision } = await wp.apiFetch<{ file: unknown; revision: string }>({ path: `${PATH}/${id}` });
  const reading = readCollection(JSON.stringify(file));
  if (!reading.ok) throw new Error(reading.error.message);
  return { id, revision, title: reading.value.title, entries: reading.value.entries };
}

/** Creates a collection, or replaces the `earlier` one. */
export function saveCollection(collection: Collection, earlier?: Stored): Promise<Summary> {
  const data = { ...(JSON.parse(writeCollection(collection)) as object), revision: earlier?.revision };
  return wp.apiFetch(
    earlier ? { path: `${PATH}/${earlier.id}`, method: 'PUT', data } : { path: PATH, method: 'POST', data },
  );
}

export function deleteCollection(id: number): Promise<unknown> {
  return wp.apiFetch({ path: `${PATH}/${id}`, method: 'DELETE' });
}
