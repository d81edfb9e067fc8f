import type { ErrorCode } from '@hashi-kit/engine/rules';
import { type Entry, writeCode } from '@hashi-kit/engine/internal/own-formats';
import { dateBefore, dateIn, dueEntries } from '@hashi-kit/engine/internal/due-days';
import { type Days, dayStreak, recountDays } from '@hashi-kit/engine/internal/game';
import { ok } from '@hashi-kit/engine/internal/rules';
import { html } from 'lit';
import type { BoardController, Settings } from '../../core/controller.ts';
import { detailOf } from '../../core/events.ts';
import { isAtStake } from '../../core/session.ts';
import type { Feature, FeatureDefinition, View } from '../../core/view.ts';
import { button, formatDate } from '../../core/widgets.ts';
import { Archive } from './archive.ts';
import { Feed, findEntry } from './feed.ts';
import { styles } from './styles.ts';
import { nearestOpen, nextDate, whenInWords } from './what-next.ts';

/** How often to look whether the date has turned. Polling is right across sleep and clock changes, as no delay is. */
const CALENDAR_POLL_MS = 30_000;

/** Plays the file that `src` names: the daily puzzle, its archive and its streak. */
export const collection: FeatureDefinition = { styles, create: (board) => new Collection(board) };

class Collection implements Feature {
  readonly #board: BoardController;
  readonly #archive: Archive;
  #feed?: Feed;
  /** The entries that the player may choose from, oldest first. */
  #choices: readonly Entry[] = [];
  /** The latest entry whose date has come. A list with no dates has none. */
  #newest?: Entry;
  /** Whether that came while the player was at another puzzle, and has not been opened yet. */
  #isOnOffer = false;

  constructor(board: BoardController) {
    this.#board = board;
    this.#archive = new Archive(board, (entry) => this.#pick(entry));
  }

