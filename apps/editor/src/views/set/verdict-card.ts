import { describeCell } from '@hashi-kit/engine/internal/rules';
import { capitalised, counted } from '@hashi-kit/engine/internal/text';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleAlert, Info, TriangleAlert } from 'lucide';
import { type Analysis, isUnfinished } from '../../model/analysis/analysis.ts';
import { type VerdictWords, verdictWords } from '../../model/analysis/verdict-words.ts';
import { numberFromDrawing } from '../../model/draft/bridges.ts';
import { drawingFits, isDrawn } from '../../model/draft/drawing.ts';
import { applyEdit, drawingShown, type Edit, EDIT_STORES, solutionChoiceOf } from '../../model/draft/editing.ts';
import { addPartners, unpartnered, withPartners } from '../../model/draft/islands.ts';
import { touchingPairs } from '../../model/draft/layout.ts';
import type { SolutionChoice } from '../../model/draft/workbench-store.ts';
import { memoize } from '../../model/memoize.ts';
import { importerContext } from '../../model/exchange/importer.ts';
import { type Choice, segmented } from '../../ui/choices.ts';
import { explain } from '../../ui/glossary.ts';
import { icon } from '../../ui/icon.ts';
import { listenToStore } from '../../ui/listen-to-store.ts';
import { notice } from '../../ui/notice.ts';
import { consumeStores } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';

const SOLUTION_CHOICES: readonly Choice<SolutionChoice>[] = [
  { value: 'drawn', label: 'Yours' },
  { value: 'shared', label: 'Shared' },
  { value: 'first', label: 'Solution 1' },
  { value: 'second', label: 'Solution 2' },
];

const unpartneredIn = memoize(unpartnered);

/**
 * The verdict on the open puzzle, its grade, and warnings about its layout.
 *
 * @fires fixed - A warning's button has done its job, and is about to vanish with the focus.
 */
