import type { Level } from '@hashi-kit/engine/deduce';
import { type Plan, requestFor } from '@hashi-kit/engine/internal/schedule';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { draftOf } from '../../../model/draft/draft.ts';
import { newPuzzle } from '../../../model/library/drafts.ts';
import { ratingsContext } from '../../../model/library/rating-store.ts';
import { formatDay } from '../../../model/library/schedule.ts';
import { searchFor } from '../../../model/library/search.ts';
import { replace } from '../../../model/library/series-actions.ts';
import { hasCalendar, surveyOf } from '../../../model/library/series.ts';
import { applyUndoably } from '../../../model/library/undoable.ts';
import { nameOf, type PuzzleRecord, sizeOf } from '../../../storage/records.ts';
import { segmented } from '../../../ui/choices.ts';
import { selectField, textField } from '../../../ui/fields.ts';
import { levelBadge, levelChoices } from '../../../ui/levels.ts';
import { sizeChoices } from '../../../ui/puzzle-choices.ts';
import { StoreConsumer } from '../../../ui/store-consumer.ts';
import { optionCard, picture, pictureStyles } from '../picture.ts';
import { GeneratingDialog } from './generating-dialog.ts';

const SOURCES = [
  { value: 'library', label: 'From the library' },
  { value: 'new', label: 'Generate one' },
];
const MOST_SHOWN = 24;

/** Puts a puzzle of the user's choosing on a day: a spare, one that they have set or imported, or one made to order. */
@customElement('library-special-dialog')
export class SpecialDialog extends GeneratingDialog {
  static override styles = [
    pictureStyles,
    css`
      :host {
        --dialog-width: 680px;
        --picture-height: 104px;
      }
      .options {
        grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
        max-height: 46vh;
        overflow: auto;
      }
      .row > .field {
        flex: 1;
      }
    `,
  ];

  protected heading = '';
  readonly #ratings = new StoreConsumer(this, ratingsContext);
  @state() private source = 'library';
  @state() private query?: string;
  @state() private chosenId?: string;
  @state() private level: Level = 'hard';
  @state() private size?: string;
  #date = '';
  #plan?: Plan;

  open(date: string, plan: Plan | undefined): void {
    const { level = 'normal', width, height } = plan ? requestFor(plan, date) : {};
    [this.#date, this.#plan, this.level, this.size] = [
      date,
      plan,
      level,
      width ? `${width}x${height ?? width}` : undefined,
    ];
    this.heading = `A puzzle for ${formatDay(date, { dateStyle: 'full' })}`;
    this.query = this.chosenId = undefined;
    this.source = 'library';
    void this.show();
  }

  protected renderFields(): TemplateResult {
    const isNew = this.source === 'new';
    return html`${segmented('Where it comes from', SOURCES, this.source, (source) => (this.source = source))}
    ${isNew ? this.#renderOrder() : this.#renderLibrary()}
    ${this.renderFooter(html`<button class="primary" ?disabled=${!isNew && !this.chosenId}>Put it on this day</button>`)}`;
  }

  #renderOrder(): TemplateResult {
    return html`<div class="row">
      ${selectField('Level', levelChoices(this.#plan?.ladder ?? 'standard'), this.level, (level) => (this.level = level))}
      ${selectField('Size', sizeChoices(this.size), this.size, (size) => (this.size = size))}
    </div>`;
  }

  #renderLibrary(): TemplateResult {
    const { contents } = this;
    const { spares, days } = surveyOf(contents);
    const { ratings, keys } = this.#ratings.value;
    const others = this.library.value.puzzles
      .filter(
        ({ collection, date }) => collection !== contents.collection.id && !(date && hasCalendar({ id: collection })),
      )
      .sort(
        (a, b) =>
          Number(hasCalendar({ id: a.collection })) - Number(hasCalendar({ id: b.collection })) || b.added - a.added,
      );
    // Drafts come first, since a special has usually just been set or imported.
    const drafts = others.filter(({ collection }) => !hasCalendar({ id: collection })).slice(0, MOST_SHOWN / 2);
    const found = [...new Set([...drafts, ...spares, ...others])].filter(searchFor(this.query ?? ''));
    const shown = found.slice(0, MOST_SHOWN);
    ratings.wantFirst(shown.map(({ board }) => board.code));
    const keyOf = ({ board }: PuzzleRecord): string => keys.get(board.code) ?? board.code;
    const used = new Map(days.filter(({ date }) => date !== this.#date).map((day) => [keyOf(day), day.date]));
    return html`${textField('Search', this.query, (query) => ([this.query, this.chosenId] = [query, undefined]), 'Name, author or size')}
      <div class="options" role="radiogroup" aria-label="Puzzles with no date" ?hidden=${shown.length === 0}>
        ${shown.map((puzzle) => this.#renderOption(puzzle, used.get(keyOf(puzzle))))}
      </div>
      <p class="muted small">
        ${found.length > MOST_SHOWN ? `Search to find the other ${found.length - MOST_SHOWN}.` : shown.length === 0 ? 'No puzzle without a date was found.' : nothing}
        A puzzle that you draw in Set, or bring in with Import, is offered here.
      </p>`;
  }

  #renderOption(puzzle: PuzzleRecord, usedOn: string | undefined): TemplateResult {
    const rating = this.#ratings.value.ratings.get(puzzle.board.code);
    const isUnsound = rating?.verdict === 'multiple' || rating?.verdict === 'none';
    const fault = usedOn
      ? `Already on ${formatDay(usedOn)}`
      : isUnsound && (rating.verdict === 'none' ? 'No solution' : 'Several solutions');
    const { collection } = this.library.value.contentsOf(puzzle.collection);
    const body = html`<b>${nameOf(puzzle)}</b>${picture(puzzle)}
      <span class="muted small"
        >${sizeOf(puzzle).join('×')} · ${collection === this.contents.collection ? 'Spare' : collection.title}</span
      >
      <span
        >${fault ? html`<span class="danger small">${fault}</span>` : rating?.level && levelBadge(rating.level)}</span
      >`;
    return optionCard('puzzle', puzzle.id === this.chosenId, () => (this.chosenId = puzzle.id), body, !!fault);
  }

  protected async submit(): Promise<void> {
    if (this.generation.isRunning) return;
    const [library, { id }, date] = [this.library.value, this.contents.collection, this.#date];
    const puzzle = this.source === 'new' ? await this.#generate(id) : library.puzzle(this.chosenId ?? '');
    if (!puzzle) return;
    this.close();
    applyUndoably(library, this.messages.value, replace(library.contentsOf(id), date, puzzle));
  }

  async #generate(collection: string): Promise<PuzzleRecord | undefined> {
    const [width, height] = this.size?.split('x').map(Number) ?? [];
    const { style = 'print', ladder } = this.#plan ?? {};
    const [puzzle] = await this.generation.run(this.library.value, [
      { level: this.level, width, height, style, ladder },
    ]);
    return puzzle && newPuzzle(draftOf({ puzzle }), collection);
  }
}
