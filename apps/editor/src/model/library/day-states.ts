// What each day of a series' calendar is: its puzzle, and how it stands.
import { type Labels, misnumberedOf, rhythmOf, weekdayOf } from '@hashi-kit/engine/internal/schedule';
import type { PuzzleRecord } from '../../storage/records.ts';
import type { CollectionContents } from './contents.ts';
import type { Rating } from './jobs.ts';
import { memoize } from '../memoize.ts';
import { seriesOf, surveyOf } from './series.ts';

/** `beyond` is one of the series' weekdays after its end, and `off` is a day on which it does not appear. */
export type DayState =
  | 'clash'
  | 'unsolvable'
  | 'ambiguous'
  | 'misnumbered'
  | 'repeat'
  | 'published'
  | 'ready'
  | 'hole'
  | 'promised'
  | 'beyond'
  | 'off';

export interface Day {
  readonly date: string;
  readonly state: DayState;
  readonly puzzle?: PuzzleRecord;
  readonly rating?: Rating;
  /** The name and author that an empty day is waiting with. */
  readonly waiting?: Labels;
  /** The other day that has the same puzzle. */
  readonly repeats?: string;
  readonly isPublished: boolean;
  readonly isLast: boolean;
}

interface Findings {
  readonly today: string;
  readonly ratingOf: (puzzle: PuzzleRecord) => Rating | undefined;
  /** Equal for puzzles that are the same once turned or mirrored. */
  readonly keyOf: (puzzle: PuzzleRecord) => string;
}

const weekdaysOf = memoize((contents: CollectionContents) => rhythmOf(seriesOf(contents)).weekdays);

export class Days {
  /** Days whose puzzle has no solution or several, and days that repeat an earlier one. */
  readonly unsound: readonly string[];
  readonly repeats: readonly string[];
  /** Days that bear the number of an earlier day. */
  readonly misnumbered: readonly string[];
  readonly #contents: CollectionContents;
  readonly #findings: Findings;
  readonly #earlier = new Map<string, string>();

  constructor(contents: CollectionContents, findings: Findings) {
    this.#contents = contents;
    this.#findings = findings;
    const { days } = surveyOf(contents);
    const firsts = new Map<string, string>();
    for (const day of days) {
      const first = firsts.get(findings.keyOf(day));
      if (!first) firsts.set(findings.keyOf(day), day.date);
      else if (first !== day.date) this.#earlier.set(day.date, first);
    }
    this.misnumbered = misnumberedOf(days)
      .flatMap(([, ...later]) => later.map(({ date }) => date))
      .sort();
    this.repeats = [...this.#earlier.keys()];
    this.unsound = days.filter((day) => isUnsound(findings.ratingOf(day))).map(({ date }) => date);
  }

  at(date: string): Day {
    const { days, byDate, clashes, holes } = surveyOf(this.#contents);
    const puzzle = byDate.get(date);
    const last = days.at(-1)?.date;
    const day = { date, puzzle, isPublished: !!puzzle && date <= this.#findings.today, isLast: date === last };
    if (!puzzle) {
      const waiting = holes.find((hole) => hole.date === date);
      const isBeyond = last && date > last && weekdaysOf(this.#contents).includes(weekdayOf(date));
      return { ...day, waiting, state: waiting ? (waiting.author ? 'promised' : 'hole') : isBeyond ? 'beyond' : 'off' };
    }
    const [rating, repeats] = [this.#findings.ratingOf(puzzle), this.#earlier.get(date)];
    const faults: [boolean, DayState][] = [
      [clashes.some((clash) => clash.date === date), 'clash'],
      [rating?.verdict === 'none', 'unsolvable'],
      [rating?.verdict === 'multiple', 'ambiguous'],
      [repeats !== undefined, 'repeat'],
      [this.misnumbered.includes(date), 'misnumbered'],
    ];
    const fault = faults.find(([holds]) => holds)?.[1];
    return { ...day, rating, repeats, state: fault ?? (day.isPublished ? 'published' : 'ready') };
  }
}

function isUnsound(rating: Rating | undefined): boolean {
  return rating?.verdict === 'multiple' || rating?.verdict === 'none';
}
