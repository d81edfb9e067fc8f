import { type Entry, readCode, writeCode } from '@hashi-kit/engine/formats';
import type { Problem } from '@hashi-kit/engine/rules';
import { downloadCollection } from './download.ts';
import type { Records } from './records.ts';
import { currentDay, dateIn, type Day, dueEntries, findEntry } from './schedule.ts';
import type { Settings } from './settings.ts';
import type { Timers } from './timers.ts';

/** How often to look whether the date has turned. Polling is right across sleep and clock changes, as no delay is. */
const CALENDAR_POLL_MS = 30_000;

export interface SourceListener {
  onEntry(entry: Entry): void;
  /** There is nothing to play, yet or at all. */
  onNothing(state: 'loading' | 'settings'): void;
  /** The date has turned, and the puzzle on the board stays. */
  onArchive(): void;
  onProblem(problem: Problem, isFatal: boolean): void;
  /** Whether the player would mind if a new day's puzzle took the board. */
  isBusy(): boolean;
}

/** Finds the puzzle that the attributes ask for. */
export class Source {
  /** The entry on the board. */
  entry?: Entry;
  /** The entries that the player may choose from, oldest first. */
  archive: readonly Entry[] = [];
  /** The newest day that has come, and the day that the puzzle on the board counts for. */
  today?: Day;
  dayInPlay?: Day;

  readonly #timers: Timers;
  readonly #records: Records;
  readonly #listener: SourceListener;
  #settings!: Settings;
  #file?: { readonly src: string; entries?: readonly Entry[] };

  constructor(timers: Timers, records: Records, listener: SourceListener) {
    this.#timers = timers;
    this.#records = records;
    this.#listener = listener;
  }

  get generates(): boolean {
    return !this.#settings.puzzle && !this.#settings.src;
  }

  load(settings: Settings): void {
    const { puzzle, src } = (this.#settings = settings);
    this.entry = this.today = this.dayInPlay = undefined;
    this.archive = [];
    this.#timers.cancel('calendar');
    if (puzzle || this.#file?.src !== src || !this.#file.entries) this.#file = undefined;

    if (puzzle) {
      const read = readCode(puzzle);
      if (read.ok) this.pick({ puzzle: read.value });
      else this.#listener.onProblem(read.error, true);
    } else if (!src) this.#listener.onNothing('settings');
    else if (this.#file) this.#choose();
    else void this.#download(src);
  }

  pick(entry: Entry): void {
    this.entry = entry;
    // A game begun before midnight still counts for its day, even after a reload.
    const { date } = entry;
    const counts = date && (date === this.today?.date || date === this.#records.dayBegun);
    this.dayInPlay = counts ? currentDay(dueEntries(this.#file!.entries!, date)) : undefined;
    this.#listener.onEntry(entry);
  }

  /** Looks at the calendar again. */
  refresh(): void {
    if (this.#file?.entries && !this.#settings.entry) this.#choose();
  }

  async #download(src: string): Promise<void> {
    const file: { src: string; entries?: readonly Entry[] } = (this.#file = { src });
    this.#listener.onNothing('loading');
    const read = await downloadCollection(src);
    if (file !== this.#file) return;
    if (!read.ok) return this.#listener.onProblem(read.error, true);
    file.entries = read.value.entries;
    this.#choose();
    if (read.value.problems.length > 0) this.#listener.onProblem(read.value.problems[0], false);
  }

  #choose(): void {
    const entries = this.#file!.entries!;
    const { entry: pinned, timezone } = this.#settings;
    const refuse = (code: string, message: string): void => this.#listener.onProblem({ code, message }, true);
    const date = dateIn(timezone || undefined, Date.now());
    if (!date) return refuse('bad-timezone', `There is no time zone "${timezone}".`);

    const due = dueEntries(entries, date);
    const shownBefore = this.today?.date;
    this.today = currentDay(due);
    if (pinned) {
      const entry = findEntry(entries, pinned);
      return entry ? this.pick(entry) : refuse('no-such-entry', `No puzzle has the date or name "${pinned}".`);
    }

    this.archive = due;
    if (due !== entries) this.#timers.after('calendar', CALENDAR_POLL_MS, () => this.#choose());
    if (due.length === 0) return refuse('nothing-due', 'No puzzle is due yet.');
    if (this.entry && this.today?.date === shownBefore) return;
    if (this.entry && (this.entry.date !== shownBefore || this.#listener.isBusy())) return this.#listener.onArchive();
    const isOpen = ({ puzzle }: Entry): boolean => !this.#records.loadGame(writeCode(puzzle))?.firstResult;
    this.pick((this.today ? undefined : due.find(isOpen)) ?? due.at(-1)!);
  }
}
