import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { mendContext } from '../../model/analysis/mend-store.ts';
import { traceContext } from '../../model/analysis/trace-store.ts';
import { EDIT_STORES, isBoardBorrowed } from '../../model/draft/editing.ts';
import type { PanelName } from '../../model/draft/workbench-store.ts';
import { type Choice, tabs } from '../../ui/choices.ts';
import { consumeStores } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import { boardBar, hint, keypad, statusBar, toolRail } from './bars.ts';
import './canvas/canvas.ts';
import './details-panel.ts';
import './mend-panel.ts';
import './trace/trace-panel.ts';
import './verdict-card.ts';
import { workspaceStyles } from './workspace-styles.ts';

const PANELS: readonly (Choice<PanelName> & { readonly content: TemplateResult })[] = [
  { value: 'mend', label: 'Mend', content: html`<editor-mend></editor-mend>` },
  { value: 'trace', label: 'Trace', content: html`<editor-trace data-repeats></editor-trace>` },
  { value: 'details', label: 'Details', content: html`<editor-details></editor-details>` },
];

/** The Set view: the tools, the board, and the verdict with its panels. */
@customElement('editor-workspace')
export class Workspace extends EditorElement {
  static override styles = workspaceStyles;

  readonly #stores = consumeStores(this, { ...EDIT_STORES, trace: traceContext, mend: mendContext });

  focusBoard(): void {
    this.renderRoot.querySelector<HTMLElement>('editor-canvas')?.focus();
  }

  override render(): TemplateResult {
    const stores = this.#stores;
    const { workbench } = stores;
    const { panel } = workbench.state;
    return html`<div class="controls ${isBoardBorrowed(stores) && panel === 'trace' ? 'tracing' : ''}">
      <div class="desk" data-repeats @click=${this.#returnToBoard}>
        ${toolRail(stores)} ${boardBar(stores)} ${hint(stores)}
        <editor-canvas></editor-canvas>
        ${keypad(stores)} ${statusBar(stores)}
      </div>
      <section class="side" aria-label="Analysis">
        <editor-verdict @fixed=${this.focusBoard}></editor-verdict>
        <div class="panels">
          ${tabs('Panels', PANELS, panel, (chosen) => workbench.set({ panel: chosen }))}
          <div role="tabpanel" aria-labelledby="tab-${panel}" tabindex="0">
            ${PANELS.find(({ value }) => value === panel)?.content}
          </div>
        </div>
      </section>
    </div>`;
  }

  /** After a pointer has pressed a button, the keys belong to the board again. */
  #returnToBoard(event: MouseEvent): void {
    if (event.detail > 0 && (event.target as Element).closest('button')) this.focusBoard();
  }
}
