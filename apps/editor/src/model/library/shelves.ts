import { type CollectionRecord, DRAFTS, type LibraryRecord, type PuzzleRecord } from './records.ts';

/** A collection and its puzzles, in order. */
export interface Shelf {
  readonly collection: CollectionRecord;
  readonly puzzles: readonly PuzzleRecord[];
}

/** Sorts records onto their shelves, by collection id: Drafts first, and the others from oldest to newest. */
export function shelve(records: Iterable<LibraryRecord>): Map<string, Shelf> {
  const oldestFirst = [...records].sort((a, b) => a.added - b.added);
  const shelves = new Map<string, { collection: CollectionRecord; puzzles: PuzzleRecord[] }>();
  for (const record of [DRAFTS, ...oldestFirst]) {
    if (record.kind === 'collection') shelves.set(record.id, { collection: record, puzzles: [] });
  }
  for (const record of oldestFirst) {
    if (record.kind === 'puzzle') (shelves.get(record.collection) ?? shelves.get(DRAFTS.id))?.puzzles.push(record);
  }
  for (const { collection, puzzles } of shelves.values()) {
    const places = new Map(collection.order.map((id, place) => [id, place]));
    const placeOf = ({ id }: PuzzleRecord): number => places.get(id) ?? collection.order.length;
    puzzles.sort((a, b) => placeOf(a) - placeOf(b));
  }
  return shelves;
}
