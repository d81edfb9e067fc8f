import type { GenerateOptions } from '@hashi-kit/engine/compose';
import { LEVELS, type StandardLevel } from '@hashi-kit/engine/deduce';
import { readScoreRange } from '@hashi-kit/engine/internal/compose';
import { LIMITS, type Symmetry } from '@hashi-kit/engine/rules';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { addGenerated } from '../../../model/library/actions.ts';
import { nextNumber } from '../../../model/library/arranging.ts';
import { applyUndoably } from '../../../model/library/undoable.ts';
import { explain } from '../../../ui/glossary.ts';
import { levelBadge } from '../../../ui/levels.ts';
import { STYLE_CHOICES } from '../../../ui/puzzle-choices.ts';
import { GeneratingDialog } from './generating-dialog.ts';
import { typed } from './library-dialog.ts';

/** Adds so many new puzzles to the chosen collection. */
@customElement('library-generate-dialog')
export class GenerateDialog extends GeneratingDialog {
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
      grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
      gap: 12px;
    }
  `;

  protected readonly heading = 'Generate puzzles';

  open(): void {
    void this.show();
  }

  protected renderFields(): TemplateResult {
    const side = (label: string, name: string): TemplateResult =>
      html`<label class="field">${label} <input name=${name} type="number" min="1" placeholder="By level" /></label>`;
    return html`
      <fieldset class="stack" ?disabled=${this.generation.isRunning}>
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
            Style
            <select name="style">
              ${STYLE_CHOICES.map(({ value, label }) => html`<option value=${value}>${label}</option>`)}
            </select>
          </label>
          <label class="field">
            Symmetry
            <select name="symmetry">
              <option value="">None</option>
              <option value="half">Half turn</option>
              <option value="quarter">Quarter turn</option>
              <option value="mirror">Mirror</option>
            </select>
          </label>
          <label class="field">Score <input name="score" placeholder="Any, or 200-400" autocomplete="off" /></label>
          <label class="field"
            >First number <input name="first" type="number" min="0" placeholder=${nextNumber(this.contents.puzzles)}
          /></label>
          <label class="field">Author <input name="author" /></label>
          <label class="field">Seed <input name="seed" placeholder="Random" autocomplete="off" /></label>
        </div>
        <p class="muted small">No new puzzle repeats one in the library or in its books.</p>
        ${explain('What do these mean?', 'level', 'score')}
      </fieldset>
      ${this.renderFooter(html`<button class="primary">Generate</button>`)}
    `;
  }

  protected async submit(form: FormData): Promise<void> {
    const { generation } = this;
    if (generation.isRunning) return;
    const levels = form.getAll('level') as StandardLevel[];
    const number = (name: string): number | undefined => (typed(form, name) ? Number(typed(form, name)) : undefined);
    const range = typed(form, 'score');
    const score = range ? readScoreRange(range) : undefined;
    generation.fault =
      levels.length === 0 ? 'Choose at least one level.' : score?.ok === false ? score.error.message : undefined;
    if (generation.fault) return;
    const shape = {
      width: number('width'),
      height: number('height'),
      symmetry: typed(form, 'symmetry') as Symmetry | undefined,
      style: typed(form, 'style') as GenerateOptions['style'],
      score: score?.ok ? score.value : undefined,
    };
    const count = number('count')!;
    const author = typed(form, 'author');
    const wanted = Array.from({ length: count }, (_, index) => ({
      ...shape,
      level: levels[index % levels.length],
      // A range of scores is climbed, from the first puzzle to the last.
      effort: score && index / Math.max(1, count - 1),
    }));
    const [library, { id }] = [this.library.value, this.contents.collection];
    const entries = (await generation.run(library, wanted, typed(form, 'seed'))).map((puzzle) => ({ puzzle, author }));
    // Another tab may have changed or deleted the collection meanwhile.
    const { collection, puzzles } = library.contentsOf(id);
    const action = addGenerated(library, collection.id, entries, number('first') ?? nextNumber(puzzles));
    if (entries.length > 0) applyUndoably(library, this.messages.value, action);
    if (!generation.fault) this.close();
  }
}
