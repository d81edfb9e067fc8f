import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ArchiveRestore, CalendarDays, CalendarPlus, Download, Folder, Inbox, Plus, TriangleAlert } from 'lucide';
import { messagesContext } from '../../model/app/message-store.ts';
import { importerContext } from '../../model/exchange/importer.ts';
import { freeTitle } from '../../model/library/arranging.ts';
import { backupStatus, describeBackup, isBackupDue } from '../../model/library/backup-status.ts';
import { chosenContext } from '../../model/library/chosen-store.ts';
import type { CollectionContents } from '../../model/library/contents.ts';
import { libraryContext } from '../../model/library/library-store.ts';
import { searchFor } from '../../model/library/search.ts';
import { isSeries, seriesWarning } from '../../model/library/series.ts';
import { adding } from '../../storage/change.ts';
import { DRAFTS, newCollection } from '../../storage/records.ts';
import { icon } from '../../ui/icon.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import { downloadBackup } from './download-backup.ts';

/**
 * The collections to choose from, with backup and restore.
 * @fires collection-added
 * @fires series-added
 */
@customElement('library-collection-list')
export class CollectionList extends EditorElement {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      gap: 8px;
      min-height: 0;
    }
    ul.stack {
      gap: 2px;
      overflow: auto;
    }
    :host > button + button {
      margin-top: -6px;
    }
    button.quiet {
      justify-content: flex-start;
      gap: 10px;
      outline-offset: -2px;
    }
    li button {
      width: 100%;
    }
    li button[aria-current='true'] {
      background: var(--surface);
      box-shadow: inset 0 0 0 1px var(--rule);
      color: var(--accent);
    }
    .title {
      text-align: start;
    }
    .keeping {
      gap: 2px;
      margin-top: auto;
    }
    .due {
      color: var(--warn);
    }
    .keeping b {
      font-weight: 560;
    }
    .keeping p {
      padding: 6px 12px 0;
    }
    @media (max-width: 860px) {
      :host,
      .keeping {
        flex-flow: row wrap;
      }
      ul.stack {
        flex: 1 0 100%;
        flex-direction: row;
        max-width: 100%;
      }
      :host > button + button {
        margin-top: 0;
      }
      li button {
        max-width: 220px;
      }
      .keeping {
        align-items: center;
      }
      .keeping p {
        padding-top: 0;
      }
      .keeping p span {
        display: none;
      }
    }
  `;

  /** While there is one, each collection shows how many of its puzzles match. */
  @property({ attribute: false }) query = '';

  readonly #library = new StoreConsumer(this, libraryContext);
  readonly #chosen = new StoreConsumer(this, chosenContext);
  readonly #messages = new StoreConsumer(this, messagesContext);
  readonly #importer = new StoreConsumer(this, importerContext);
  #revealedId?: string;

  /** The first drawing surveys every series for its warnings, so it is a task of its own. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await new Promise((resolve) => setTimeout(resolve));
    await super.scheduleUpdate();
  }

  addSeries(): void {
    this.#add('series', 'Daily Hashi');
  }

  override render(): TemplateResult {
    const library = this.#library.value;
    const backup = backupStatus();
    return html`
      <ul class="stack" aria-label="Collections">
        ${repeat(
          library.allContents.values(),
          ({ collection }) => collection.id,
          (contents) => this.#renderCollection(contents),
        )}
      </ul>
      <button class="quiet" @click=${() => this.#add('collection', 'New collection')}>
        ${icon(Plus)} New collection
      </button>
      <button class="quiet" @click=${this.addSeries}>${icon(CalendarPlus)} New daily series</button>
      <div class="keeping stack">
        <button class="quiet" @click=${() => downloadBackup(library, this.#messages.value)}>
          ${icon(Download)} Back up all
        </button>
        <button class="quiet" @click=${() => this.#importer.value.pickFiles()}>${icon(ArchiveRestore)} Restore…</button>
        <p class="muted small">
          <b class=${isBackupDue(backup, Date.now()) ? 'due' : ''}>${describeBackup(backup, Date.now())}</b>
          <span>The library lives in this browser alone.</span>
        </p>
      </div>
    `;
  }

  override updated(): void {
    const chosenId = this.#chosen.value.state.shown;
    if (chosenId === this.#revealedId) return;
    this.#revealedId = chosenId;
    this.renderRoot.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  #renderCollection(contents: CollectionContents): TemplateResult {
    const {
      collection: { id, title },
      puzzles,
    } = contents;
    const chosen = this.#chosen.value;
    const sign = id === DRAFTS.id ? Inbox : isSeries(contents) ? CalendarDays : Folder;
    const warning = seriesWarning(contents);
    const matches = this.query.trim() ? `${puzzles.filter(searchFor(this.query)).length} of ` : '';
    return html`<li>
      <button
        class="quiet"
        aria-current=${id === this.#library.value.contentsOf(chosen.state.shown).collection.id}
        @click=${() => chosen.set({ shown: id })}
      >
        ${icon(sign)} <span class="title grow clipped">${title}</span>
        ${warning ? html`<span class="row due" role="img" aria-label=${warning} title=${warning}>${icon(TriangleAlert)}</span>` : nothing}
        <span class="muted small">${matches}${puzzles.length.toLocaleString('en')}</span>
      </button>
    </li>`;
  }

  #add(kind: 'collection' | 'series', title: string): void {
    const library = this.#library.value;
    const collection = newCollection(freeTitle(library.collections, title));
    library.history.perform(`adding a ${kind}`, [adding(collection)]);
    this.#chosen.value.set({ shown: collection.id });
    this.dispatchEvent(new Event(`${kind}-added`));
  }
}
