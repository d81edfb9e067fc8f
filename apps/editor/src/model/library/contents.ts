import { type CollectionRecord, DRAFTS, type LibraryRecord, type PuzzleRecord } from '../../storage/records.ts';

/** A collection and its puzzles, in order. */
export interface CollectionContents {
  readonly collection: CollectionRecord;
  readonly puzzles: readonly PuzzleRecord[];
}

/** Groups the puzzles by collection id: Drafts first, and the others from oldest to newest. */
export function groupByCollection(records: Iterable<LibraryRecord>): Map<string, CollectionContents> {
  const oldestFirst = [...records].sort((a, b) => a.added - b.added);
  const allContents = new Map<string, { collection: CollectionRecord; puzzles: PuzzleRecord[] }>();
  for (const record of [DRAFTS, ...oldestFirst]) {
    if (record.kind === 'collection') allContents.set(record.id, { collection: record, puzzles: [] });
  }
  for (const record of oldestFirst) {
    if (record.kind === 'puzzle')
      (allContents.get(record.collection) ?? allContents.get(DRAFTS.id))?.puzzles.push(record);
  }
  for (const { collection, puzzles } of allContents.values()) {
    const places = new Map(collection.order.map((id, place) => [id, place]));
    const placeOf = ({ id }: PuzzleRecord): number => places.get(id) ?? collection.order.length;
    puzzles.sort((a, b) => placeOf(a) - placeOf(b));
  }
  return allContents;
}
