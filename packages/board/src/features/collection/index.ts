import { type Entry, writeCode } from '@hashi-kit/engine/formats';
import { countDay, dayStreak, type GameEvent } from '@hashi-kit/engine/internal/game';
import { ok } from '@hashi-kit/engine/internal/rules';
import type { BoardController, Settings } from '../../core/controller.ts';
import type { Feature, FeatureDefinition } from '../../core/view.ts';
import { button } from '../../core/widgets.ts';
import { type Archive, ARCHIVE_PAGE, archivePage } from './archive.ts';
import { downloadCollection } from './download.ts';
import { currentDay, dateIn, type Day, dueEntries, findEntry } from './schedule.ts';

/** How often to look whether the date has turned. Polling is right across sleep and clock changes, as no delay is. */
const CALENDAR_POLL_MS = 30_000;

/** Plays the file that `src` names: the daily puzzle, its archive and its streak. */
export const collection: FeatureDefinition = { create: (board) => new Collection(board) };

class Collection implements Feature, Archive {
  archive: readonly Entry[] = [];
  today?: Day;
  shown = ARCHIVE_PAGE;
  readonly #board: BoardController;
  /** The day that the puzzle on the board counts for. */
  #dayInPlay?: Day;
  #file?: { readonly src: string; entries?: readonly Entry[] };

  constructor(board: BoardController) {
    this.#board = board;
  }

  readonly pages: Feature['pages'] = { archive: (view) => archivePage(view, this) };

  readonly slots: Feature['slots'] = {
    menu: ({ board, t }) =>
      this.archive.length > 1 && button(t('panel.archive'), () => board.show('archive'), { icon: 'calendar' }),
    'results.actions': ({ board, t }) => {
      const next = this.archive[this.archive.indexOf(board.entry!) + 1];
      return next && button(t('action.next'), () => this.pick(next), { look: 'primary' });
    },
    streak: ({ board, t }) => {
      const count = this.today && dayStreak(board.records.statistics, this.today.date, this.today.previous);
      return count && t('results.days', { count });
    },
  };

  load({ puzzle, src }: Settings): void {
    this.today = this.#dayInPlay = undefined;
    this.archive = [];
    this.#board.timers.cancel('calendar');
    if (puzzle || this.#file?.src !== src || !this.#file.entries) this.#file = undefined;
    if (this.#file) this.#choose();
    else if (src && !puzzle) void this.#download(src);
  }

  pick(entry: Entry): void {
    const { records } = this.#board;
    // A game begun before midnight still counts for its day, even after a reload.
    const { date } = entry;
    const counts = date && (date === this.today?.date || date === records.store.read(records.key('day'), ok));
    this.#dayInPlay = counts ? currentDay(dueEntries(this.#file!.entries!, date)) : undefined;
    this.#board.open(entry);
  }

  onTurn(events: readonly GameEvent[]): void {
    const { records, session } = this.#board;
    const { result, firstResult } = session.game!;
    const day = this.#dayInPlay;
    if (!day) return;
    if (events.some(({ kind }) => kind === 'start')) records.store.write(records.key('day'), day.date);
    if (result === 'won' && firstResult === 'won') records.count((all) => countDay(all, day.date, day.previous));
  }

  onPanel(): void {
    this.shown = ARCHIVE_PAGE;
  }

  onVisibility(): void {
    if (this.#file?.entries && !this.#board.settings.entry) this.#choose();
  }

  async #download(src: string): Promise<void> {
    const file: { src: string; entries?: readonly Entry[] } = (this.#file = { src });
    this.#board.show('loading');
    const read = await downloadCollection(src);
    if (file !== this.#file) return;
    if (!read.ok) return this.#board.fail(read.error);
    file.entries = read.value.entries;
    this.#choose();
    if (read.value.problems.length > 0) this.#board.reportProblem(read.value.problems[0]);
  }

  #choose(): void {
    const entries = this.#file!.entries!;
    const board = this.#board;
    const { entry: pinned, timezone } = board.settings;
    const refuse = (code: string, message: string): void => board.fail({ code, message });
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
    if (due !== entries) board.timers.after('calendar', CALENDAR_POLL_MS, () => this.#choose());
    if (due.length === 0) return refuse('nothing-due', 'No puzzle is due yet.');
    if (board.entry && this.today?.date === shownBefore) return;
    if (board.entry && (board.entry.date !== shownBefore || board.session.game?.started))
      return board.host.requestUpdate();
    const isOpen = ({ puzzle }: Entry): boolean => !board.records.loadGame(writeCode(puzzle))?.firstResult;
    this.pick((this.today ? undefined : due.find(isOpen)) ?? due.at(-1)!);
  }
}
