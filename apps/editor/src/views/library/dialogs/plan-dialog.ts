import {
  addDays,
  type Dated,
  type DayPlan,
  type Labels,
  nextFreeDay,
  type Plan,
  refusePlan,
  requestFor,
} from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import { LIMITS } from '@hashi-kit/engine/rules';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { nextNumber, renaming } from '../../../model/library/arranging.ts';
import { describeSpan, WEEKDAYS } from '../../../model/library/schedule.ts';
import { daysToFill, fill, storePlan } from '../../../model/library/series-actions.ts';
import { surveyOf, todayOf } from '../../../model/library/series.ts';
import { applyUndoably } from '../../../model/library/undoable.ts';
import { dateField } from '../../../ui/date-field.ts';
import { checkField, selectField } from '../../../ui/fields.ts';
import { levelChoices } from '../../../ui/levels.ts';
import { sizeChoices, STYLE_CHOICES } from '../../../ui/puzzle-choices.ts';
import { GeneratingDialog } from './generating-dialog.ts';
import { typed } from './library-dialog.ts';

/** Newspapers start the week gently and end it hard, and keep to one size so that the panel has one height. */
const FIRST_PLAN: Plan = {
  week: (['easy', 'easy', 'normal', 'normal', 'hard', 'crazy', 'hard'] as const).map((level) => ({
    level,
    width: 9,
    height: 9,
  })),
  style: 'print',
};
/** How far a run is extended at a time, unless the user says otherwise. */
export const USUAL_PERIOD_DAYS = 28;

/** A series' plan for the week, and the filling of its empty days by that plan up to a date. */
@customElement('library-plan-dialog')
export class PlanDialog extends GeneratingDialog {
  static override styles = css`
    .pair,
    .weekday {
      display: grid;
      grid-template-columns: 64px minmax(0, 1fr) minmax(0, 1fr);
      align-items: start;
      gap: 8px;
    }
    .pair {
      grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    }
    /* On a short screen the form scrolls behind its buttons. */
    .actions {
      position: sticky;
      bottom: -24px;
      margin-bottom: -24px;
      padding-block: 8px 16px;
      background: var(--surface);
    }
    .week {
      gap: 4px;
    }
    .weekday .check {
      min-height: var(--control);
    }
    /* The columns have headings, so the labels are only for screen readers. */
    .weekday .field {
      gap: 0;
      font-size: 0;
    }
  `;

  protected readonly heading = 'Plan and fill';
  @state() private plan = FIRST_PLAN;
  @state() private from = '';
  @state() private until = '';
  /** What a weekday had before it was unticked. */
  #unticked = new Map<number, DayPlan>();

  open(plan: Plan | undefined): void {
    const { collection, puzzles } = this.contents;
    this.plan = plan ?? FIRST_PLAN;
    this.from = nextFreeDay(puzzles, todayOf(collection));
    this.until = addDays(this.from, USUAL_PERIOD_DAYS - 1);
    this.#unticked.clear();
    void this.show();
  }

