import { dayOf, isDate } from '@hashi-kit/engine/internal/formats';
import { counted } from '@hashi-kit/engine/internal/text';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ChevronLeft, ChevronRight } from 'lucide';
import { ratingsContext } from '../../../model/library/rating-store.ts';
import { addDays, addMonths, formatDay, schedule, type Schedule, weeksOf } from '../../../model/library/schedule.ts';
import { applyUndoably } from '../../../model/library/undoable.ts';
import { updating } from '../../../storage/change.ts';
import { nameOf, type PuzzleRecord } from '../../../storage/records.ts';
import { closeDialog } from '../../../ui/dialog.ts';
import { checkField } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icon.ts';
import { StoreConsumer } from '../../../ui/store-consumer.ts';
import { LibraryDialog } from './library-dialog.ts';

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

type Dates = readonly (string | undefined)[];

/** Dates the chosen collection for a daily puzzle, showing which puzzle would fall on which day. */
@customElement('library-calendar-dialog')
export class CalendarDialog extends LibraryDialog {
  static override styles = css`
    :host {
      --dialog-width: 660px;
    }
    .settings {
      align-items: end;
      gap: 8px 20px;
    }
    .settings .check {
      min-height: var(--control);
    }
    h3 {
      min-width: 9em;
      text-align: center;
    }
    table {
      width: 100%;
      border-spacing: 3px;
      table-layout: fixed;
    }
    th .check {
      justify-content: center;
      gap: 5px;
      font-size: 12.5px;
      font-weight: 540;
    }
    td {
      height: 48px;
      padding: 0;
    }
    button.day {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: space-between;
      gap: 0;
      width: 100%;
      height: 48px;
      padding: 3px 6px;
      border-color: var(--rule);
      color: var(--muted);
      font-size: 12px;
      text-align: start;
    }
    button.day.taken {
      border-color: transparent;
      background: var(--wash, var(--hover));
    }
    button.day.first {
      border-color: var(--accent);
    }
    .day b {
      overflow: hidden;
      color: var(--tone, var(--ink));
      font-weight: 600;
      text-overflow: ellipsis;
    }
    .clear {
      margin-inline-end: auto;
    }
    .day .number {
      display: none;
    }
    @media (max-width: 560px) {
      th .check {
        flex-direction: column;
      }
      .day .name {
        display: none;
      }
      .day .number {
        display: block;
      }
    }
  `;

  protected readonly heading = 'Dates for a daily puzzle';
  readonly #ratings = new StoreConsumer(this, ratingsContext);
  @state() private plan: Schedule = { from: '', weekdays: [0, 1, 2, 3, 4, 5, 6], keep: false };
  /** A day in the month that is shown. */
  @state() private month = '';

