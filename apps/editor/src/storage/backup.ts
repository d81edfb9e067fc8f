import { type Collection, type Entry, writeCollection } from '@hashi-kit/engine/formats';
import { dayOf } from '@hashi-kit/engine/internal/formats';
import type { Bridge, Cell, Puzzle } from '@hashi-kit/engine/rules';
import { blockerOf, bridgesOf, buildGraph, countsOf, islandAt, NONE } from '@hashi-kit/engine/internal/rules';
import { symmetriesFor } from '../model/draft/board.ts';
import { type Draft, draftOf, entryOf } from '../model/draft/draft.ts';
import { download, downloadZip, fileStem } from '../ui/download.ts';
import type { LibraryStore } from '../model/library/library-store.ts';
import { draftIn } from '../model/library/records.ts';
import type { Shelf } from '../model/library/shelves.ts';

/** The field of a backed-up puzzle that holds the setter's working: drawn bridges, locks and symmetry. */
const WORKING = 'x-hashi-kit';

/** A collection with everything that the library holds on it. */
function backupOf({ collection, puzzles }: Shelf): Collection {
  return { title: collection.title, entries: puzzles.map(draftIn).map(backedUp), extra: collection.extra };
}

export function downloadShelf(shelf: Shelf): void {
  download(`${fileStem(shelf.collection.title)}.json`, writeCollection(backupOf(shelf)));
}

/** One zip with a collection file for each collection, numbered to keep them apart and in order. */
export function downloadBackup(library: LibraryStore): void {
  const files = [...library.shelves.values()].map((shelf, index) => {
    const name = `${String(index + 1).padStart(3, '0')}-${fileStem(shelf.collection.title)}.json`;
    return [name, writeCollection(backupOf(shelf))] as const;
  });
  downloadZip(`hashi-library-${dayOf(new Date())}.zip`, new Map(files));
}

function backedUp(draft: Draft): Entry {
  const { bridges, locked, symmetry, extra } = draft;
  if (bridges.length === 0 && locked.length === 0 && !symmetry) return entryOf(draft);
  return { ...entryOf(draft), extra: { ...extra, [WORKING]: { bridges, locked, symmetry } } };
}

/** The draft in an entry of any file. Working that does not fit the puzzle, as after an edit by hand, is left out. */
export function restoredDraft(entry: Entry): Draft {
  const { [WORKING]: working, ...extra } = entry.extra ?? {};
  if (!working) return draftOf(entry);
  const { bridges, locked, symmetry } = working as Record<string, unknown>;
  const { puzzle } = entry;
  return {
    ...entry,
    extra: Object.keys(extra).length > 0 ? extra : undefined,
    bridges: fittingBridges(puzzle, listOf(bridges)),
    locked: listOf(locked).flatMap((cell) => fittingCell(puzzle, cell)),
    symmetry: symmetriesFor(puzzle).find((known) => known === symmetry),
  };
}

function fittingBridges(puzzle: Puzzle, values: unknown[]): Bridge[] {
  const graph = buildGraph(puzzle);
  const isBridge = (value: unknown): value is Bridge =>
    Array.isArray(value) && value.every(Number.isInteger) && (value[4] === 1 || value[4] === 2);
  const counts = countsOf(graph, values.filter(isBridge));
  counts.forEach((_, line) => blockerOf(graph, counts, line) === NONE || (counts[line] = 0));
  return bridgesOf(graph, counts);
}

function fittingCell(puzzle: Puzzle, value: unknown): Cell[] {
  const { row, col } = (value ?? {}) as Cell;
  return Number.isInteger(row) && Number.isInteger(col) && islandAt(puzzle, { row, col }) !== NONE
    ? [{ row, col }]
    : [];
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
