import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Redo2, Undo2 } from 'lucide';
import { icon } from './icon.ts';
import { matches } from './keys.ts';
import { EditorElement } from './styles.ts';

export type HistoryWay = 'undo' | 'redo';

/** In any field that is typed in, the keys are meant for the typing. The page behind a dialog is out of reach. */
const OWN_KEYS = 'dialog, :read-write';

/**
 * Undo and Redo buttons that name what they will do. While they are on the page, they also answer the usual keys.
 * @fires travel - With `undo` or `redo` as its detail.
 */
@customElement('editor-history-buttons')
export class HistoryButtons extends EditorElement {
  static override styles = css`
    /* Their widths do not follow their labels, or Redo would slide under a pointer that is pressing Undo. */
    :host {
      display: grid;
      flex: 0 1 480px;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      min-width: 0;
    }
    button.quiet {
      justify-content: flex-start;
      padding-inline: 8px;
    }
    button.quiet:first-of-type {
      justify-content: flex-end;
    }
    span {
      overflow: hidden;
      text-overflow: ellipsis;
    }
  `;

  /** Each completes its button's word, as "deleting No. 7" does. Without one, the button is off. */
  @property({ attribute: false }) undo?: string;
  @property({ attribute: false }) redo?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.#onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.#onKey);
  }

  override render(): TemplateResult {
    return html`${this.#renderButton('undo', 'Undo')}${this.#renderButton('redo', 'Redo')}`;
  }

  #renderButton(way: HistoryWay, word: string): TemplateResult {
    const label = this[way] ? `${word} ${this[way]}` : word;
    // Not `disabled`, which would take the focus away at the last step.
    return html`<button
      class="quiet"
      data-repeats
      title=${label}
      aria-label=${label}
      aria-disabled=${!this[way]}
      @click=${() => this.#travel(way)}
    >
      ${icon(way === 'undo' ? Undo2 : Redo2)}<span>${label}</span>
    </button>`;
  }

  #travel(way: HistoryWay): void {
    if (this[way]) this.dispatchEvent(new CustomEvent('travel', { detail: way }));
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const way = matches('Mod+Z', event)
      ? 'undo'
      : matches('Mod+Shift+Z', event) || matches('Mod+Y', event)
        ? 'redo'
        : undefined;
    if (!way || event.composedPath().some((target) => target instanceof Element && target.matches(OWN_KEYS))) return;
    event.preventDefault();
    this.#travel(way);
  };
}
