import type { Clash } from '@hashi-kit/engine/internal/schedule';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Clashes, Questions } from '../../../model/library/questions.ts';
import { formatDay } from '../../../model/library/schedule.ts';
import type { PuzzleRecord } from '../../../storage/records.ts';
import { closeDialog } from '../../../ui/dialog.ts';
import { optionCard, pictureStyles } from '../picture.ts';
import { QuestionDialog } from './question-dialog.ts';
import { choiceList, PAGE_OF_CHOICES, puzzleSide, sideStyles } from './sides.ts';

const ORDINALS = ['First', 'Second'];

/** Shows the puzzles that would share a day, and asks which one keeps it. */
@customElement('library-clash-dialog')
export class ClashDialog extends QuestionDialog<Clashes, readonly PuzzleRecord[]> {
  static override styles = [pictureStyles, sideStyles];

  @state() private keepers: readonly PuzzleRecord[] = [];
  @state() private shown = PAGE_OF_CHOICES;

  protected questionIn({ clashes }: Questions): Questions['clashes'] {
    return clashes;
  }

  protected headingOf(): string {
    return 'A day has one puzzle';
  }

  protected override reset({ clashes }: Clashes): void {
    this.keepers = clashes.map(({ entries }) => entries[0]);
    this.shown = PAGE_OF_CHOICES;
  }

  protected renderQuestion({ title, clashes }: Clashes): TemplateResult {
    const all = (at: number) => () => (this.keepers = clashes.map(({ entries }) => entries[at]));
    return html`<p>
        In “${title}”, more than one puzzle has
        ${clashes.length === 1 ? 'this date' : `each of these ${clashes.length} dates`}. Choose the one that gets the
        day. No puzzle is deleted.
      </p>
      <div class="row wrap" ?hidden=${clashes.length === 1}>
        <button @click=${all(0)}>The first on every day</button
        ><button @click=${all(1)}>The second on every day</button>
      </div>
      ${choiceList(
        clashes,
        this.shown,
        () => (this.shown += PAGE_OF_CHOICES),
        (clash, at) => this.#renderClash(clash, at),
      )}
      <div class="actions">
        <button @click=${closeDialog}>Cancel</button>
        <button class="primary" @click=${() => this.answer(this.keepers)}>
          Use the chosen ${clashes.length === 1 ? 'puzzle' : 'puzzles'}
        </button>
      </div>`;
  }

  #renderClash({ date, entries }: Clash<PuzzleRecord>, at: number): TemplateResult {
    const isThere = (puzzle: PuzzleRecord): boolean => {
      const stored = this.library.value.puzzle(puzzle.id);
      return stored?.date === date && stored.collection === puzzle.collection;
    };
    const labelOf = (puzzle: PuzzleRecord, index: number): string =>
      entries.filter(isThere).length === 1
        ? isThere(puzzle)
          ? 'There now'
          : 'The newcomer'
        : (ORDINALS[index] ?? 'Another');
    const choose = (puzzle: PuzzleRecord) => () =>
      (this.keepers = this.keepers.map((keeper, index) => (index === at ? puzzle : keeper)));
    return html`<fieldset>
      <legend>${formatDay(date, { dateStyle: 'full' })}</legend>
      <div class="options">
        ${entries.map((puzzle, index) =>
          optionCard(
            date,
            this.keepers[at] === puzzle,
            choose(puzzle),
            html`<span>${labelOf(puzzle, index)}</span>${puzzleSide(puzzle)}`,
          ),
        )}
      </div>
    </fieldset>`;
  }
}
