import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { placing } from '../../../model/library/arranging.ts';
import { editing } from '../../../model/library/series-actions.ts';
import { applyUndoably } from '../../../model/library/undoable.ts';
import { nameOf, type PuzzleRecord } from '../../../storage/records.ts';
import { dateField } from '../../../ui/date-field.ts';
import { closeDialog } from '../../../ui/dialog.ts';
import { LibraryDialog, typed } from './library-dialog.ts';

/** A puzzle's name, author, date and place in its collection. */
@customElement('library-details-dialog')
export class DetailsDialog extends LibraryDialog {
  static override styles = css`
    :host {
      --dialog-width: 420px;
    }
    form .row {
      align-items: start;
    }
  `;

  protected readonly heading = 'Puzzle details';
  #puzzle!: PuzzleRecord;
  #date?: string;

  open(puzzle: PuzzleRecord): void {
    this.#puzzle = puzzle;
    this.#date = puzzle.date;
    void this.show();
  }

  protected renderFields(): TemplateResult {
    const { id, collection, name = '', author = '' } = this.#puzzle;
    const puzzles = this.library.value.puzzlesIn(collection);
    const number = puzzles.findIndex((other) => other.id === id) + 1;
    return html`
      <label class="field">Name <input name="name" value=${name} autofocus autocomplete="off" /></label>
      <label class="field">Author <input name="author" value=${author} /></label>
      <div class="row">
        <div class="grow">${dateField('Date', this.#date, (date) => (this.#date = date))}</div>
        <label class="field grow">
          Place in the collection
          <input name="number" type="number" required min="1" max=${puzzles.length} value=${number} />
        </label>
      </div>
      <div class="actions">
        <button type="button" @click=${closeDialog}>Cancel</button>
        <button class="primary">Save</button>
      </div>
    `;
  }

  protected submit(form: FormData): void {
    const library = this.library.value;
    const puzzle = this.#puzzle;
    const contents = library.contentsOf(puzzle.collection);
    const place = Number(typed(form, 'number')) - 1;
    const changes = [
      ...editing(contents, puzzle, { name: typed(form, 'name'), author: typed(form, 'author'), date: this.#date }),
      ...(contents.puzzles[place]?.id === puzzle.id ? [] : [placing(contents, puzzle, place)]),
    ];
    this.close();
    applyUndoably(library, this.messages.value, {
      label: `changing the details of ${nameOf(puzzle)}`,
      done: 'Saved the details.',
      changes,
    });
  }
}
