import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { placing } from '../../../model/library/arranging.ts';
import { updating } from '../../../storage/change.ts';
import { nameOf, type PuzzleRecord } from '../../../storage/records.ts';
import { closeDialog } from '../../../ui/dialog.ts';
import { LibraryDialog, typed } from './library-dialog.ts';

/** A puzzle's name, author, date and place in its collection. */
@customElement('library-details-dialog')
export class DetailsDialog extends LibraryDialog {
  static override styles = css`
    :host {
      --dialog-width: 420px;
    }
  `;

  protected readonly heading = 'Puzzle details';
  #puzzle!: PuzzleRecord;

  open(puzzle: PuzzleRecord): void {
    this.#puzzle = puzzle;
    void this.show();
  }

  protected renderFields(): TemplateResult {
    const { id, collection, name = '', author = '', date = '' } = this.#puzzle;
    const puzzles = this.library.value.puzzlesIn(collection);
    const number = puzzles.findIndex((other) => other.id === id) + 1;
    return html`
      <label class="field">Name <input name="name" value=${name} autofocus autocomplete="off" /></label>
      <label class="field">Author <input name="author" value=${author} /></label>
      <div class="row">
        <label class="field grow">Date <input name="date" type="date" max="9999-12-31" value=${date} /></label>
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
    library.history.perform(`changing the details of ${nameOf(puzzle)}`, [
      updating(puzzle, { name: typed(form, 'name'), author: typed(form, 'author'), date: typed(form, 'date') }),
      placing(library.contentsOf(puzzle.collection), puzzle, Number(typed(form, 'number')) - 1),
    ]);
    this.close();
  }
}
