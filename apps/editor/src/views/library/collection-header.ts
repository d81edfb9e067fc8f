import { writeCollection } from '@hashi-kit/engine/formats';
import { counted } from '@hashi-kit/engine/internal/text';
import { css, html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { BookOpen, CalendarDays, ChevronDown, Code, Download, Sparkles, Trash2 } from 'lucide';
import { messagesContext } from '../../model/app/message-store.ts';
import { navigationContext, type View } from '../../model/app/navigation-store.ts';
import { backupOf } from '../../model/exchange/backup.ts';
import { clearing } from '../../model/library/arranging.ts';
import { chosenContext } from '../../model/library/chosen-store.ts';
import type { CollectionContents } from '../../model/library/contents.ts';
import { libraryContext } from '../../model/library/library-store.ts';
import { applyUndoably } from '../../model/library/undoable.ts';
import { updating } from '../../storage/change.ts';
import { DRAFTS } from '../../storage/records.ts';
import { download, fileStem } from '../../ui/download.ts';
import { icon } from '../../ui/icon.ts';
import { menu, type MenuItem, menuStyles } from '../../ui/menu.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import './dialogs/calendar-dialog.ts';
import type { CalendarDialog } from './dialogs/calendar-dialog.ts';
import './dialogs/generate-dialog.ts';
import type { GenerateDialog } from './dialogs/generate-dialog.ts';

/** The chosen collection's title, and what can be done with the whole of it. */
@customElement('library-collection-header')
export class CollectionHeader extends EditorElement {
  static override styles = [
    menuStyles,
    css`
      input.title {
        flex: 1 1 200px;
        margin-inline-start: -10px;
        border-color: transparent;
        font-size: 20px;
        font-weight: 650;
        letter-spacing: -0.01em;
        text-overflow: ellipsis;
      }
      input.title:read-write:hover {
        border-color: var(--edge);
      }
    `,
  ];

  readonly #library = new StoreConsumer(this, libraryContext);
  readonly #chosen = new StoreConsumer(this, chosenContext);
  readonly #messages = new StoreConsumer(this, messagesContext);
  readonly #navigation = new StoreConsumer(this, navigationContext);
  @query('.title') private titleField!: HTMLInputElement;
  @query('library-generate-dialog') private generateDialog!: GenerateDialog;
  @query('library-calendar-dialog') private calendarDialog!: CalendarDialog;

  async editTitle(): Promise<void> {
    await this.updateComplete;
    this.titleField.focus();
    this.titleField.select();
  }

  generate(): void {
    this.generateDialog.open();
  }

  get #contents(): CollectionContents {
    return this.#library.value.contentsOf(this.#chosen.value.state.shown);
  }

  override render(): TemplateResult {
    const { collection, puzzles } = this.#contents;
    const title = html`<input
      class="title"
      aria-label="Collection title"
      .value=${collection.title}
      ?readonly=${collection.id === DRAFTS.id}
      @input=${this.#rename}
      @blur=${() => (this.titleField.value = this.#contents.collection.title)}
    />`;
    return html`<div class="row wrap">
        <h2 class="unseen">${collection.title}</h2>
        ${keyed(collection.id, title)}
        <button @click=${this.generate}>${icon(Sparkles)} Generate…</button>
        <button ?disabled=${puzzles.length === 0} @click=${() => this.calendarDialog.open()}>
          ${icon(CalendarDays)} Dates…
        </button>
        ${menu('more', html`More ${icon(ChevronDown)}`, this.#moreItems())}
      </div>
      <library-generate-dialog></library-generate-dialog>
      <library-calendar-dialog></library-calendar-dialog>`;
  }

  #moreItems(): MenuItem[] {
    const library = this.#library.value;
    const contents = this.#contents;
    const { id, title } = contents.collection;
    const disabled = contents.puzzles.length === 0;
    const sendTo = (view: View) => (): void => {
      this.#chosen.value.set({ sent: id });
      this.#navigation.value.show(view);
    };
    const puzzles = counted(contents.puzzles.length, 'puzzle');
    const deleted = id === DRAFTS.id ? `Deleted ${puzzles}.` : `Deleted ${title}, with ${puzzles}.`;
    return [
      { label: 'Embed or export', icon: Code, disabled, run: sendTo('export') },
      { label: 'Make a book', icon: BookOpen, disabled, run: sendTo('print') },
      {
        label: 'Download as a file',
        icon: Download,
        disabled,
        run: () => download(`${fileStem(title)}.json`, writeCollection(backupOf(contents))),
      },
      {
        label: id === DRAFTS.id ? 'Delete all drafts' : 'Delete collection',
        icon: Trash2,
        disabled: disabled && id === DRAFTS.id,
        run: () => applyUndoably(library, this.#messages.value, deleted, clearing(contents)),
      },
    ];
  }

  #rename(): void {
    const title = this.titleField.value;
    if (title.trim()) this.#library.value.apply([updating(this.#contents.collection, { title })]);
  }
}
