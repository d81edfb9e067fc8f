import {
  addDays,
  type Dated,
  isWithdrawn,
  type Labels,
  nextFreeDay,
  type Plan,
  requestFor,
} from '@hashi-kit/engine/internal/schedule';
import { isDate } from '@hashi-kit/engine/internal/formats';
import { counted } from '@hashi-kit/engine/internal/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { CalendarDays, CalendarPlus, ChevronDown, ChevronLeft, ChevronRight, CircleAlert, TriangleAlert } from 'lucide';
import { messagesContext } from '../../../model/app/message-store.ts';
import { navigationContext, type View } from '../../../model/app/navigation-store.ts';
import { documentContext } from '../../../model/draft/document-store.ts';
import { draftOf } from '../../../model/draft/draft.ts';
import type { CollectionContents } from '../../../model/library/contents.ts';
import { type Day, Days } from '../../../model/library/day-states.ts';
import { draftIn, newPuzzle } from '../../../model/library/drafts.ts';
import { libraryContext } from '../../../model/library/library-store.ts';
import { findPlan, ratingsContext } from '../../../model/library/rating-store.ts';
import {
  addMonths,
  describeSpan,
  describeWeek,
  formatDay,
  listDays,
  weeksOf,
} from '../../../model/library/schedule.ts';
import {
  clear,
  clearDates,
  dateSpares,
  daysToFill,
  fill,
  replace,
  swap,
} from '../../../model/library/series-actions.ts';
import { endWarning, planOf, surveyOf, todayOf } from '../../../model/library/series.ts';
import { type Action, applyUndoably, settleClashes, travel } from '../../../model/library/undoable.ts';
import { recall, remember } from '../../../storage/web-storage.ts';
import '../../../ui/history-buttons.ts';
import type { HistoryWay } from '../../../ui/history-buttons.ts';
import { icon } from '../../../ui/icon.ts';
import { menu, menuStyles } from '../../../ui/menu.ts';
import { consumeStores } from '../../../ui/store-consumer.ts';
import { EditorElement } from '../../../ui/styles.ts';
import '../dialogs/dates-dialog.ts';
import type { DatesDialog } from '../dialogs/dates-dialog.ts';
import '../dialogs/plan-dialog.ts';
import { type PlanDialog, USUAL_PERIOD_DAYS } from '../dialogs/plan-dialog.ts';
import '../dialogs/special-dialog.ts';
import type { SpecialDialog } from '../dialogs/special-dialog.ts';
import { Generation } from '../generation.ts';
import { pictureStyles } from '../picture.ts';
import { calendarStyles } from './calendar-styles.ts';
import { type DayActions, dayPanel, dayPanelStyles } from './day-panel.ts';
import { monthStyles, monthTable } from './month.ts';

const CHOSEN_DAY = 'calendar-day';

/** The calendar comes back to its day after a reload, or a look at the list. */
function lastDayChosen(collection: string): string | undefined {
  const day = (recall(CHOSEN_DAY, 'sessionStorage') as Record<string, unknown> | undefined)?.[collection];
  return typeof day === 'string' && isDate(day) ? day : undefined;
}

/** A collection as a calendar: how its run stands, a month of its days, and the chosen day. */
@customElement('library-series-calendar')
export class SeriesCalendar extends EditorElement {
  static override styles = [menuStyles, pictureStyles, monthStyles, dayPanelStyles, calendarStyles];

  @property({ attribute: false }) contents!: CollectionContents;

