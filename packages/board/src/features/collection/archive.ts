import { type Entry, writeCode } from '@hashi-kit/engine/internal/own-formats';
import type { GameLevel } from '@hashi-kit/engine/internal/game';
import { buildGraph, type Task } from '@hashi-kit/engine/internal/rules';
import { html, nothing, type TemplateResult } from 'lit';
import type { BoardController } from '../../core/controller.ts';
import { analysing } from '../../core/session.ts';
import { renderOutlet, type View } from '../../core/view.ts';
import { button, formatDate } from '../../core/widgets.ts';
import { calendar, type EntryFacts } from './calendar.ts';

/** How many puzzles with no dates are listed at first, and how many more at each asking. */
const LIST_PAGE = 30;

/** The page of all the puzzles that have come: a calendar if they have dates, and otherwise a list. */
export class Archive {
  readonly #board: BoardController;
  readonly #pick: (entry: Entry) => unknown;
  /** A file need not give levels, so each is worked out when its entry is first shown. */
  readonly #levels = new WeakMap<Entry, GameLevel | undefined>();
  #listed = LIST_PAGE;
  /** As `YYYY-MM`. By default, the month of the puzzle on the board. */
  #month?: string;

  constructor(board: BoardController, pick: (entry: Entry) => unknown) {
    this.#board = board;
    this.#pick = pick;
  }

  reset(): void {
    this.#listed = LIST_PAGE;
    this.#month = undefined;
  }

  draw(view: View, entries: readonly Entry[]): unknown {
    return [
      html`<p>${renderOutlet(view, 'streak')}</p>`,
      entries[0]?.date ? this.#drawMonth(view, entries) : this.#drawList(view, entries),
    ];
  }

  #drawMonth(view: View, entries: readonly Entry[]): unknown {
    const monthOf = (entry?: Entry): string => entry?.date?.slice(0, 7) ?? '';
    const months = [...new Set(entries.map(monthOf))];
    const month =
      [this.#month, monthOf(this.#board.state.entry)].find((each) => months.includes(each!)) ?? months.at(-1)!;
    const turnTo = (other: string): void => {
      this.#month = other;
      this.#board.host.requestUpdate();
    };
    const facts = this.#factsOf(entries.filter((entry) => monthOf(entry) === month));
    // A day's cell holds one puzzle. Any others of that day are listed under the calendar.
    const others = facts.filter(({ entry }, index) => entry.date === facts[index + 1]?.entry.date);
    return [calendar(view, { months, month, facts, turnTo }), list(view, others)];
  }

  #drawList(view: View, entries: readonly Entry[]): unknown {
    const showMore = (): void => {
      this.#listed += LIST_PAGE;
      this.#board.host.requestUpdate();
    };
    const more = this.#listed < entries.length ? button(view.t('action.more'), showMore, { look: 'link' }) : nothing;
    return [list(view, this.#factsOf(entries.slice(0, this.#listed))), more];
  }

  #factsOf(entries: readonly Entry[]): EntryFacts[] {
    const { host, records, timers } = this.#board;
    const ungraded = entries.filter((entry) => !this.#levels.has(entry));
    const redraw = (): void => host.requestUpdate();
    if (ungraded.length > 0)
      timers.after('levels', 0, () => void timers.run('levels', this.#grading(ungraded), redraw));
    return entries.map((entry) => {
      const saved = records.loadGame(writeCode(entry.puzzle));
      const state = saved?.firstResult ?? (saved?.started ? 'started' : undefined);
      return { entry, state, level: this.#levels.get(entry), pick: () => this.#pick(entry) };
    });
  }

  *#grading(entries: readonly Entry[]): Task<void> {
    for (const entry of entries) {
      this.#levels.set(entry, yield* analysing(buildGraph(entry.puzzle), () => {}));
      yield;
    }
  }
}

function list({ board, language, t }: View, facts: readonly EntryFacts[]): TemplateResult {
  const row = ({ entry, level, state, pick }: EntryFacts, index: number): TemplateResult =>
    html`<button part="button" type="button" aria-current=${entry === board.state.entry || nothing} @click=${pick}>
      <span
        >${entry.name || t('archive.puzzle', { number: index + 1 })}
        <small>${formatDate(entry.date, language)} ${level && t(`level.${level}`)}</small></span
      >
      <small class=${state ?? nothing}>${state && t(`archive.${state}`)}</small>
    </button>`;
  return html`<div class="list">${facts.map(row)}</div>`;
}
