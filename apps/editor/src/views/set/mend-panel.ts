import type { Suggestion } from '@hashi-kit/engine/compose';
import { capitalised, counted } from '@hashi-kit/engine/internal/text';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleAlert, CircleCheck, Info } from 'lucide';
import { analysisContext } from '../../model/analysis/analysis-store.ts';
import { isUnfinished } from '../../model/analysis/analysis.ts';
import { mendContext, type Search } from '../../model/analysis/mend-store.ts';
import { locateRepair, makesTouch, redrawnLines, summariseRepair } from '../../model/analysis/repairs.ts';
import { documentContext } from '../../model/draft/document-store.ts';
import { countUnnumbered, isShape } from '../../model/draft/islands.ts';
import { workbenchContext } from '../../model/draft/workbench-store.ts';
import { segmented } from '../../ui/choices.ts';
import { commandButton } from '../../ui/command.ts';
import { explain } from '../../ui/glossary.ts';
import { ladderChoice, levelBadge, levelChoices } from '../../ui/levels.ts';
import { notice, working } from '../../ui/notice.ts';
import { consumeStores } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import { CHECK_COMMANDS } from './commands/panel-commands.ts';
import { repairThumbnail, thumbnailStyles } from './repair-thumbnail.ts';

/** Makes the open puzzle unique, or brings it to a level: by small repairs, or by numbering its islands. */
@customElement('editor-mend')
export class MendPanel extends EditorElement {
  static override styles = [
    thumbnailStyles,
    css`
      .aim {
        gap: 6px;
      }
      .aim .segmented label {
        padding: 0 4px;
      }
      .ways button {
        flex: 1;
      }
      ol.stack {
        gap: 6px;
      }
      li.row {
        position: relative;
        gap: 0;
        padding-right: 10px;
        border: 1px solid var(--rule);
        border-radius: var(--radius-large);
      }
      li.previewed {
        border-color: var(--accent);
        background: var(--accent-wash);
      }
      li button.edits {
        justify-content: start;
        gap: 10px;
        padding: 6px;
        border: 0;
        background: none;
        font-size: 13px;
        font-weight: 400;
        text-align: start;
        white-space: normal;
      }
      .touch {
        color: var(--warn);
        font-weight: 600;
      }
      .edits .stack {
        align-items: start;
        gap: 4px;
      }
    `,
  ];