  readonly #stores = consumeStores(this, {
    library: libraryContext,
    messages: messagesContext,
    ratings: ratingsContext,
    document: documentContext,
    navigation: navigationContext,
  });
  readonly #generation = new Generation(this);
  /** The day that has the keyboard, whose month is shown. It is the chosen day too, except during a swap. */
  @state() private cursor = '';
  /** The day that is waiting for another to be swapped with. */
  @state() private swapping?: string;
  /** For a run that holds no plan, the one that its last weeks keep to. */
  @state() private foundPlan?: Plan;
  #finding?: Promise<Plan | undefined>;
  #seen?: CollectionContents;
  @query('library-plan-dialog') private planDialog!: PlanDialog;
  @query('library-dates-dialog') private datesDialog!: DatesDialog;
  @query('library-special-dialog') private specialDialog!: SpecialDialog;

  async editPlan(): Promise<void> {
    await this.updateComplete;
    this.planDialog.open(await this.#finding);
  }

  /** The first drawing is a task of its own. With the view round it, a long run would hold up the page. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await new Promise((resolve) => setTimeout(resolve));
    await super.scheduleUpdate();
  }

  override willUpdate(): void {
    const { contents } = this;
    if (contents === this.#seen) return;
    const { days } = surveyOf(contents);
    if (!this.#seen) this.cursor = lastDayChosen(contents.collection.id) ?? '';
    // It opens on the day of the run that is nearest to today, and follows a run that starts or moves.
    if (days.length > 0 && (!this.#seen || !surveyOf(this.#seen).byDate.has(days[0].date)) && !this.#isInRun(days))
      this.cursor = [days[0].date, todayOf(contents.collection), days[days.length - 1].date].sort()[1];
    this.#seen = contents;
    const stored = planOf(contents.collection);
    const finding = (this.#finding = stored || days.length === 0 ? Promise.resolve(stored) : findPlan(days));
    void finding.then((plan) => finding === this.#finding && (this.foundPlan = plan));
  }

  override updated(): void {
    remember(CHOSEN_DAY, { [this.contents.collection.id]: this.cursor }, 'sessionStorage');
  }

  #isInRun(days: readonly Dated<Labels>[]): boolean {
    return this.cursor >= days[0].date && this.cursor <= days[days.length - 1].date;
  }

  override render(): TemplateResult {
    const { library, messages } = this.#stores;
    const history = html`<editor-history-buttons
      .undo=${library.history.undoLabel}
      .redo=${library.history.redoLabel}
      @travel=${({ detail }: CustomEvent<HistoryWay>) => travel(library, messages, detail)}
    ></editor-history-buttons>`;
    const isDated = surveyOf(this.contents).days.length > 0;
    return html`<div class="tools row wrap">
        ${isDated ? this.#generation.render(this.#renderTools()) : nothing}${history}
      </div>
      ${isDated ? this.#renderRun() : this.#renderStart()}
      <library-plan-dialog></library-plan-dialog>
      <library-dates-dialog></library-dates-dialog>
      <library-special-dialog></library-special-dialog>`;
  }

  #renderStart(): TemplateResult {
    const { length } = this.contents.puzzles;
    return html`<div class="start stack">
      ${icon(CalendarDays)}
      <h3>No dates yet</h3>
      <p class="muted">With a date for each puzzle, this collection is a daily series for a paper or a site.</p>
      <button class="primary" ?hidden=${length === 0} @click=${() => this.datesDialog.open()}>
        Give the puzzles dates…
      </button>
      <button class=${length === 0 ? 'primary' : ''} @click=${this.editPlan}>Plan and fill with new puzzles…</button>
    </div>`;
  }

  #renderTools(): TemplateResult {
    const { contents } = this;
    const spares = surveyOf(contents).spares.filter((spare) => !isWithdrawn(spare));
    const from = nextFreeDay(surveyOf(contents).days.slice(-1), todayOf(contents.collection));
    const extend = (): Promise<void> =>
      this.#fill((plan) => daysToFill(contents, plan, { until: addDays(from, USUAL_PERIOD_DAYS - 1) }));
    const useSpares = (): void =>
      this.#do(
        dateSpares(contents, spares, daysToFill(contents, undefined, { until: addDays(from, 7 * spares.length) })),
      );
    return html`<button class="primary" @click=${extend}>${icon(CalendarPlus)} Add four weeks</button>
      <button @click=${this.editPlan}>Plan and fill…</button>
      ${menu('Dates', html`Dates ${icon(ChevronDown)}`, [
        { label: 'Move the run…', run: () => this.datesDialog.open() },
        {
          label: `Put ${spares.length > 0 ? counted(spares.length, 'spare') : 'spares'} on the next empty days`,
          disabled: spares.length === 0,
          run: useSpares,
        },
        { label: 'Clear all dates', run: () => this.#do(clearDates(contents)) },
      ])}`;
  }

  #renderRun(): TemplateResult {
    const { contents, cursor, swapping } = this;
    const { ratings, keys } = this.#stores.ratings;
    const { days: run, byDate, spares } = surveyOf(contents);
    const today = todayOf(contents.collection);
    ratings.wantFirst(weeksOf(cursor).flatMap((week) => week.flatMap((date) => byDate.get(date!)?.board.code ?? [])));
    const days = new Days(contents, {
      today,
      ratingOf: ({ board }) => ratings.get(board.code),
      keyOf: ({ board }) => keys.get(board.code) ?? board.code,
    });
    const stored = planOf(contents.collection);
    const plan = stored ?? this.foundPlan;
    const chosen = days.at(swapping ?? cursor);
    const turn = (label: string, months: number): TemplateResult =>
      html`<button
        class="quiet square"
        data-repeats
        aria-label=${label}
        @click=${() => (this.cursor = addMonths(cursor, months))}
      >
        ${icon(months < 0 ? ChevronLeft : ChevronRight)}
      </button>`;
    const press = (date: string): void => void this.#press(date);
    return html`<div
      class="run"
      @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && (this.swapping = undefined)}
    >
      <div class="standing stack">
        <p>
          <b
            >${counted(run.length, 'puzzle')},
            ${describeSpan(run)}${spares.length > 0 ? `, and ${counted(spares.length, 'spare')}` : ''}.</b
          >
          <span class="muted"
            >${plan && `${stored ? 'The plan' : 'The plan, going by the last weeks'}: ${describeWeek(plan.week)}.`}</span
          >
        </p>
        ${this.#renderFaults(days)}
      </div>
      <div>
        <div class="row turning">
          ${turn('Previous month', -1)}
          <h3 id="month" aria-live="polite">${formatDay(cursor, { month: 'long', year: 'numeric' })}</h3>
          ${turn('Next month', 1)}
          <span class="grow"></span>
          <button class="quiet" @click=${() => (this.cursor = today)}>Today</button>
          <button class="quiet" @click=${() => (this.cursor = run[run.length - 1].date)}>Last day</button>
        </div>
        ${monthTable({ days, cursor, chosen: chosen.date, today, press, moveTo: (date) => void this.#focus(date) })}
      </div>
      <section class="panel stack" aria-label="The chosen day">
        ${
          swapping
            ? html`<p class="notice" role="status">
                  Now press the day to swap with ${formatDay(swapping)}. The numbers stay with their days.
                </p>
                <button @click=${() => ([this.cursor, this.swapping] = [swapping, undefined])}>Cancel the swap</button>`
            : dayPanel(chosen, plan, this.#actionsOn(chosen))
        }
      </section>
    </div>`;
  }

  /** Each fault of the run, with the button that mends it or leads to it. */
  #renderFaults({ unsound, repeats, misnumbered }: Days): unknown {
    const { contents } = this;
    const { clashes, holes } = surveyOf(contents);
    const open = holes.filter(({ author }) => !author);
    const fault = (dates: readonly string[], words: string, remedy?: TemplateResult): unknown =>
      dates.length > 0
        ? html`<div class="notice bad">
            ${icon(CircleAlert)}<span class="grow">${words} ${listDays(dates)}.</span>
            <button @click=${() => this.#focus(dates.find((date) => date > this.cursor) ?? dates[0])}>Show</button
            >${remedy}
          </div>`
        : nothing;
    const datesOf = (days: readonly { readonly date: string }[]): string[] => days.map(({ date }) => date);
    const ending = endWarning(contents);
    return [
      fault(datesOf(clashes), 'More than one puzzle is dated', html`<button @click=${this.#settle}>Choose…</button>`),
      fault(
        datesOf(open),
        'There is no puzzle on',
        html`<button @click=${() => this.#fill(() => open)}>Fill ${counted(open.length, 'hole')}</button>`,
      ),
      fault(unsound, 'A puzzle does not have exactly one solution, on'),
      fault(misnumbered, 'An earlier day’s number comes again on'),
      fault(repeats, 'An earlier puzzle comes again on'),
      ending ? html`<div class="notice warn">${icon(TriangleAlert)}<span class="grow">${ending}</span></div>` : nothing,
    ];
  }

  #actionsOn({ date, puzzle }: Day): DayActions {
    const { document, navigation } = this.#stores;
    const show = (view: View) => (): void => {
      if (puzzle!.id !== document.id) document.open(draftIn(puzzle!), puzzle!.id);
      navigation.show(view);
    };
    return {
      open: show('set'),
      play: show('play'),
      generate: () => void this.#replace(date),
      special: () => void this.#finding!.then((plan) => this.specialDialog.open(date, plan)),
      swap: () => void this.#focus((this.swapping = date)),
      clear: () => {
        this.#do(clear(this.contents, date));
        void this.#focus(date);
      },
      settle: () => this.#settle(),
    };
  }

  async #press(date: string): Promise<void> {
    const { swapping } = this;
    [this.cursor, this.swapping] = [date, undefined];
    if (swapping && swapping !== date) return this.#do(swap(this.contents, swapping, date));
    await this.updateComplete;
    // On a narrow screen the day's panel is under the month.
    const [table, panel] = ['table', '.panel'].map((selector) => this.renderRoot.querySelector<HTMLElement>(selector)!);
    if (panel.offsetTop > table.offsetTop) panel.scrollIntoView({ block: 'nearest' });
  }

  async #focus(date: string): Promise<void> {
    this.cursor = date;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.day[tabindex="0"]')?.focus();
  }

  async #fill(daysBy: (plan: Plan) => readonly Dated<Labels>[]): Promise<void> {
    await this.#generate(daysBy, fill);
  }

  async #replace(date: string): Promise<void> {
    await this.#generate(
      () => [{ date }],
      (contents, _plan, _days, [puzzle]) =>
        replace(contents, date, newPuzzle(draftOf({ puzzle }), contents.collection.id)),
    );
  }

  /** Makes puzzles for some days by the plan, and then does `place` with them. With no plan to go by, it asks for one. */
  async #generate(daysBy: (plan: Plan) => readonly Dated<Labels>[], place: typeof fill): Promise<void> {
    const { library } = this.#stores;
    const { id } = this.contents.collection;
    const plan = await this.#finding;
    if (!plan) return this.editPlan();
    if (this.#generation.isRunning) return;
    const days = daysBy(plan);
    const made = await this.#generation.run(
      library,
      days.map(({ date }) => requestFor(plan, date)),
    );
    // The collection may have changed meanwhile.
    if (made.length > 0) this.#do(place(library.contentsOf(id), plan, days, made));
  }

  #settle(): void {
    void settleClashes(this.#stores.library, this.#stores.messages, this.contents.collection.id);
  }

  #do(action: Action): void {
    applyUndoably(this.#stores.library, this.#stores.messages, action);
  }
}