@customElement('editor-verdict')
export class VerdictCard extends EditorElement {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      gap: 8px;
      padding: 16px 16px 6px;
      overflow: auto;
    }
    /* Tall enough for any verdict, so that the panels below stay put while the setter types. */
    .verdict {
      flex: none;
      justify-content: space-between;
      gap: 8px;
      min-height: 168px;
      padding: 14px;
      border-radius: var(--radius-large);
      background: var(--wash, var(--sunken));
      transition: background-color 0.2s 0.05s;
    }
    [role='status'] {
      flex: 1;
      gap: 6px;
    }
    h2 {
      color: var(--tone, var(--ink));
    }
    h2 .icon {
      width: 22px;
      height: 22px;
    }
    h2 .spinner {
      margin: 3px;
    }
    .detail {
      font-size: 13px;
    }
    dl {
      display: grid;
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
      gap: 6px;
      margin: auto 0 0;
    }
    dl > div {
      padding: 4px 10px;
      border-radius: var(--radius);
      background: var(--surface);
    }
    dt {
      color: var(--muted);
      font-size: 11.5px;
    }
    dd {
      margin: 0;
      font-size: 15px;
      font-weight: 650;
      line-height: 1.25;
    }
    dd[data-level] {
      color: var(--tone);
    }
    .segmented {
      background: var(--shade);
    }
    .verdict .segmented label {
      color: var(--ink);
    }
    .notice button {
      min-height: 24px;
      padding: 0;
      border: 0;
      background: none;
      text-decoration: underline;
    }
  `;

  readonly #stores = consumeStores(this, EDIT_STORES);

  constructor() {
    super();
    // On a phone the verdict is under the tools, where the import's message would cover it.
    listenToStore(this, importerContext, (outcome) => outcome?.readCount && this.scrollIntoView());
  }

  override render(): TemplateResult {
    const { document, analysis: store } = this.#stores;
    const { analysis, failure } = store.state;
    const words = failure ? failureWords(failure) : analysis && verdictWords(document.draft, analysis);
    const settled = analysis && !isUnfinished(document.draft.puzzle, analysis) ? analysis : undefined;
    return html`<div class="verdict stack ${words?.tone ?? ''}">
        <div class="stack" role="status" aria-label="Verdict" aria-busy=${!words}>
          <h2 class="row">
            ${words ? icon(words.icon) : html`<span class="spinner"></span>`}${words?.heading ?? 'Checking…'}
          </h2>
          <p class="detail">${words?.detail}</p>
          ${settled?.report.verdict === 'unique' ? renderGrade(settled) : nothing}
        </div>
        ${settled?.report.verdict === 'unique' ? explain('What do these mean?', 'level', 'classic', 'score', 'network') : nothing}
        ${settled?.report.verdict === 'multiple' ? this.#renderSolutionChoice() : nothing}
        ${
          failure || settled?.report.verdict === 'unknown'
            ? html`<button @click=${() => store.tryHarder()}>
                ${failure ? 'Try again' : 'Search ten times longer'}
              </button>`
            : nothing
        }
      </div>
      ${this.#renderTypedClues()} ${this.#renderTouching()} ${this.#renderUnpartnered()}`;
  }

  #renderSolutionChoice(): TemplateResult {
    const stores = this.#stores;
    const { document, workbench } = stores;
    const draws = workbench.state.tool === 'bridges';
    const choices = SOLUTION_CHOICES.filter(({ value }) =>
      value === 'drawn' ? draws || isDrawn(document.draft) : value !== 'shared' || !draws,
    );
    return segmented('Bridges shown', choices, solutionChoiceOf(stores), (choice) =>
      workbench.set({ solutionChoice: choice }),
    );
  }

  #fix(edit: Edit): void {
    if (applyEdit(this.#stores, edit)) this.dispatchEvent(new Event('fixed'));
  }

  #renderTypedClues(): unknown {
    const stores = this.#stores;
    if (stores.workbench.state.tool !== 'bridges' || !stores.analysis.report) return nothing;
    const before = drawingShown(stores);
    if (before.bridges.length === 0 || drawingFits(before)) return nothing;
    const replace = (): unknown =>
      this.#fix({
        label: 'Number from bridges',
        result: numberFromDrawing(before),
        renumbers: before.puzzle.islands,
      });
    return notice(
      Info,
      html`Your numbers do not match the bridges, so they stay as you typed them.
        <button @click=${replace}>Number from the bridges</button>`,
    );
  }

  #renderTouching(): unknown {
    const pairs = touchingPairs(this.#stores.document.draft.puzzle);
    if (pairs.length === 0) return nothing;
    const which = pairs.length === 1 ? 'Two islands touch at' : `${pairs.length} pairs of islands touch, the first at`;
    return notice(
      TriangleAlert,
      `${which} ${describeCell(pairs[0][0])}. That is legal, but leaves no room to draw a bridge.`,
      'warn',
    );
  }

  #renderUnpartnered(): unknown {
    const stores = this.#stores;
    const { draft } = stores.document;
    const islands = unpartneredIn(draft);
    if (islands.length === 0) return nothing;
    const add = (): unknown =>
      this.#fix({
        label: 'Add partners',
        result: addPartners(draft, islands),
        cells: withPartners(draft, islands),
      });
    return notice(
      TriangleAlert,
      html`${counted(islands.length, 'island breaks', 'islands break')} the symmetry.
        <button @click=${add}>Add partners</button>`,
      'warn',
    );
  }
}

function failureWords(detail: string): VerdictWords {
  return { heading: 'Could not check', detail, icon: CircleAlert, tone: 'bad' };
}

function renderGrade({ report: { level, classic, score } }: Analysis): TemplateResult {
  const levelCell = (term: string, name: string | null): TemplateResult =>
    html`<div>
      <dt>${term}</dt>
      <dd data-level=${name ?? ''}>${capitalised(name ?? '')}</dd>
    </div>`;
  return html`<dl>
    ${levelCell('Level', level)} ${levelCell('Classic', classic)}
    <div>
      <dt>Score</dt>
      <dd>${score?.toLocaleString('en')}</dd>
    </div>
  </dl>`;
}
