import { LEVELS, type StandardLevel } from '@hashi-kit/engine/deduce';
import { counted } from '@hashi-kit/engine/internal/text';
import { LIMITS, type Puzzle, type Symmetry } from '@hashi-kit/engine/rules';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { draftOf } from '../../../model/draft/draft.ts';
import { newPuzzle } from '../../../model/library/drafts.ts';
import type { GenerateRequest } from '../../../model/library/jobs.ts';
import { libraryWorker } from '../../../model/library/rating-store.ts';
import { applyUndoably } from '../../../model/library/undoable.ts';
import { adding } from '../../../storage/change.ts';
import { newId } from '../../../storage/records.ts';
import { closeDialog } from '../../../ui/dialog.ts';
import { levelBadge } from '../../../ui/levels.ts';
import { isCancellation } from '../../../workers/worker-client.ts';
import { LibraryDialog, typed } from './library-dialog.ts';

/** Fills the chosen collection with new puzzles, none of them already in the library. */
@customElement('library-generate-dialog')
export class GenerateDialog extends LibraryDialog {
  static override styles = css`
    .levels {
      gap: 4px 16px;
    }
    .check {
      gap: 6px;
      min-height: var(--control);
    }
    .grid {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      gap: 12px;
    }
    progress {
      flex: 1;
    }
  `;

  protected readonly heading = 'Generate puzzles';
  @state() private progress?: { readonly made: number; readonly count: number };
  @state() private fault?: string;
  #stop?: AbortController;

  open(): void {
    this.fault = undefined;
    void this.show();
  }

  protected renderFields(): TemplateResult {
    const { progress } = this;
    const side = (label: string, name: string): TemplateResult =>
      html`<label class="field">${label} <input name=${name} type="number" min="1" placeholder="By level" /></label>`;
    return html`
      <fieldset class="stack" ?disabled=${!!progress}>
        <fieldset>
          <legend class="field">Levels, taken in turn</legend>
          <div class="row wrap levels">
            ${LEVELS.standard.map(
              (level) =>
                html`<label class="check">
                  <input type="checkbox" name="level" value=${level} ?checked=${level === 'normal'} />
                  ${levelBadge(level)}
                </label>`,
            )}
          </div>
        </fieldset>
        <div class="grid">
          <label class="field">
            How many
            <input name="count" type="number" required min="1" max=${LIMITS.bookPuzzles} value="30" autofocus />
          </label>
          ${side('Width', 'width')} ${side('Height', 'height')}
          <label class="field">
            Symmetry
            <select name="symmetry">
              <option value="">None</option>
              <option value="half">Half turn</option>
              <option value="quarter">Quarter turn</option>
              <option value="mirror">Mirror</option>
            </select>
          </label>
          <label class="field">Author <input name="author" /></label>
          <label class="field">Seed <input name="seed" placeholder="Random" autocomplete="off" /></label>
        </div>
      </fieldset>
      ${this.fault ? html`<p class="notice bad" role="alert">${this.fault}</p>` : nothing}
      ${
        progress
          ? html`<div class="row">
              <progress aria-label="Puzzles made" max=${progress.count} value=${progress.made}></progress>
              <span class="muted small">${progress.made} of ${progress.count}</span>
              <button type="button" @click=${closeDialog}>Stop and keep</button>
            </div>`
          : html`<div class="actions">
              <button type="button" @click=${closeDialog}>Cancel</button>
              <button class="primary">Generate</button>
            </div>`
      }
    `;
  }

  protected submit(form: FormData): void {
    const levels = form.getAll('level') as StandardLevel[];
    this.fault = levels.length === 0 ? 'Choose at least one level.' : undefined;
    if (this.fault) return;
    const [width, height] = [typed(form, 'width'), typed(form, 'height')].map((side) => Number(side) || undefined);
    const request: GenerateRequest = {
      levels,
      count: Number(typed(form, 'count')),
      width,
      height,
      symmetry: typed(form, 'symmetry') as Symmetry | undefined,
      seed: typed(form, 'seed') ?? newId(),
      known: [...this.library.value.allContents.values()].flatMap(({ puzzles }) =>
        puzzles.map(({ board }) => board.code),
      ),
    };
    void this.#generate(request, typed(form, 'author'));
  }

  protected override closed(): void {
    super.closed();
    this.#stop?.abort();
  }

  async #generate(request: GenerateRequest, author: string | undefined): Promise<void> {
    const { signal } = (this.#stop = new AbortController());
    const made: Puzzle[] = [];
    const onProgress = (puzzle: Puzzle): void => {
      this.progress = { made: made.push(puzzle), count: request.count };
    };
    this.progress = { made: 0, count: request.count };
    try {
      this.fault = await libraryWorker.call('generate', request, { signal, onProgress });
    } catch (error) {
      if (!isCancellation(error)) this.fault = (error as Error).message;
    }
    this.progress = undefined;
    if (made.length > 0) this.#keep(made, author);
    if (!this.fault) this.close();
    else if (made.length > 0) this.fault = `Made ${made.length} of ${request.count}. ${this.fault}`;
  }

  #keep(made: readonly Puzzle[], author: string | undefined): void {
    const library = this.library.value;
    const { collection, puzzles } = library.contentsOf(this.chosen.value.state.shown);
    const numberOf = (name = ''): number => Number(/^No\. (\d+)$/.exec(name)?.[1] ?? 0);
    const last = puzzles.reduce((most, { name }) => Math.max(most, numberOf(name)), puzzles.length);
    const drafts = made.map((puzzle, index) => draftOf({ puzzle, name: `No. ${last + index + 1}`, author }));
    const changes = drafts.map((draft) => adding(newPuzzle(draft, collection.id)));
    applyUndoably(library, this.messages.value, `Generated ${counted(made.length, 'puzzle')}.`, changes);
  }
}