  get #isNew(): boolean {
    return surveyOf(this.contents).days.length === 0;
  }

  get #days(): Dated<Labels>[] {
    const { plan, from } = this;
    // Enough to tell that a period is over the limit. Counting on to the year 9000 would hold up the page.
    const until = [this.until, addDays(from, 7 * (LIMITS.bookPuzzles + 1))].sort()[0];
    return refusePlan(plan) ? [] : daysToFill(this.contents, plan, { from, until });
  }

  protected renderFields(): TemplateResult {
    const { plan, contents } = this;
    // The form is drawn again for each puzzle that is made.
    const days = this.generation.isRunning ? [] : this.#days;
    const refusal = refusePlan(plan);
    const isTooMany = days.length > LIMITS.bookPuzzles;
    const summary =
      refusal?.ok === false
        ? refusal.error.message
        : isTooMany
          ? `That is over the limit of ${LIMITS.bookPuzzles} puzzles at a time.`
          : days.length === 0
            ? 'No day of this period is both ticked and empty.'
            : `${counted(days.length, 'new puzzle')}, ${describeSpan(days)}. Days that have a puzzle keep it.`;
    const zones = [...new Set([undefined, 'UTC', ...Intl.supportedValuesOf('timeZone'), plan.timezone])].map(
      (value) => ({
        value,
        label: value?.replaceAll('_', ' ') ?? 'Each reader’s own',
      }),
    );
    const naming = html`<div class="pair">
      <label class="field"
        >Title <input name="title" required value=${contents.collection.title} autocomplete="off"
      /></label>
      <label class="field"
        >First number
        <input
          name="first"
          type="number"
          min="0"
          max="999999"
          required
          value=${contents.puzzles.length > 0 ? nextNumber(contents.puzzles) : 1}
      /></label>
    </div>`;
    const range = { required: true, max: '9000-01-01' };
    const moveStart = (from: string): void => {
      if (this.#isNew && this.until === addDays(this.from, USUAL_PERIOD_DAYS - 1))
        this.until = addDays(from, USUAL_PERIOD_DAYS - 1);
      this.from = from;
    };
    return html`<fieldset class="stack" ?disabled=${this.generation.isRunning}>
        ${this.#isNew ? naming : nothing}
        <div class="week stack">
          <div class="weekday muted small" aria-hidden="true"><span>Day</span><span>Level</span><span>Size</span></div>
          ${WEEKDAYS.map((name, weekday) => this.#renderWeekday(name, weekday))}
        </div>
        <div class="pair">
          ${selectField('Style', STYLE_CHOICES, plan.style ?? 'game', (style) => (this.plan = { ...plan, style }))}
          ${selectField('Time zone', zones, plan.timezone, (timezone) => (this.plan = { ...plan, timezone }))}
        </div>
        <div class="pair">
          ${dateField(this.#isNew ? 'First day' : 'From', this.from, (from) => moveStart(from!), range)}
          ${dateField('Until', this.until, (until) => (this.until = until!), range)}
        </div>
      </fieldset>
      <p class="muted" role="status">${this.generation.isRunning ? 'Making the puzzles…' : summary}</p>
      ${this.renderFooter(
        html`<button type="button" ?disabled=${!!refusal} @click=${this.#saveOnly}>Save the plan only</button>
          <button class="primary" ?disabled=${isTooMany || days.length === 0}>Fill the days</button>`,
      )}`;
  }

  #renderWeekday(name: string, weekday: number): TemplateResult {
    const { week, ladder = 'standard' } = this.plan;
    const day = week[weekday];
    const change = (changed: DayPlan | null): void => {
      this.plan = { ...this.plan, week: week.map((each, at) => (at === weekday ? changed : each)) };
    };
    const tick = (isOn: boolean): void => {
      if (day) this.#unticked.set(weekday, day);
      change(isOn ? (this.#unticked.get(weekday) ?? week.find(Boolean) ?? { level: 'easy' }) : null);
    };
    const fields = ({ level, width, height }: DayPlan): TemplateResult => {
      const size = width ? `${width}x${height ?? width}` : undefined;
      const resize = (chosen?: string): void => {
        const [width, height] = chosen?.split('x').map(Number) ?? [];
        change({ level, width, height });
      };
      return html`${selectField('Level', levelChoices(ladder), level, (level) => change({ level, width, height }))}
      ${selectField('Size', sizeChoices(size), size, resize)}`;
    };
    return html`<div class="weekday" role="group" aria-label=${name}>
      ${checkField(name.slice(0, 3), !!day, tick)} ${day ? fields(day) : nothing}
    </div>`;
  }

  #saveOnly(): void {
    this.#rename(new FormData(this.renderRoot.querySelector('form')!));
    applyUndoably(this.library.value, this.messages.value, storePlan(this.contents, this.plan));
    this.close();
  }

  #rename(form: FormData): void {
    const { collection } = this.contents;
    const title = typed(form, 'title');
    if (title && title !== collection.title)
      this.library.value.history.perform(`renaming ${collection.title}`, [
        renaming(collection, title, collection.title),
      ]);
  }

  protected async submit(form: FormData): Promise<void> {
    const { plan, generation } = this;
    if (generation.isRunning) return;
    const [library, { id }] = [this.library.value, this.contents.collection];
    const first = typed(form, 'first');
    const days = this.#days.map((day, index) => (first ? { ...day, name: `No. ${Number(first) + index}` } : day));
    this.#rename(form);
    const made = await generation.run(
      library,
      days.map(({ date }) => requestFor(plan, date)),
    );
    // Another tab may have changed or deleted the collection meanwhile.
    if (made.length > 0) applyUndoably(library, this.messages.value, fill(library.contentsOf(id), plan, days, made));
    if (!generation.fault) this.close();
  }
}
