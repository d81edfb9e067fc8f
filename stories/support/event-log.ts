import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { hearEvents } from './events.ts';

/** Lists the board events that reach the story's page, the latest first. */
@customElement('story-event-log')
export class EventLog extends LitElement {
  static override styles = css`
    [role='log'] {
      height: 400px;
      overflow: auto;
      border: 1px solid var(--rule);
      border-radius: var(--radius);
      background: var(--sunken);
      font: 12px/1.5 var(--mono);
    }
    p {
      margin: 0;
      padding: 8px 12px;
      border-bottom: 1px solid var(--rule);
      color: var(--muted);
      overflow-wrap: anywhere;
    }
    b {
      display: block;
      color: var(--accent);
    }
  `;

  @state() events: readonly CustomEvent<unknown>[] = [];
  #stop?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stop = hearEvents(this.closest('.page')!, (event) => (this.events = [event, ...this.events]));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
  }

  override render(): TemplateResult {
    return html`<div role="log" aria-label="Events" tabindex="0">
      ${this.events.map(({ type, detail }) => html`<p><b>${type}</b>${JSON.stringify(detail, null, 1)}</p>`)}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'story-event-log': EventLog;
  }
}
