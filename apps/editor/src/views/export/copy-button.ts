import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Check, Copy } from 'lucide';
import { messagesContext } from '../../model/app/message-store.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { icon } from '../../ui/icon.ts';
import { EditorElement } from '../../ui/styles.ts';

const TICK_MS = 2000;

/** Copies a text, and shows that it did. */
@customElement('exchange-copy-button')
export class CopyButton extends EditorElement {
  /** Without one, the button is disabled. */
  @property({ attribute: false }) text?: string;
  @property() label = 'Copy';
  @property({ type: Boolean }) primary = false;
  @state() private copied = false;
  readonly #messages = new StoreConsumer(this, messagesContext);

  override render(): TemplateResult {
    return html`<button class=${this.primary ? 'primary' : ''} ?disabled=${!this.text} @click=${this.#copy}>
        ${icon(this.copied ? Check : Copy)} ${this.label}
      </button>
      <span class="unseen" aria-live="polite">${this.copied ? 'Copied.' : ''}</span>`;
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.text ?? '');
      this.copied = true;
      setTimeout(() => (this.copied = false), TICK_MS);
    } catch {
      this.#messages.value.show('This browser does not let the editor copy. Select the text and copy it yourself.', {
        tone: 'warn',
      });
    }
  }
}
