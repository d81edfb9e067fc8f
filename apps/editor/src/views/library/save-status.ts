import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Check, TriangleAlert } from 'lucide';
import { messagesContext } from '../../model/app/message-store.ts';
import { documentContext } from '../../model/draft/document-store.ts';
import { libraryContext } from '../../model/library/library-store.ts';
import { formatDay } from '../../model/library/schedule.ts';
import { hasCalendar, todayOf } from '../../model/library/series.ts';
import { icon } from '../../ui/icon.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import { downloadBackup } from './download-backup.ts';

/** Says whether the open puzzle is safe, and offers a download for as long as it is not. */
@customElement('editor-save-status')
export class SaveStatus extends EditorElement {
  static override styles = css`
    .icon {
      width: 15px;
      height: 15px;
    }
    span {
      white-space: nowrap;
    }
    .row {
      gap: 4px;
    }
    .badge {
      margin-inline-start: 4px;
    }
    @media (max-width: 640px), (max-height: 520px) {
      .badge {
        display: none;
      }
    }
    /* Most writes are over before the eye could read this. */
    .saving {
      animation: appear 0s 0.4s both;
    }
    @keyframes appear {
      from {
        opacity: 0;
      }
    }
  `;

  readonly #library = new StoreConsumer(this, libraryContext);
  readonly #messages = new StoreConsumer(this, messagesContext);
  readonly #document = new StoreConsumer(this, documentContext);

  override render(): TemplateResult | typeof nothing {
    const library = this.#library.value;
    if (library.status === 'failed') {
      return html`<button class="quiet danger small" @click=${() => downloadBackup(library, this.#messages.value)}>
        ${icon(TriangleAlert)} Not saved: download
      </button>`;
    }
    if (library.status === 'saving') return html`<span class="muted small saving">Saving…</span>`;
    const record = library.puzzle(this.#document.value.id);
    if (!record) return nothing;
    const { collection } = library.contentsOf(record.collection);
    const date = hasCalendar(collection) ? record.date : undefined;
    const isPublished = !!date && date <= todayOf(collection);
    const day =
      date &&
      html`<span class="badge ${isPublished ? 'warn' : ''}" title=${collection.title}
        >${isPublished ? 'Published' : 'For'} ${formatDay(date)}</span
      >`;
    return html`<span class="row muted small" title="Saved in this browser’s library"
      >${icon(Check)} <span>Saved</span> ${day}</span
    >`;
  }
}
