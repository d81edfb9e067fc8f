import { slugOf } from '@hashi-kit/embed';
import { type Collection, type Entry, writeCollection } from '@hashi-kit/engine/formats';
import { blockerOf, bridgesOf, buildGraph, countsOf, islandAt, NONE } from '@hashi-kit/engine/internal/rules';
import type { Bridge, Cell, Puzzle } from '@hashi-kit/engine/rules';
import { symmetriesFor } from '../draft/board.ts';
import { type Draft, draftOf, entryOf } from '../draft/draft.ts';
import type { CollectionContents } from '../library/contents.ts';
import { draftIn } from '../library/drafts.ts';
import type { LibraryStore } from '../library/library-store.ts';

/** The field of a backed-up puzzle that holds the setter's working: drawn bridges, locks and symmetry. */
const WORKING = 'x-hashi-kit';

/** A collection with everything that the library holds on it. */
export function backupOf({ collection, puzzles }: CollectionContents): Collection {
  return { title: collection.title, entries: puzzles.map(draftIn).map(backedUp), extra: collection.extra };
}

/** The files of a backup: one for each collection, numbered to keep them apart and in order. */
export function backupFiles(library: LibraryStore): Map<string, string> {
  const files = [...library.allContents.values()].map((contents, index) => {
    const name = `${String(index + 1).padStart(3, '0')}-${slugOf(contents.collection.title) || 'hashi'}.json`;
    return [name, writeCollection(backupOf(contents))] as const;
  });
  return new Map(files);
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
