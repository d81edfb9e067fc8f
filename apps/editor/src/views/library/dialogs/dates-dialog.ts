import { datedOf, rhythmOf, withPlan } from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { findPlan } from '../../../model/library/rating-store.ts';
import { describeSpan, WEEKDAYS } from '../../../model/library/schedule.ts';
import { move } from '../../../model/library/series-actions.ts';
import { planOf, seriesOf, storing, surveyOf, todayOf } from '../../../model/library/series.ts';
import { applyUndoably } from '../../../model/library/undoable.ts';
import { dateField } from '../../../ui/date-field.ts';
import { closeDialog } from '../../../ui/dialog.ts';
import { checkField } from '../../../ui/fields.ts';
import { LibraryDialog } from './library-dialog.ts';

/** Gives a list its dates, in its order, or moves a run to another first day. */
@customElement('library-dates-dialog')
export class DatesDialog extends LibraryDialog {
  static override styles = css`
    fieldset .row {
      gap: 8px 14px;
    }
  `;

  protected heading = '';
  @state() private from = '';
  /** Only for a list that has no dates. A run keeps its own. */
  @state() private weekdays?: readonly number[];

  open(): void {
    const { contents } = this;
    const first = surveyOf(contents).days.at(0)?.date;
    this.heading = first ? 'Move the run' : 'Give the puzzles dates';
    this.from = first ?? todayOf(contents.collection);
    this.weekdays = first
      ? undefined
      : (contents.collection.schedule?.weekdays ?? rhythmOf(seriesOf(contents)).weekdays);
    void this.show();
  }

  protected renderFields(): TemplateResult {
    const { weekdays, contents } = this;
    const moved = weekdays?.length === 0 ? undefined : move(contents, this.from, weekdays);
    const days = moved?.ok ? datedOf(moved.value.series.entries) : [];
    const today = todayOf(contents.collection);
    const published = new Set(contents.puzzles.flatMap(({ id, date }) => (date && date <= today ? id : [])));
    const early = days.filter(({ id, date }) => date < today && !published.has(id)).length;
    const summary = !moved
      ? 'Tick at least one day of the week.'
      : moved.ok
        ? `${counted(days.length, 'puzzle')}, ${describeSpan(days)}.`
        : moved.error.message;
    return html`
      ${dateField('First day', this.from, (from) => (this.from = from!), { required: true, autofocus: true })}
      ${weekdays ? this.#renderWeekdays(weekdays) : html`<p class="muted">The puzzles keep their order and their numbers. Move by whole weeks, and they keep their weekdays too.</p>`}
      <p role="status">${summary}</p>
      ${early > 0 ? html`<p class="notice warn">${counted(early, 'puzzle')} would be dated in the past, and go straight into the archive.</p>` : nothing}
      <div class="actions">
        <button type="button" @click=${closeDialog}>Cancel</button>
        <button class="primary" ?disabled=${!moved?.ok}>Set dates</button>
      </div>
    `;
  }

  #renderWeekdays(weekdays: readonly number[]): TemplateResult {
    const tick = (weekday: number) => (isOn: boolean) =>
      (this.weekdays = isOn ? [...weekdays, weekday].sort() : weekdays.filter((other) => other !== weekday));
    return html`<fieldset>
      <legend class="field">Days that get a puzzle</legend>
      <div class="row wrap">
        ${WEEKDAYS.map((name, weekday) => checkField(name, weekdays.includes(weekday), tick(weekday)))}
      </div>
    </fieldset>`;
  }

  protected async submit(): Promise<void> {
    const { weekdays, contents } = this;
    const moved = move(contents, this.from, weekdays);
    if (!moved.ok) return;
    this.close();
    let { changes, series } = moved.value;
    // The plan is where the chosen weekdays are kept. Its levels are those of the puzzles that now fall on them.
    const plan = weekdays && (planOf(contents.collection) ?? (await findPlan(series.entries)));
    if (plan) {
      const week = plan.week.map((day, weekday) =>
        weekdays.includes(weekday) ? (day ?? plan.week.find(Boolean)!) : null,
      );
      series = { ...series, extra: withPlan({ ...series, entries: [] }, { ...plan, week }).extra };
      changes = storing(contents, series);
    }
    applyUndoably(this.library.value, this.messages.value, { ...moved.value, changes });
  }
}
