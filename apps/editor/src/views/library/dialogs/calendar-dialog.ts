import { dayOf, isDate } from '@hashi-kit/engine/internal/formats';
import { counted } from '@hashi-kit/engine/internal/text';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ChevronLeft, ChevronRight, Sparkles } from 'lucide';
import { dating } from '../../../model/library/arranging.ts';
import { ratingsContext } from '../../../model/library/rating-store.ts';
import {
  addMonths,
  type Dating,
  formatDay,
  nextDating,
  schedule,
  sortedDates,
  WEEKDAYS,
  weeksOf,
} from '../../../model/library/schedule.ts';
import { applyUndoably } from '../../../model/library/undoable.ts';
import { nameOf, type PuzzleRecord } from '../../../storage/records.ts';
import { closeDialog } from '../../../ui/dialog.ts';
import { checkField } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icon.ts';
import { StoreConsumer } from '../../../ui/store-consumer.ts';
import { LibraryDialog } from './library-dialog.ts';

type Dates = readonly (string | undefined)[];

/**
 * The chosen collection's calendar, and a way to date its puzzles. Dates that are only proposed are drawn as such.
 * @fires fill - Asks for new puzzles for the empty days, with the first day and the weekdays as its detail.
 */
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
    button.day.proposed,
    .key.proposed {
      border: 1px dashed var(--tone, var(--muted));
      background: none;
    }
    .proposed b {
      font-style: italic;
      font-weight: 450;
    }
    [role='status'] {
      gap: 4px;
    }
    .key {
      flex: none;
      width: 22px;
      height: 14px;
      border-radius: 4px;
      background: var(--good-wash);
    }
    .today span {
      color: var(--accent);
      font-weight: 700;
      text-decoration: underline;
    }
    .day b {
      overflow: hidden;
      color: var(--tone, var(--ink));
      font-weight: 600;
      text-overflow: ellipsis;
    }
    .fill {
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
  @state() private plan: Dating = { from: '', weekdays: [0, 1, 2, 3, 4, 5, 6], keep: false };
  /** A day in the month that is shown. */
  @state() private month = '';

  get #puzzles(): readonly PuzzleRecord[] {
    return this.contents.puzzles;
  }

  get #planned(): Dates {
    return schedule(
      this.#puzzles.map(({ date }) => date),
      this.plan,
    );
  }

  open(): void {
    const today = dayOf(new Date());
    const dates = sortedDates(this.#puzzles);
    this.plan = nextDating(this.contents, today);
    const isAllDated = dates.length > 0 && dates.length === this.#puzzles.length;
    // With nothing to propose, the calendar opens on the part of the run that is nearest to today.
    this.month = isAllDated ? [dates[0], today, dates[dates.length - 1]].sort()[1] : this.plan.from;
    void this.show();
  }

  protected renderFields(): TemplateResult {
    const planned = this.#planned;
    const dates = sortedDates(this.#puzzles);
    const proposed = planned
      .filter((date, index): date is string => !!date && date !== this.#puzzles[index].date)
      .sort();
    const isDated = dates.length > 0;
    const past = proposed.filter((date) => date < dayOf(new Date())).length;
    const keep = (keep: boolean): void => {
      const from = keep ? nextDating(this.contents, dayOf(new Date())).from : dates[0];
      this.plan = { ...this.plan, keep, from };
      this.month = from;
    };
    const fill = (): void => {
      this.close();
      this.dispatchEvent(new CustomEvent('fill', { detail: this.plan }));
    };
    const turn = (months: number): void => void (this.month = addMonths(this.month, months));
    return html`
      <div class="row wrap settings">
        <label class="field">
          First day
          <input
            type="date"
            required
            autofocus
            min="1900-01-01"
            max="9000-01-01"
            .value=${this.plan.from}
            @input=${this.#onFirstDay}
          />
        </label>
        ${isDated ? checkField('Keep dates already set', this.plan.keep, keep) : nothing}
        <span class="grow"></span>
        <div class="row">
          <button type="button" class="quiet square" data-repeats aria-label="Previous month" @click=${() => turn(-1)}>
            ${icon(ChevronLeft)}
          </button>
          <h3 id="month" aria-live="polite">${formatDay(this.month, { month: 'long', year: 'numeric' })}</h3>
          <button type="button" class="quiet square" data-repeats aria-label="Next month" @click=${() => turn(1)}>
            ${icon(ChevronRight)}
          </button>
        </div>
      </div>
      ${this.#renderMonth(planned)}
      <div class="stack small" role="status">
        <p class="row"><span class="key"></span>${isDated ? `Set: ${span(dates)}.` : 'No dates are set yet.'}</p>
        <p class="row"><span class="key proposed"></span>${this.#describeProposal(proposed)}</p>
      </div>
      ${past > 0 ? html`<p class="notice warn">${counted(past, 'puzzle')} would be dated in the past, and go straight into the archive.</p>` : nothing}
      <div class="actions">
        <button type="button" class="fill" @click=${fill}>${icon(Sparkles)} Fill with new puzzles…</button>
        <button
          type="button"
          class="quiet danger"
          ?hidden=${!isDated}
          @click=${() => this.#date([], 'clearing the dates', 'Cleared the dates.')}
        >
          Clear dates
        </button>
        <button type="button" @click=${closeDialog}>Cancel</button>
        <button class="primary" ?disabled=${this.plan.weekdays.length === 0}>Set dates</button>
      </div>
    `;
  }

  #describeProposal(proposed: readonly string[]): string {
    if (this.plan.weekdays.length === 0) return 'Tick at least one day of the week.';
    if (proposed.length > 0) return `Proposed: ${span(proposed)}. Not set yet.`;
    if (this.#puzzles.length === 0) return 'There are no puzzles to date yet.';
    return this.plan.keep
      ? 'Every puzzle has its date. To move the run, untick “Keep dates already set”.'
      : 'No date would change.';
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
    const isProposed = puzzle && puzzle.date !== day;
    const level = puzzle && this.#ratings.value.ratings.get(puzzle.board.code)?.level;
    return html`<button
      type="button"
      tabindex="-1"
      class="day ${puzzle ? 'taken' : ''} ${isProposed ? 'proposed' : ''} ${day === dayOf(new Date()) ? 'today' : ''}"
      data-level=${level ?? nothing}
      title="${isProposed ? 'Proposed. ' : ''}Start on this day"
      @click=${() => (this.plan = { ...this.plan, from: day })}
    >
      <span>${Number(day.slice(8))}</span>
      ${puzzle ? html`<b class="name">${nameOf(puzzle)}</b><b class="number">#${index + 1}</b>` : nothing}
    </button>`;
  }

  #onFirstDay({ target }: Event): void {
    const { value, validity } = target as HTMLInputElement;
    if (!isDate(value) || !validity.valid) return;
    this.plan = { ...this.plan, from: value };
    this.month = value;
  }

  protected submit(): void {
    this.#date(this.#planned, 'setting the dates', 'Set the dates.');
  }

  #date(dates: Dates, label: string, done: string): void {
    const changes = dating(this.contents, dates, this.plan.weekdays);
    applyUndoably(this.library.value, this.messages.value, { label, done, changes });
    this.close();
  }
}

function span(dates: readonly string[]): string {
  const [first, last] = [dates[0], dates[dates.length - 1]].map((date) => formatDay(date));
  return `${counted(dates.length, 'puzzle')}, ${dates.length === 1 ? `on ${first}` : `from ${first} to ${last}`}`;
}
