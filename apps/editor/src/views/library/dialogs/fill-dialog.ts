import type { StandardLevel } from '@hashi-kit/engine/deduce';
import { dayOf, isDate } from '@hashi-kit/engine/internal/formats';
import { counted } from '@hashi-kit/engine/internal/text';
import { LIMITS } from '@hashi-kit/engine/rules';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import {
  addDays,
  type Dating,
  emptyDays,
  formatDay,
  nextDating,
  sortedDates,
  weekdayOf,
  WEEKDAYS,
} from '../../../model/library/schedule.ts';
import type { WeekdayPlan } from '../../../storage/records.ts';
import { checkField, selectField } from '../../../ui/fields.ts';
import { levelChoices } from '../../../ui/levels.ts';
import { sizeChoices, STYLE_CHOICES } from '../../../ui/puzzle-choices.ts';
import { GeneratingDialog } from './generating-dialog.ts';

/** Newspapers start the week gently and end it hard. */
const FIRST_PLAN = (['easy', 'easy', 'normal', 'normal', 'hard', 'crazy', 'hard'] as const).map(
  (level): WeekdayPlan => ({ level }),
);
const FIRST_PERIOD_DAYS = 28;

/** Generates a puzzle for each empty day of a period, at the level and size that its weekday is planned to have. */
@customElement('library-fill-dialog')
export class FillDialog extends GeneratingDialog {
  static override styles = css`
    .period,
    .weekday {
      display: grid;
      grid-template-columns: 64px minmax(0, 1fr) minmax(0, 1fr);
      align-items: end;
      gap: 8px;
    }
    .period {
      grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    }
    .week {
      gap: 4px;
    }
    .weekday .check {
      min-height: var(--control);
    }
    .off .field {
      visibility: hidden;
    }
    /* The columns have headings, so the labels are only for screen readers. */
    .weekday .field {
      gap: 0;
      font-size: 0;
    }
  `;

  protected readonly heading = 'Fill the calendar';
  @state() private dating!: Dating;
  @state() private until = '';
  @state() private plan: readonly WeekdayPlan[] = FIRST_PLAN;
  @state() private puzzleStyle = STYLE_CHOICES[0].value;

  /** `from` and `weekdays` are those that the Dates dialog showed, if that is where the user comes from. */
  open(dating: Dating = nextDating(this.contents, dayOf(new Date()))): void {
    const { schedule } = this.contents.collection;
    this.dating = dating;
    this.until = addDays(dating.from, FIRST_PERIOD_DAYS - 1);
    this.plan = schedule?.plan ?? FIRST_PLAN;
    this.puzzleStyle = schedule?.style ?? STYLE_CHOICES[0].value;
    this.fault = undefined;
    void this.show();
  }

  get #days(): string[] {
    // Enough to tell that a period is over the limit. Counting on to the year 9000 would hold up the page.
    const furthest = addDays(this.dating.from, 7 * (LIMITS.bookPuzzles + 1));
    return emptyDays(sortedDates(this.contents.puzzles), this.dating, this.until < furthest ? this.until : furthest);
  }

  protected renderFields(): TemplateResult {
    const days = this.#days;
    const isTooMany = days.length > LIMITS.bookPuzzles;
    const day = (label: string, value: string, change: (day: string) => void): TemplateResult => {
      const onInput = ({ target }: { target: HTMLInputElement }): unknown =>
        isDate(target.value) && target.validity.valid && change(target.value);
      return html`<label class="field"
        >${label}<input type="date" required min="1900-01-01" max="9000-01-01" value=${value} @input=${onInput}
      /></label>`;
    };
    const summary = isTooMany
      ? `That is over the limit of ${LIMITS.bookPuzzles} puzzles at a time.`
      : days.length === 0
        ? 'No day of this period is both ticked and empty.'
        : `${counted(days.length, 'new puzzle')}, from ${formatDay(days[0])} to ${formatDay(days[days.length - 1])}. Days that have a puzzle keep it.`;
    return html`<fieldset class="stack" ?disabled=${!!this.progress}>
        <div class="period">
          ${day('From', this.dating.from, (from) => (this.dating = { ...this.dating, from }))}
          ${day('Until', this.until, (until) => (this.until = until))}
          ${selectField('Style', STYLE_CHOICES, this.puzzleStyle, (style) => (this.puzzleStyle = style))}
        </div>
        <div class="week stack">
          <div class="weekday muted small" aria-hidden="true"><span>Day</span><span>Level</span><span>Size</span></div>
          ${WEEKDAYS.map((name, weekday) => this.#renderWeekday(name, weekday))}
        </div>
      </fieldset>
      <p class="muted" role="status">${summary}</p>
      ${this.renderFooter('Generate', isTooMany || days.length === 0)}`;
  }

  #renderWeekday(name: string, weekday: number): TemplateResult {
    const { weekdays } = this.dating;
    const { level, width, height } = this.plan[weekday];
    const size = width && height ? `${width}x${height}` : undefined;
    const change = (fields: Partial<WeekdayPlan>): void => {
      this.plan = this.plan.map((each, at) => (at === weekday ? { ...each, ...fields } : each));
    };
    const resize = (chosen?: string): void => {
      const [width, height] = chosen?.split('x').map(Number) ?? [];
      change({ width, height });
    };
    const tick = (isOn: boolean): void => {
      this.dating = {
        ...this.dating,
        weekdays: isOn ? [...weekdays, weekday].sort() : weekdays.filter((other) => other !== weekday),
      };
    };
    return html`<div class="weekday ${weekdays.includes(weekday) ? '' : 'off'}" role="group" aria-label=${name}>
      ${checkField(name.slice(0, 3), weekdays.includes(weekday), tick)}
      ${selectField('Level', levelChoices('standard'), level, (level) => change({ level: level as StandardLevel }))}
      ${selectField('Size', sizeChoices(size), size, resize)}
    </div>`;
  }

  protected submit(): void {
    const { plan, puzzleStyle: style } = this;
    const days = this.#days;
    void this.generate({
      wanted: days.map((day) => ({ ...plan[weekdayOf(day)], style })),
      labelsOf: (index) => ({ date: days[index] }),
      fields: { schedule: { weekdays: this.dating.weekdays, plan, style } },
    });
  }
}
