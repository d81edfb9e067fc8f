import { writeCollection } from '@hashi-kit/engine/formats';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import {
  BookOpen,
  ChevronDown,
  Code,
  Download,
  FileText,
  Newspaper,
  Printer,
  Sparkles,
  Trash2,
  TriangleAlert,
} from 'lucide';
import { messagesContext } from '../../model/app/message-store.ts';
import { navigationContext } from '../../model/app/navigation-store.ts';
import { bookName, booksUsing, describeSlot, type Kind, startBook } from '../../model/book/books.ts';
import { backupOf } from '../../model/exchange/backup.ts';
import { noteShared } from '../../model/exchange/shared-days.ts';
import { deleteCollection } from '../../model/library/actions.ts';
import { renaming } from '../../model/library/arranging.ts';
import { chosenContext } from '../../model/library/chosen-store.ts';
import type { CollectionContents } from '../../model/library/contents.ts';
import { libraryContext } from '../../model/library/library-store.ts';
import { extraOf, hasCalendar, seriesWarning } from '../../model/library/series.ts';
import { applyUndoably } from '../../model/library/undoable.ts';
import { adding } from '../../storage/change.ts';
import { DRAFTS } from '../../storage/records.ts';
import { segmented } from '../../ui/choices.ts';
import { download, fileStem } from '../../ui/download.ts';
import { icon } from '../../ui/icon.ts';
import { menu, type MenuItem, menuStyles } from '../../ui/menu.ts';
import { notice } from '../../ui/notice.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import './dialogs/generate-dialog.ts';
import type { GenerateDialog } from './dialogs/generate-dialog.ts';

/** The two ways to show a collection. */
export type Face = 'calendar' | 'list';

const FACES = [
  { value: 'calendar', label: 'Calendar' },
  { value: 'list', label: 'List' },
] as const;

/**
 * The chosen collection's title, and what can be done with the whole of it.
 * @fires face - Asks for the face that is its detail.
 */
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
      @media (max-width: 420px) {
        .wrap > button .icon {
          display: none;
        }
      }
      .run {
        margin-top: 8px;
      }
      .link {
        min-height: 0;
        padding: 0;
        border: 0;
        background: none;
        text-decoration: underline;
      }
      input.title:read-write:hover {
        border-color: var(--edge);
      }
    `,
  ];

  @property({ attribute: false }) face: Face = 'list';

  readonly #library = new StoreConsumer(this, libraryContext);
  readonly #chosen = new StoreConsumer(this, chosenContext);
  readonly #messages = new StoreConsumer(this, messagesContext);
  readonly #navigation = new StoreConsumer(this, navigationContext);
  @query('.title') private titleField!: HTMLInputElement;
  @query('library-generate-dialog') private generateDialog!: GenerateDialog;
  /** The title before the user began to type. Everything typed until the field is left is one step. */
  #renaming?: { readonly from: string };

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
    const { collection } = this.#contents;
    const warning = this.face === 'list' && seriesWarning(this.#contents);
    const show = (face: Face): void => void this.dispatchEvent(new CustomEvent('face', { detail: face }));
    const remedy = html`<button class="link" @click=${() => show('calendar')}>Open the calendar</button>`;
    const title = html`<input
      class="title"
      aria-label="Collection title"
      .value=${collection.title}
      ?readonly=${collection.id === DRAFTS.id}
      @input=${this.#rename}
      @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.#endRename(true)}
      @blur=${() => this.#endRename(false)}
    />`;
    return html`<div class="row wrap">
        <h2 class="unseen">${collection.title}</h2>
        ${keyed(collection.id, title)}
        ${hasCalendar(collection) ? segmented('Show as', FACES, this.face, show) : nothing}
        <button ?hidden=${this.face === 'calendar'} @click=${this.generate}>${icon(Sparkles)} Generate…</button>
        ${menu('More', html`More ${icon(ChevronDown)}`, this.#moreItems())}
      </div>
      ${warning ? html`<div class="run">${notice(TriangleAlert, html`${warning} ${remedy}`, 'warn')}</div>` : nothing}
      <library-generate-dialog></library-generate-dialog>`;
  }

  #moreItems(): MenuItem[] {
    const library = this.#library.value;
    const contents = this.#contents;
    const { id, title } = contents.collection;
    const disabled = contents.puzzles.length === 0;
    const navigation = this.#navigation.value;
    const sendToExport = (): void => {
      this.#chosen.value.set({ sent: id });
      navigation.show('export');
    };
    const print = (layout: Kind, label: string) => (): void => {
      const book = startBook(library, layout, { kind: 'collection', id });
      library.history.perform(`${label} of ${title}`, [adding(book)]);
      navigation.show('print', book.id);
    };
    const hasPanels = booksUsing(library, [id]).some(({ panel }) => panel);
    const withPlan = { ...contents.collection, extra: extraOf(contents.collection) };
    const books = booksUsing(library, [id]).map((book) => ({
      label: book.panel ? `Open the panels, ${describeSlot(book.panel)}` : `Open “${bookName(library, book)}” in Print`,
      icon: Printer,
      run: () => navigation.show('print', book.id),
    }));
    return [
      { label: 'Embed or export', icon: Code, disabled, run: sendToExport },
      ...books,
      {
        label: hasPanels ? 'Make panels for another slot' : 'Make newspaper panels',
        icon: Newspaper,
        disabled,
        run: print('panel', 'starting panels'),
      },
      { label: 'Make a book', icon: BookOpen, disabled, run: print('book', 'starting a book') },
      { label: 'Make loose sheets', icon: FileText, disabled, run: print('sheet', 'starting sheets') },
      {
        label: 'Download as a file',
        icon: Download,
        disabled,
        run: () => {
          download(`${fileStem(title)}.json`, writeCollection(backupOf({ ...contents, collection: withPlan })));
          noteShared(id, contents.puzzles);
        },
      },
      {
        label: id === DRAFTS.id ? 'Delete all drafts' : 'Delete collection',
        icon: Trash2,
        disabled: disabled && id === DRAFTS.id,
        run: () => applyUndoably(library, this.#messages.value, deleteCollection(library, contents)),
      },
    ];
  }

  #rename(): void {
    const { collection } = this.#contents;
    const title = this.titleField.value;
    const run = (this.#renaming ??= { from: collection.title });
    if (title.trim())
      this.#library.value.history.perform(`renaming ${run.from}`, [renaming(collection, title, run.from)], run);
  }

  /** After Enter the focus moves on, so that Ctrl+Z reaches the library's history and not the field's own. */
  #endRename(movesOn: boolean): void {
    this.#renaming = undefined;
    this.titleField.value = this.#contents.collection.title;
    if (movesOn)
      requestAnimationFrame(() => this.renderRoot.querySelector<HTMLElement>('button:not([hidden])')?.focus());
  }
}
