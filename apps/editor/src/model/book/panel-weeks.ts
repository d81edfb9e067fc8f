// A run of panels from week to week. Its numbers and previous solutions are right because it always prints from a series.
import type { Entry } from '@hashi-kit/engine/formats';
import { addDays, datedOf, emptyDays, requestFor, withPlan } from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import type { Puzzle } from '@hashi-kit/engine/rules';
import { adding, updating } from '../../storage/change.ts';
import { type BookRecord, newCollection, newId } from '../../storage/records.ts';
import { draftOf } from '../draft/draft.ts';
import { freeTitle } from '../library/arranging.ts';
import { newPuzzle } from '../library/drafts.ts';
import type { LibraryStore } from '../library/library-store.ts';
import { libraryWorker } from '../library/rating-store.ts';
import { describeSpan } from '../library/schedule.ts';
import { fill } from '../library/series-actions.ts';
import { planOf, seriesOf } from '../library/series.ts';
import type { Action } from '../library/undoable.ts';
import { bookName } from './books.ts';

const earlier = (a: string, b: string): string => (a < b ? a : b);
const later = (a: string, b: string): string => (a > b ? a : b);

/** Whether the panels' puzzles have dates of their own in the library. A recipe's and a plain list's have none. */
export function printsSeries(library: LibraryStore, { source }: BookRecord): boolean {
  return (
    source?.kind === 'collection' &&
    !!library.record(source.id) &&
    library.puzzlesIn(source.id).some(({ date }) => date)
  );
}

/**
 * Keeps the puzzles as they were dated for these panels, as a new series that the panels then print from. Otherwise a
 * later first day would print them again. A recipe lives on as the series' plan.
 */
export async function keepAsSeries(
  library: LibraryStore,
  book: BookRecord,
  entries: readonly Entry[],
): Promise<Action> {
  const collection = newCollection(freeTitle(library.collections, `${book.settings.title?.trim() || 'Hashi'} panels`));
  const puzzles = entries.map((entry) => newPuzzle(draftOf(entry), collection.id));
  const days = puzzles.map(({ date, board }) => ({ date, code: board.code }));
  const plan = book.source?.kind === 'recipe' ? await libraryWorker.call('findPlan', days) : undefined;
  const { extra } = plan?.ok ? withPlan({ entries: puzzles, extra: collection.extra }, plan.value) : collection;
  return {
    label: `keeping the puzzles of ${bookName(library, book)}`,
    done: `These puzzles are now the series “${collection.title}” in the Library, so that next week’s follow them.`,
    changes: [
      adding({ ...collection, extra }),
      ...puzzles.map(adding),
      updating(library.book(book.id) ?? book, { source: { kind: 'collection', id: collection.id } }),
    ],
  };
}

/** Moves panels that print a series on to the next seven days. If it has a plan, their empty days get new puzzles. */
export async function nextWeek(library: LibraryStore, book: BookRecord, seriesId: string): Promise<Action> {
  const contents = library.contentsOf(seriesId);
  const days = datedOf(contents.puzzles);
  const panel = book.panel!;
  // With no last day, this week is the first seven days, or as many as there are.
  const first = later(panel.from ?? '', days[0].date);
  const last = panel.until ?? earlier(addDays(first, 6), later(days.at(-1)!.date, addDays(first, -1)));
  const period = { from: addDays(last, 1), until: addDays(last, 7) };

  const plan = planOf(contents.collection);
  // A day with an author has been promised by that setter.
  const empty = plan ? emptyDays(seriesOf(contents), period).filter(({ author }) => !author) : [];
  const made: Puzzle[] = [];
  if (plan && empty.length > 0) {
    const wanted = empty.map(({ date }) => requestFor(plan, date));
    const request = { wanted, seed: newId(), known: contents.puzzles.map(({ board }) => board.code) };
    const fault = await libraryWorker.call('generate', request, { onProgress: (puzzle) => made.push(puzzle) });
    if (fault) throw new Error(fault);
  }
  const filled =
    made.length > 0 ? ` Added ${counted(made.length, 'new puzzle')} to ${contents.collection.title}, by its plan.` : '';
  return {
    label: `going on to next week in ${bookName(library, book)}`,
    done: `The panels now go ${describeSpan([{ date: period.from }, { date: period.until }])}.${filled}`,
    changes: [
      ...(plan && made.length > 0 ? fill(library.contentsOf(seriesId), plan, empty, made).changes : []),
      updating(library.book(book.id) ?? book, { panel: { ...(library.book(book.id) ?? book).panel!, ...period } }),
    ],
  };
}
