import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide';
import { StoreConsumer } from '../ui/store-consumer.ts';
import { icon } from '../ui/icon.ts';
import { EditorElement } from '../ui/styles.ts';
import { type Message, messagesContext } from '../model/app/message-store.ts';

const ICONS = { good: CircleCheck, warn: TriangleAlert, bad: CircleAlert, plain: Info };
const STAY_MS = 5000;
const STAY_WITH_ACTION_MS = 12_000;

/** Shows the messages, and takes each away once there has been time to read it. */
@customElement('editor-toasts')
export class Toasts extends EditorElement {
  static override styles = css`
    .toasts {
      position: fixed;
      inset: auto var(--toasts-right, 16px) 6px 16px;
      z-index: 10;
      align-items: center;
      gap: 8px;
      pointer-events: none;
    }
    .toast {
      max-width: 620px;
      padding: 6px 6px 6px 14px;
      box-shadow: var(--shadow-large);
      overflow-wrap: anywhere;
      pointer-events: auto;
    }
    .toast > .icon {
      color: var(--tone, var(--accent));
    }
    .action {
      color: var(--accent);
    }
  `;

  readonly #messages = new StoreConsumer(this, messagesContext);
  readonly #timed = new WeakSet<Message>();

  override render(): TemplateResult {
    const { messages } = this.#messages.value;
    return html`<div class="toasts stack" role="log" aria-label="Messages">
      ${repeat(
        messages,
        (message) => message,
        (message) => this.#renderMessage(message),
      )}
    </div>`;
  }

  #renderMessage(message: Message): TemplateResult {
    const { text, tone = 'plain', action } = message;
    const dismiss = (): void => this.#messages.value.dismiss(message);
    const act = (): void => {
      dismiss();
      action?.run();
    };
    return html`<div class="toast card row ${tone}">
      ${icon(ICONS[tone])}
      <p class="grow" role=${tone === 'bad' ? 'alert' : 'none'}>${text}</p>
      ${action && html`<button class="quiet action" @click=${act}>${action.label}</button>`}
      <button class="quiet square" aria-label="Dismiss" @click=${dismiss}>${icon(X)}</button>
    </div>`;
  }

  override updated(): void {
    for (const message of this.#messages.value.messages) {
      if (message.tone === 'bad' || this.#timed.has(message)) continue;
      this.#timed.add(message);
      this.#dismissLater(message);
    }
  }

  #dismissLater(message: Message): void {
    const leave = (): void => {
      if (this.renderRoot.querySelector('.toast:is(:hover, :focus-within)')) this.#dismissLater(message);
      else this.#messages.value.dismiss(message);
    };
    setTimeout(leave, message.action ? STAY_WITH_ACTION_MS : STAY_MS);
  }
}