  get #puzzles(): readonly PuzzleRecord[] {
    return this.library.value.puzzlesIn(this.chosen.value.state.shown);
  }

  get #planned(): Dates {
    return schedule(
      this.#puzzles.map(({ date }) => date),
      this.plan,
    );
  }

  /** Offers to carry on from the last date where only some puzzles have one, and else to date them all anew. */
  open(): void {
    const dates = this.#puzzles.flatMap(({ date }) => date ?? []).sort();
    const keep = dates.length > 0 && dates.length < this.#puzzles.length;
    const from = keep ? addDays(dates[dates.length - 1], 1) : (dates[0] ?? dayOf(new Date()));
    this.plan = { ...this.plan, from, keep };
    this.month = from;
    void this.show();
  }

  protected renderFields(): TemplateResult {
    const planned = this.#planned;
    const dates = planned.filter((date) => date !== undefined).sort();
    const isDated = this.#puzzles.some(({ date }) => date);
    const turn = (months: number): void => void (this.month = addMonths(this.month, months));
    return html`
      <div class="row wrap settings">
        <label class="field">
          First day
          <input type="date" required autofocus max="9000-01-01" .value=${this.plan.from} @input=${this.#onFirstDay} />
        </label>
        ${isDated ? checkField('Keep dates already set', this.plan.keep, (keep) => (this.plan = { ...this.plan, keep })) : nothing}
        <span class="grow"></span>
        <div class="row">
          <button type="button" class="quiet square" aria-label="Previous month" @click=${() => turn(-1)}>
            ${icon(ChevronLeft)}
          </button>
          <h3 id="month" aria-live="polite">${formatDay(this.month, { month: 'long', year: 'numeric' })}</h3>
          <button type="button" class="quiet square" aria-label="Next month" @click=${() => turn(1)}>
            ${icon(ChevronRight)}
          </button>
        </div>
      </div>
      ${this.#renderMonth(planned)}
      <p class="muted" role="status">
        ${
          dates.length === 0
            ? 'Tick at least one day of the week.'
            : `${counted(dates.length, 'puzzle')}, from ${formatDay(dates[0])} to ${formatDay(dates[dates.length - 1])}.`
        }
      </p>
      <div class="actions">
        <button
          type="button"
          class="quiet danger clear"
          ?hidden=${!isDated}
          @click=${() => this.#date([], 'Cleared the dates.')}
        >
          Clear dates
        </button>
        <button type="button" @click=${closeDialog}>Cancel</button>
        <button class="primary" ?disabled=${this.plan.weekdays.length === 0}>Set dates</button>
      </div>
    `;
  }

  #renderMonth(planned: Dates): TemplateResult {
    const { weekdays } = this.plan;
    const toggle = (weekday: number): void => {
      const others = weekdays.filter((other) => other !== weekday);
      this.plan = { ...this.plan, weekdays: weekdays.includes(weekday) ? others : [...others, weekday] };
    };
    const heads = WEEKDAYS.map(
      (name, weekday) =>
        html`<th scope="col">
          <label class="check">
            <input
              type="checkbox"
              aria-label=${name}
              .checked=${live(weekdays.includes(weekday))}
              @change=${() => toggle(weekday)}
            />
            ${name.slice(0, 3)}
          </label>
        </th>`,
    );
    const cell = (day?: string): TemplateResult => html`<td>${day ? this.#renderDay(day, planned) : nothing}</td>`;
    return html`<table aria-labelledby="month">
      <thead>
        <tr>
          ${heads}
        </tr>
      </thead>
      <tbody>
        ${weeksOf(this.month).map(
          (week) =>
            html`<tr>
              ${week.map(cell)}
            </tr>`,
        )}
      </tbody>
    </table>`;
  }

  /** Not a tab stop: the First day field does the same by keyboard. */
  #renderDay(day: string, planned: Dates): TemplateResult {
    const index = planned.indexOf(day);
    const puzzle = this.#puzzles[index] as PuzzleRecord | undefined;
    const level = puzzle && this.#ratings.value.ratings.get(puzzle.board.code)?.level;
    return html`<button
      type="button"
      tabindex="-1"
      class="day ${puzzle ? 'taken' : ''} ${day === this.plan.from ? 'first' : ''}"
      data-level=${level ?? nothing}
      title="Start on this day"
      @click=${() => (this.plan = { ...this.plan, from: day })}
    >
      <span>${Number(day.slice(8))}</span>
      ${puzzle ? html`<b class="name">${nameOf(puzzle)}</b><b class="number">#${index + 1}</b>` : nothing}
    </button>`;
  }

  #onFirstDay({ target }: Event): void {
    const { value } = target as HTMLInputElement;
    if (!isDate(value)) return;
    this.plan = { ...this.plan, from: value };
    this.month = value;
  }

  protected submit(): void {
    this.#date(this.#planned, 'Set the dates.');
  }

  #date(dates: Dates, text: string): void {
    const changes = this.#puzzles.map((puzzle, index) => updating(puzzle, { date: dates[index] }));
    applyUndoably(this.library.value, this.messages.value, text, changes);
    this.close();
  }
}
