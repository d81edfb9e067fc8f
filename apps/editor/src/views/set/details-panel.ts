import { writeCode } from '@hashi-kit/engine/formats';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { documentContext } from '../../model/draft/document-store.ts';
import { dateField } from '../../ui/date-field.ts';
import { consumeStores } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';

/** What is published with the puzzle. */
@customElement('editor-details')
export class DetailsPanel extends EditorElement {
  static override styles = css`
    textarea {
      background: var(--sunken);
      font: 12.5px/1.5 var(--mono);
      word-break: break-all;
      resize: vertical;
    }
  `;

  readonly #stores = consumeStores(this, { document: documentContext });

  override render(): TemplateResult {
    const { document } = this.#stores;
    const field = (detail: 'name' | 'author', label: string): TemplateResult =>
      html`<label class="field">
        ${label}
        <input
          type="text"
          .value=${live(document.draft[detail] ?? '')}
          @input=${({ target }: { target: HTMLInputElement }) => document.setDetail(detail, target.value)}
        />
      </label>`;
    return html`<div class="stack">
      ${field('name', 'Name')} ${field('author', 'Author')}
      ${dateField('Date', document.draft.date, (date = '') => document.setDetail('date', date), { whenDone: true })}
      <label class="field">
        Puzzle code
        <textarea
          readonly
          rows="3"
          .value=${writeCode(document.draft.puzzle)}
          @focus=${({ target }: { target: HTMLTextAreaElement }) => target.select()}
        ></textarea>
      </label>
    </div>`;
  }
}
