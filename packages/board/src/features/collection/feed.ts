import { type Entry, type Reading, writeCode } from '@hashi-kit/engine/internal/own-formats';
import type { Result } from '@hashi-kit/engine/rules';
import type { Timers } from '../../core/timers.ts';
import { downloadCollection } from './download.ts';

/** While today's puzzle is missing, the file is asked for again after a pause that doubles between these. */
const SHORTEST_PAUSE_MS = 60_000;
const LONGEST_PAUSE_MS = 3_600_000;

/** The file at one address, kept up to date for a page that stays open. */
export class Feed {
  readonly src: string;
  title?: string;
  /** The file's field of that name: the days from its last date to the first that it withholds. */
  daysToNext?: unknown;
  /** Missing until the file has been read. */
  entries?: readonly Entry[];
  readonly #timers: Timers;
  #askedAt = 0;
  #askedOn?: string;
  #pause = SHORTEST_PAUSE_MS;
  #hasFailed = false;

  constructor(src: string, timers: Timers) {
    this.src = src;
    this.#timers = timers;
  }

  /** A server that keeps the future private sends each puzzle only on its day, and may be late by the reader's clock. */
  isStale(today: string): boolean {
    const isWaiting = this.#hasFailed || !this.entries!.some(({ date }) => date && date >= today);
    return today !== this.#askedOn || (isWaiting && Date.now() - this.#askedAt >= this.#pause);
  }

  /** If it fails, the entries stay as they were. */
  async download(today: string): Promise<Result<Reading>> {
    this.#pause = today === this.#askedOn ? Math.min(2 * this.#pause, LONGEST_PAUSE_MS) : SHORTEST_PAUSE_MS;
    this.#askedAt = Date.now();
    this.#askedOn = today;
    const read = await downloadCollection(this.src, this.#timers);
    this.#hasFailed = !read.ok;
    if (read.ok) {
      // An entry that has not changed stays the same object, so that the board still knows the one that it shows.
      const known = new Map(this.entries?.map((entry) => [identityOf(entry), entry]));
      this.entries = read.value.entries.map((entry) => (known.size && known.get(identityOf(entry))) || entry);
      this.title = read.value.title;
      this.daysToNext = read.value.extra?.daysToNext;
    }
    return read;
  }
}

function identityOf({ puzzle, date, name, author }: Entry): string {
  return [writeCode(puzzle), date, name, author].join();
}

export function findEntry(entries: readonly Entry[], wanted: string): Entry | undefined {
  return entries.find(({ date }) => date === wanted) ?? entries.find(({ name }) => name === wanted);
}
