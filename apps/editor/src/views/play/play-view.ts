import '@hashi-kit/board/define';
import { writeCode } from '@hashi-kit/engine/formats';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { RotateCcw, TriangleAlert } from 'lucide';
import { analysisContext } from '../../model/analysis/analysis-store.ts';
import { verdictWords } from '../../model/analysis/verdict-words.ts';
import type { Theme } from '../../model/app/theme.ts';
import { documentContext } from '../../model/draft/document-store.ts';
import { segmented } from '../../ui/choices.ts';
import { icon } from '../../ui/icon.ts';
import { notice } from '../../ui/notice.ts';
import { consumeStores } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';

const WIDTHS = [
  { value: 'wide', label: 'Desktop' },
  { value: 'phone', label: 'Phone' },
];
const MISTAKES = [
  { value: 'unlimited', label: 'Unlimited' },
  { value: 'lives', label: '3 lives' },
];

/** Test play: the open puzzle in the very element that readers get. Nothing of it is saved. */
@customElement('editor-play')
export class PlayView extends EditorElement {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      gap: 12px;
      padding: 16px max(16px, 50% - 480px) 20px;
      overflow: auto;
    }
    .segmented {
      background: var(--rule);
    }
    .segmented label:not(.chosen) {
      color: var(--ink);
    }
    hashi-board {
      --hashi-font: 'Inter Variable', system-ui, sans-serif;
      flex: 1 1 0;
      align-self: center;
      width: 100%;
      min-height: 360px;
    }
    hashi-board.phone {
      max-width: 360px;
      max-height: 640px;
    }
  `;

  @property() theme: Theme = 'auto';
  readonly #stores = consumeStores(this, { document: documentContext, analysis: analysisContext });
  @state() private width = 'wide';
  @state() private mistakes = 'unlimited';
  @state() private attempt = 0;

  override render(): TemplateResult {
    const { document, analysis: store } = this.#stores;
    const { draft } = document;
    const { analysis } = store.state;
    const warning = analysis && analysis.report.verdict !== 'unique' ? verdictWords(draft, analysis) : undefined;
    return html`<div class="row wrap">
        <h2 class="grow">Test play</h2>
        ${segmented('Screen', WIDTHS, this.width, (width) => (this.width = width))}
        ${segmented('Mistakes', MISTAKES, this.mistakes, (mistakes) => (this.mistakes = mistakes))}
        <button @click=${() => this.attempt++}>${icon(RotateCcw)}Start afresh</button>
      </div>
      ${warning ? notice(TriangleAlert, `${warning.heading}: this puzzle is not ready for readers.`, 'warn') : nothing}
      ${keyed(
        `${this.attempt} ${this.mistakes}`,
        html`<hashi-board
          class=${this.width}
          storage="none"
          orientation="fixed"
          puzzle=${writeCode(draft.puzzle)}
          heading=${draft.name ?? nothing}
          author=${draft.author ?? nothing}
          mistakes=${this.mistakes}
          theme=${this.theme}
        ></hashi-board>`,
      )}`;
  }
}