  readonly pages: Feature['pages'] = { archive: (view) => this.#archive.draw(view, this.#choices) };

  readonly outlets: Feature['outlets'] = {
    menu: ({ board, t }) =>
      this.#choices.length > 1 && button(t('panel.archive'), () => board.show('archive'), { icon: 'calendar' }),
    caption: ({ t }) => this.#isOnOffer && button(t('action.today'), () => this.#pick(this.#newest!)),
    'results.actions': (view) => this.#drawWayOn(view),
    'results.next': (view) => this.#drawNextTime(view),
    series: () => this.#feed?.title,
    streak: (view) => {
      const count = this.#streak(view);
      return count && view.t('results.days', { count });
    },
  };

  load({ puzzle, src }: Settings): void {
    const { timers } = this.#board;
    this.#newest = undefined;
    this.#choices = [];
    this.#isOnOffer = false;
    timers.cancel('calendar');
    if (puzzle || !src) this.#feed = undefined;
    else if (this.#feed?.src === src && this.#feed.entries) this.#choose();
    else {
      this.#board.show('loading');
      void this.#download((this.#feed = new Feed(src, timers)));
    }
  }

  onTurn(): void {
    const { records, session } = this.#board;
    const { entry } = this.#board.state;
    const { started, result, firstResult } = session.game!;
    if (!entry?.date || !started) return;
    const { date } = entry;
    // Once a puzzle has been played on its own day, its win adds to the streak however late it comes.
    if (date === this.#newest?.date && !(date in records.days)) records.saveDays({ ...records.days, [date]: 0 });
    if (result === 'won' && firstResult === 'won' && records.days[date] === 0)
      this.#recount({ ...records.days, [date]: 1 });
  }

  onRefresh(): void {
    if (this.#feed?.entries) this.#recount(this.#board.records.days);
  }

  onPanel(): void {
    this.#archive.reset();
  }

  onVisibility(): void {
    if (this.#feed?.entries && !this.#board.settings.entry) this.#choose();
  }

  /** Undefined if there is no such time zone. */
  get #today(): string | undefined {
    return dateIn(this.#board.settings.timezone || undefined, Date.now());
  }

  #recount(days: Days): void {
    this.#board.records.saveDays(recountDays(days, (date) => dateBefore(this.#feed!.entries!, date)));
  }

  readonly #isUnfinished = ({ puzzle }: Entry): boolean =>
    !this.#board.records.loadGame(writeCode(puzzle))?.firstResult;

  #drawWayOn({ board, language, t }: View): unknown {
    const { entry } = board.state;
    const next = entry && nearestOpen(this.#choices, entry, this.#isUnfinished);
    if (!next) return undefined;
    const date = formatDate(next.date, language, { month: 'short', day: 'numeric' }).replaceAll(' ', '\u00a0');
    const label = date ? t('action.play-day', { date }) : t('action.next');
    return button(label, () => this.#pick(next), { look: 'primary' });
  }

  #drawNextTime({ language, settings, t }: View): unknown {
    const date =
      this.#newest && !settings.entry && nextDate(this.#feed!.entries!, this.#today!, this.#feed!.daysToNext);
    if (!date) return undefined;
    const { key, when } = whenInWords(date, settings.timezone || undefined, Date.now(), language);
    return html`<p class="muted next-time" .textContent=${t(key, { when })}></p>`;
  }

  #streak({ board: { records }, game, panel }: View): number {
    const date = this.#newest?.date;
    if (!date || (panel === 'results' && game?.result === 'lost')) return 0;
    // Losing today's puzzle ends the streak at once, rather than tomorrow.
    if (records.loadGame(writeCode(this.#newest!.puzzle))?.firstResult === 'lost') return 0;
    return dayStreak(records.statistics, date, dateBefore(this.#feed!.entries!, date));
  }

  /** Opens an entry that the reader asked for, unless it is in the archive and the page refuses. */
  #pick(entry: Entry): boolean {
    const board = this.#board;
    const isCurrent = entry === board.state.entry || (!!entry.date && entry.date === this.#newest?.date);
    const detail = detailOf(undefined, writeCode(entry.puzzle), entry);
    if (!isCurrent && !board.dispatch(['hashi-open', detail], true)) return false;
    this.#isOnOffer &&= entry !== this.#newest;
    board.records.store.write(board.records.key('picked'), [entry.date ?? entry.name, this.#newest?.date ?? null]);
    board.open(entry);
    return true;
  }

  async #download(feed: Feed): Promise<void> {
    const isFirst = !feed.entries;
    const read = await feed.download(this.#today ?? '');
    if (feed !== this.#feed) return;
    // A later failure is kept from the reader, who has a puzzle. The feed is asked again in a while.
    if (!read.ok) return isFirst ? this.#board.fail(read.error) : undefined;
    this.#choose();
    if (isFirst && read.value.problems.length > 0) this.#board.reportProblem(read.value.problems[0]);
  }

  /** Looks at the calendar, and puts the right entry on the board or offers it. */
  #choose(): void {
    const [board, feed, today, before] = [this.#board, this.#feed!, this.#today, this.#newest];
    const entries = feed.entries!;
    const { entry: pinned, timezone } = board.settings;
    const refuse = (code: ErrorCode, message: string): void => board.fail({ code, message });
    if (!today) return refuse('bad-timezone', `There is no time zone "${timezone}".`);

    const due = dueEntries(entries, today);
    const newest = (this.#newest = due.at(-1)?.date ? due.at(-1) : undefined);
    if (pinned) {
      const entry = findEntry(entries, pinned);
      if (!entry) return refuse('no-such-entry', `No puzzle has the date or name "${pinned}".`);
      return entry === board.state.entry ? undefined : board.open(entry);
    }

    this.#choices = due;
    if (newest || due.length === 0) {
      board.timers.after('calendar', CALENDAR_POLL_MS, () => this.#choose());
      if (!board.host.ownerDocument.hidden && feed.isStale(today)) void this.#download(feed);
    }
    if (!board.state.entry) return due.length > 0 ? this.#openFirst() : refuse('nothing-due', 'No puzzle is due yet.');
    // The results count down to the next puzzle.
    if (board.state.panel === 'results') board.host.requestUpdate();
    if (newest === before) return;
    const wouldMind = board.state.entry !== before || !!board.session.game?.started;
    this.#isOnOffer = wouldMind && !!newest && newest !== board.state.entry;
    if (newest && !wouldMind) board.open(newest);
    board.host.requestUpdate();
  }

  /** The entry that the reader picked last, if it is under way and no new puzzle has come since. */
  #leftOpen(): Entry | undefined {
    const { records } = this.#board;
    const picked = records.store.read(records.key('picked'), ok);
    const isFresh = Array.isArray(picked) && picked[1] === (this.#newest?.date ?? null);
    const entry = isFresh ? findEntry(this.#choices, String(picked[0])) : undefined;
    return entry && isAtStake(records.loadGame(writeCode(entry.puzzle))) ? entry : undefined;
  }

  #openFirst(): void {
    const [board, choices] = [this.#board, this.#choices];
    // A shared result links to its own day by `?date=`.
    const start = board.settings.start || new URLSearchParams(location.search).get('date');
    const wanted = start ? findEntry(choices, start) : this.#leftOpen();
    if (wanted && this.#pick(wanted)) return;
    board.open(this.#newest ?? choices.find(this.#isUnfinished) ?? choices.at(-1)!);
  }
}
