// What becomes of one incoming collection. What the library lacks is added, and where the two differ the user chooses.
import { ok } from '@hashi-kit/engine/internal/rules';
import { compareCopies, datedOf, takeTheirs, withdraw } from '@hashi-kit/engine/internal/schedule';
import type { Result } from '@hashi-kit/engine/rules';
import { adding, isSame, joined, type RecordChange, updating } from '../../storage/change.ts';
import type { CollectionRecord, PuzzleRecord } from '../../storage/records.ts';
import type { CollectionContents } from '../library/contents.ts';
import type { Choice, Difference } from '../library/questions.ts';
import { extraOf, hasCalendar, type LibrarySeries, planOf, seriesOf, storing } from '../library/series.ts';
import type { Recognised } from './recognise.ts';
import { sharedIn } from './shared-days.ts';
import type { IncomingCollection } from './sort-readings.ts';

export interface PlannedCollection {
  readonly incoming: IncomingCollection;
  readonly collection: CollectionRecord;
  /** The id in the library of each of its puzzles. */
  readonly ids: readonly string[];
  readonly changes: readonly RecordChange[];
  /** How many puzzles are added without asking, and how many the library had. */
  readonly added: number;
  readonly known: number;
  /** In how many differences the file's side was taken. */
  readonly taken: number;
}

/** A collection that the library lacks, under a title that is free. */
export function planNew({ incoming, collection: given, puzzles, own }: Recognised, title: string): PlannedCollection {
  const collection = { ...given, title, formerTitles: title === given.title ? undefined : [given.title] };
  // There is no home to compare with, so only the very same puzzle is left where it is.
  const kept = puzzles.map((theirs) =>
    own.get(theirs.id)?.board.code === theirs.board.code ? own.get(theirs.id)! : theirs,
  );
  const fresh = puzzles.filter((theirs, index) => kept[index] === theirs);
  const [ids, changes] = [kept.map(({ id }) => id), [collection, ...fresh].map(adding)];
  return { incoming, collection, ids, changes, added: fresh.length, known: puzzles.length - fresh.length, taken: 0 };
}

const codeOf = ({ board }: PuzzleRecord): string => board.code;

interface Sides {
  readonly ours?: PuzzleRecord;
  readonly theirs?: PuzzleRecord;
}

/** Tells which side changed a day: the one that has made a spare of the other's puzzle, or that is no longer as it was shared. */
function whoChanged(
  home: CollectionContents,
  file: readonly PuzzleRecord[],
  isBackup: boolean,
): (day: Sides) => 'ours' | 'theirs' | undefined {
  const isShared = sharedIn(home.collection.id);
  const [ourSpares, theirSpares] = [home.puzzles, file].map(
    (puzzles) => new Set(puzzles.filter(({ date }) => !date).map(codeOf)),
  );
  return ({ ours, theirs }) => {
    const isOursOld = ours && (theirSpares.has(codeOf(ours)) || (!isBackup && isShared(ours)));
    const isTheirsOld = theirs && (ourSpares.has(codeOf(theirs)) || isShared(theirs));
    return !isOursOld === !isTheirsOld ? undefined : isOursOld ? 'theirs' : 'ours';
  };
}

/** A copy of a collection that the library has. Neither may have two puzzles on a day. */
export class Merger {
  readonly differences: readonly Difference[];
  /** The puzzles that the library lacks, and that take nothing's place. */
  readonly additions: readonly PuzzleRecord[];
  readonly #copy: Recognised;
  readonly #home: CollectionContents;
  readonly #theirs: readonly PuzzleRecord[];
  readonly #theirDays: LibrarySeries;

