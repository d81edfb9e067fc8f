import type { Entry } from '@hashi-kit/engine/formats';
import type { Puzzle } from '@hashi-kit/engine/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { addGenerated } from '../../../model/library/actions.ts';
import { nextNumber } from '../../../model/library/arranging.ts';
import type { GenerateRequest } from '../../../model/library/jobs.ts';
import { libraryWorker } from '../../../model/library/rating-store.ts';
import { applyUndoably } from '../../../model/library/undoable.ts';
import { updating } from '../../../storage/change.ts';
import { type CollectionRecord, newId } from '../../../storage/records.ts';
import { closeDialog } from '../../../ui/dialog.ts';
import { isCancellation } from '../../../workers/worker-client.ts';
import { LibraryDialog } from './library-dialog.ts';

interface Run {
  readonly wanted: GenerateRequest['wanted'];
  readonly seed?: string;
  readonly firstNumber?: number;
  /** The author and the date of the puzzle at a place in the run. */
  readonly labelsOf: (index: number) => Omit<Entry, 'puzzle'>;
  /** What changes in the collection itself, in the same step. */
  readonly fields?: Partial<CollectionRecord>;
}

/** A dialog that fills the chosen collection with new puzzles, none of them already in the library or in its books. */
export abstract class GeneratingDialog extends LibraryDialog {
  @state() protected progress?: { readonly made: number; readonly count: number };
  @state() protected fault?: string;
  #stop?: AbortController;

  protected override closed(): void {
    super.closed();
    this.#stop?.abort();
  }

  /** Any fault, and then the buttons or the progress. */
  protected renderFooter(label: string, disabled = false): TemplateResult {
    const { progress } = this;
    return html`${this.fault ? html`<p class="notice bad" role="alert">${this.fault}</p>` : nothing}
    ${
      progress
        ? html`<div class="row">
            <progress class="grow" aria-label="Puzzles made" max=${progress.count} value=${progress.made}></progress>
            <span class="muted small">${progress.made} of ${progress.count}</span>
            <button type="button" @click=${closeDialog}>Stop and keep</button>
          </div>`
        : html`<div class="actions">
            <button type="button" @click=${closeDialog}>Cancel</button>
            <button class="primary" ?disabled=${disabled}>${label}</button>
          </div>`
    }`;
  }

  protected async generate({ wanted, seed = newId(), firstNumber, labelsOf, fields = {} }: Run): Promise<void> {
    if (this.progress) return;
    const library = this.library.value;
    const { id } = this.contents.collection;
    const known = [
      ...library.puzzles.map(({ board }) => board.code),
      ...library.books.flatMap(({ generated }) => Object.values(generated ?? {})),
    ];
    const { signal } = (this.#stop = new AbortController());
    const made: Entry[] = [];
    const onProgress = (puzzle: Puzzle): void => {
      this.progress = { made: made.push({ ...labelsOf(made.length), puzzle }), count: wanted.length };
    };
    this.fault = undefined;
    this.progress = { made: 0, count: wanted.length };
    try {
      this.fault = await libraryWorker.call('generate', { wanted, seed, known }, { signal, onProgress });
    } catch (error) {
      if (!isCancellation(error)) this.fault = (error as Error).message;
    }
    this.progress = undefined;
    if (made.length > 0) {
      // Another tab may have changed or deleted the collection meanwhile.
      const { collection, puzzles } = library.contentsOf(id);
      const action = addGenerated(library, collection.id, made, firstNumber ?? nextNumber(puzzles));
      applyUndoably(library, this.messages.value, {
        ...action,
        changes: [...action.changes, updating(collection, fields)],
      });
    }
    if (!this.fault) this.close();
    else if (made.length > 0) this.fault = `Made ${made.length} of ${wanted.length}. ${this.fault}`;
  }
}