  readonly #stores = consumeStores(this, {
    document: documentContext,
    analysis: analysisContext,
    workbench: workbenchContext,
    mend: mendContext,
  });

  override render(): TemplateResult {
    const stores = this.#stores;
    const { document, workbench, mend, analysis } = stores;
    const { puzzle } = document.draft;
    const { level, search } = mend.state;
    const blanks = countUnnumbered(puzzle);
    const checked = analysis.state.analysis;
    // Numbering the blanks keeps every island, which a repair may not.
    const needsNumbers = isShape(puzzle) || (blanks > 0 && checked?.report.verdict === 'multiple');
    const needsRepair = checked && !needsNumbers && !isUnfinished(puzzle, checked) && !mend.isAimMet;
    const levels = [{ value: undefined, label: 'Any' }, ...levelChoices(workbench.state.ladder)];
    return html`<div class="stack">
      <div class="aim stack">
        <div class="row">
          <h3 class="grow">Level to aim for</h3>
          ${ladderChoice(workbench.state.ladder, (ladder) => workbench.set({ ladder }))}
        </div>
        ${segmented('Level to aim for', levels, level, (chosen) => mend.aimFor(chosen))}
        ${explain('What are levels and ladders?', 'level', 'ladder')}
      </div>
      <div class="ways row wrap">
        ${commandButton(CHECK_COMMANDS.repair, stores, { text: 'Find repairs', classes: needsRepair ? 'primary' : '' })}
        ${commandButton(CHECK_COMMANDS.number, stores, {
          text: blanks > 0 ? `Number ${counted(blanks, 'island')}` : 'Renumber',
          classes: needsNumbers ? 'primary' : '',
        })}
      </div>
      <div role="status" aria-label="Mending" tabindex="-1">${search && this.#renderOutcome(search)}</div>
      ${search?.kind === 'repairs' ? this.#renderSuggestions(search.suggestions) : nothing} ${search ? nothing : HELP}
    </div>`;
  }

  #renderOutcome(search: Search): TemplateResult {
    const { mend, workbench } = this.#stores;
    switch (search.kind) {
      case 'repairing':
      case 'numbering':
        return html`<div class="row">
          ${working(search.kind === 'repairing' ? 'Looking for the smallest repairs…' : 'Trying numbers…')}
          <button @click=${() => this.#finish(() => mend.forget())}>Stop</button>
        </div>`;
      case 'failed':
        return notice(CircleAlert, search.message, 'bad');
      case 'repairs':
        return search.suggestions.length > 0
          ? html`<p class="muted small">
              ${counted(search.suggestions.length, 'repair')}, smallest first. Each leaves one solution.
            </p>`
          : notice(Info, this.#whyNoRepairs());
      case 'numbered':
      case 'repaired': {
        const { level } = mend.state;
        const done = `${capitalised(search.kind)}: one solution, ${capitalised(search.level)}.`;
        const hidden = workbench.state.showsSolution ? '' : ' The solution is hidden: the eye button shows it.';
        return level && level !== search.level
          ? notice(
              Info,
              `${done} ${capitalised(level)} was not reached: renumber to try again, or find repairs.`,
              'warn',
            )
          : notice(CircleCheck, done + hidden, 'good');
      }
    }
  }

  #whyNoRepairs(): string {
    const { document, mend } = this.#stores;
    const { level } = mend.state;
    if (mend.isAimMet) {
      return 'There is nothing to repair. To make the puzzle easier or harder, aim for another level.';
    }
    const { locked, symmetry } = document.draft;
    const remedies = [
      locked.length > 0 && 'unlock some islands',
      symmetry && 'drop the symmetry',
      level && 'aim for another level',
      'renumber the islands',
    ].filter((remedy) => typeof remedy === 'string');
    return `No small repair was found. You could ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(remedies)}.`;
  }

  #renderSuggestions(suggestions: readonly Suggestion[]): TemplateResult {
    const { document, workbench, mend } = this.#stores;
    const hide = (): void => workbench.set({ preview: undefined });
    // A finger leaves as soon as it lifts, and its preview should stay.
    const leave = (event: PointerEvent): unknown => event.pointerType === 'touch' || hide();
    return html`<ol class="stack" aria-label="Repairs" @pointerleave=${leave} @focusout=${hide}>
      ${suggestions.map((suggestion, index) => {
        const show = (): void => workbench.set({ preview: suggestion });
        const redrawn = redrawnLines(document.draft, suggestion).length;
        return html`<li
          class="row ${suggestion === workbench.state.preview ? 'previewed' : ''}"
          @pointerenter=${show}
          @focusin=${show}
        >
          <button class="edits grow" id="repair-${index}" @click=${show}>
            ${repairThumbnail(suggestion)}
            <span class="stack">
              <span>${summariseRepair(document.draft, suggestion)}</span>
              <span class="muted small">${locateRepair(suggestion.edits)}</span>
              ${makesTouch(document.draft, suggestion) ? html`<span class="touch small">Makes islands touch</span>` : nothing}
              ${redrawn > 1 ? html`<span class="muted small">Redraws ${redrawn} bridges</span>` : nothing}
              ${levelBadge(suggestion.level)}
            </span>
          </button>
          <button aria-describedby="repair-${index}" @click=${() => this.#finish(() => mend.apply(suggestion))}>
            Apply
          </button>
        </li>`;
      })}
    </ol>`;
  }

  /** For a button that is about to vanish: the focus goes to the outcome. */
  #finish(act: () => void): void {
    this.renderRoot.querySelector<HTMLElement>('[role=status]')?.focus();
    act();
  }
}

const HELP = html`<p class="muted small">
    <b>Repairs</b> are the smallest edits that leave one solution. Point at one to see it on the board. They spare
    locked islands and the symmetry.
  </p>
  <p class="muted small">
    <b>Numbering</b> keeps every island where it is. It fills in the blank ones or, if there are none, all that are not
    locked.
  </p>`;