  constructor(copy: Recognised, home: CollectionContents) {
    const { own } = (this.#copy = copy);
    const { id } = (this.#home = home).collection;
    this.#theirs = copy.puzzles.map((puzzle) => ({ ...puzzle, collection: id }));
    // A day that has been moved to another collection, as to an archive, is not missing from this one.
    const isMoved = (theirs: PuzzleRecord, ours = own.get(theirs.id)): boolean =>
      !!ours && ours.collection !== id && ours.date === theirs.date;
    const isDated = hasCalendar(home.collection) && this.#theirs.some(({ date }) => date);
    const entries = isDated ? this.#theirs.filter((theirs) => !isMoved(theirs)) : [];
    this.#theirDays = { entries: datedOf(entries), extra: copy.collection.extra };

    const compared = isDated ? compareCopies(seriesOf(home), { entries }, codeOf) : ok([]);
    if (!compared.ok) throw new Error(compared.error.message);
    const changedBy = whoChanged(home, this.#theirs, !!copy.incoming.backup);
    const names = new Set(datedOf(home.puzzles).flatMap(({ name }) => name ?? []));
    const days = compared.value
      .filter(({ ours, theirs }) => ours ?? (own.has(theirs!.id) || names.has(theirs!.name!)))
      .map((day) => {
        const ourDate = day.theirs && own.get(day.theirs.id)?.date;
        return {
          kind: 'day' as const,
          ...day,
          changedBy: changedBy(day),
          ourDate: ourDate === day.date ? undefined : ourDate,
        };
      });
    const onDays = new Set(days.flatMap(({ ours, theirs }) => [ours?.id, theirs?.id]));
    const others = this.#theirs.filter((theirs) => !onDays.has(theirs.id));
    this.additions = others.filter((theirs) => !own.has(theirs.id));

    const puzzles = others.flatMap((theirs) => {
      const ours = own.get(theirs.id);
      const isSettledByDay = ours && onDays.has(ours.id) && codeOf(ours) === codeOf(theirs);
      return ours && !isSettledByDay && !isSame(ours, this.#updated(ours, theirs))
        ? { kind: 'puzzle' as const, ours, theirs }
        : [];
    });
    const [ours, theirs] = [home, copy].map(({ collection }) => planOf(collection));
    const plans = ours && theirs && !isSame(ours, theirs) ? [{ kind: 'plan' as const, ours, theirs }] : [];
    this.differences = [...plans, ...days, ...puzzles];
  }

  /** It fails for a choice that would put one puzzle on two days. */
  plan({ taken, keepsBoth }: Choice): Result<PlannedCollection> {
    const [home, { incoming, own, collection: given }] = [this.#home, this.#copy];
    const isNew = (theirs: PuzzleRecord): boolean => own.get(theirs.id)?.board.code !== theirs.board.code;
    const isTaken = new Set(taken);
    const days = taken.filter((difference) => difference.kind === 'day');
    const passedOver = (keepsBoth ? this.differences : []).flatMap((difference) =>
      difference.kind !== 'plan' && difference.theirs && isNew(difference.theirs) && !isTaken.has(difference)
        ? difference.theirs
        : [],
    );
    const spares = withdraw({ entries: passedOver }, datedOf(passedOver)).entries;
    const updates = taken.flatMap((difference) =>
      difference.kind === 'puzzle' ? updating(difference.ours, this.#updated(difference.ours, difference.theirs)) : [],
    );
    // A puzzle that waits with no date in another collection moves to its day, and is not copied there.
    const arrivals = days.flatMap(({ theirs }) => {
      const ours = theirs && !isNew(theirs) ? own.get(theirs.id) : undefined;
      return ours && !ours.date && ours.collection !== home.collection.id
        ? updating(ours, { collection: home.collection.id })
        : [];
    });
    const updated = new Map(updates.map(({ id, after }) => [id, after as PuzzleRecord]));
    const entries = [...this.#withAdditions(), ...spares, ...arrivals.map(({ after }) => after as PuzzleRecord)];
    const plan = taken.some(({ kind }) => kind === 'plan') && { plan: extraOf(given)!.plan };
    const merged = {
      entries: entries.map((entry) => updated.get(entry.id) ?? entry),
      extra: { ...extraOf(given), ...extraOf(home.collection), ...plan },
    };
    const series = days.length > 0 ? takeTheirs(merged, this.#theirDays, days, codeOf) : ok(merged);
    if (!series.ok) return series;

    const [change, ...changes] = storing(home, series.value);
    const collection = change.after as CollectionRecord;
    const settings = { schedule: collection.schedule ?? given.schedule, embed: collection.embed ?? given.embed };
    const stored = new Set(changes.map(({ id }) => id));
    const added = this.additions.length + spares.length;
    return ok({
      incoming,
      collection,
      ids: this.#theirs.map(({ id }) => (stored.has(id) ? id : (own.get(id)?.id ?? id))),
      changes: joined([change, updating(collection, settings), ...arrivals, ...updates, ...changes]),
      added,
      known: this.#theirs.filter((theirs) => !isNew(theirs)).length,
      taken: taken.length,
    });
  }

  /** Our puzzle with all that the file says of it. What the file does not mention, such as working, stays. */
  #updated(ours: PuzzleRecord, theirs: PuzzleRecord): PuzzleRecord {
    const { code, bridges, locked, symmetry } = theirs.board;
    const hasBoard = code !== ours.board.code || bridges.length > 0 || locked.length > 0 || !!symmetry;
    const isInCalendar = hasCalendar({ id: ours.collection });
    return {
      ...ours,
      // A day's name is compared with the day.
      name: isInCalendar && ours.date ? ours.name : (theirs.name ?? ours.name),
      author: theirs.author ?? ours.author,
      date: isInCalendar ? ours.date : (theirs.date ?? ours.date),
      extra: theirs.extra ? { ...ours.extra, ...theirs.extra } : ours.extra,
      board: hasBoard ? theirs.board : ours.board,
    };
  }

  /** Our puzzles, with each addition before the one that follows it in the file. */
  #withAdditions(): PuzzleRecord[] {
    const { puzzles, collection } = this.#home;
    const additions = new Set(this.additions);
    const before = new Map<string, PuzzleRecord[]>();
    let waiting: PuzzleRecord[] = [];
    for (const theirs of this.#theirs) {
      const ours = this.#copy.own.get(theirs.id);
      if (additions.has(theirs)) waiting.push(theirs);
      if (ours?.collection !== collection.id) continue;
      before.set(ours.id, waiting);
      waiting = [];
    }
    return [...puzzles.flatMap((puzzle) => [...(before.get(puzzle.id) ?? []), puzzle]), ...waiting];
  }
}
