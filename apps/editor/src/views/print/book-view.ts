import { capitalised } from '@hashi-kit/engine/internal/text';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { cache } from 'lit/directives/cache.js';
import { repeat } from 'lit/directives/repeat.js';
import { BookOpen, FileText, type IconNode, ListOrdered, Newspaper, Trash2 } from 'lucide';
import { messagesContext } from '../../model/app/message-store.ts';
import { navigationContext } from '../../model/app/navigation-store.ts';
import {
  bookName,
  describeSlot,
  describeSource,
  type Kind,
  kindOf,
  sourceProblem,
  startBook,
} from '../../model/book/books.ts';
import { OpenBook } from '../../model/book/open-book.ts';
import { documentContext } from '../../model/draft/document-store.ts';
import { keepOpenPuzzle } from '../../model/library/autosave.ts';
import { libraryContext } from '../../model/library/library-store.ts';
import { travel } from '../../model/library/undoable.ts';
import { adding } from '../../storage/change.ts';
import type { BookRecord } from '../../storage/records.ts';
import '../../ui/history-buttons.ts';
import type { HistoryWay } from '../../ui/history-buttons.ts';
import { icon } from '../../ui/icon.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import { deleteBook } from './book-actions.ts';
import './book-editor.ts';

const KINDS: Readonly<Record<Kind, { readonly sign: IconNode; readonly about: string }>> = {
  sheet: { sign: FileText, about: 'The open puzzle with its answer, or several for a class.' },
  book: { sign: BookOpen, about: 'New puzzles or a collection, with a cover, for a printer or for home.' },
  walkthrough: { sign: ListOrdered, about: 'The open puzzle, solved step by step with reasons.' },
  panel: { sign: Newspaper, about: 'For a newspaper: a dated file a day, as wide as its column.' },
};

/** The Print view: a choice of what to make and a list of what has been made, or one document. */
@customElement('editor-book')
export class BookView extends EditorElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      overflow: auto;
    }
    .start {
      align-self: start;
      width: 100%;
      max-width: 900px;
      margin-inline: auto;
      padding: 28px 20px 64px;
    }
    .kinds {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
      gap: 12px;
      margin-bottom: 16px;
    }
    .kind {
      position: relative;
      gap: 4px;
    }
    .kind:hover {
      border-color: var(--accent);
    }
    .kind button {
      justify-content: flex-start;
      gap: 10px;
      padding: 0;
      border: 0;
      background: none;
      font-size: 16px;
      font-weight: 650;
    }
    /* The whole card takes the press. */
    .kind button::after {
      position: absolute;
      inset: 0;
      content: '';
    }
    .kind .icon,
    .opener > .icon {
      width: 24px;
      height: 24px;
      color: var(--accent);
    }
    .muted {
      font-weight: 400;
    }
    h3 {
      flex: 1 0 auto;
    }
    ul.card {
      margin: 0;
      padding: 6px;
      list-style: none;
    }
    button.opener {
      gap: 14px;
      padding-block: 8px;
      text-align: start;
    }
    .opener .clipped {
      display: block;
    }
    .muted.bad {
      color: var(--bad);
    }
    /* On a phone the descriptions would push the user's own books off the screen. */
    @media (max-width: 480px) {
      .familiar .kind {
        padding-block: 6px;
      }
      .familiar p {
        display: none;
      }
    }
  `;

  readonly #document = new StoreConsumer(this, documentContext);
  readonly #library = new StoreConsumer(this, libraryContext);
  readonly #messages = new StoreConsumer(this, messagesContext);
  readonly #navigation = new StoreConsumer(this, navigationContext);
  /** A sheet or a walkthrough that is only being looked at. It is kept once it is changed or downloaded. */
  #started?: BookRecord;
  #book?: OpenBook;

  protected override willUpdate(): void {
    const { view, item } = this.#navigation.value;
    if (view !== 'print') return;
    const record = this.#library.value.book(item) ?? (this.#started?.id === item ? this.#started : undefined);
    if (record?.id !== this.#book?.record.id) this.#book = record && new OpenBook(this.#library.value, record);
  }

  protected override render(): unknown {
    return cache(this.#book ? html`<print-book-editor .book=${this.#book}></print-book-editor>` : this.#renderStart());
  }

  #renderStart(): TemplateResult {
    const library = this.#library.value;
    const { books, history } = library;
    return html`<div class="start stack">
      <h2>What would you like to print?</h2>
      <div class="kinds ${books.length > 0 ? 'familiar' : ''}">
        ${(Object.keys(KINDS) as Kind[]).map(
          (layout) =>
            html`<div class="kind card stack">
              <button aria-describedby="about-${layout}" @click=${() => this.#start(layout)}>
                ${icon(KINDS[layout].sign)} New ${layout}
              </button>
              <p id="about-${layout}" class="muted">${KINDS[layout].about}</p>
            </div>`,
        )}
      </div>
      <div class="row wrap" ?hidden=${books.length === 0 && !history.undoLabel && !history.redoLabel}>
        <h3 id="kept">Your books and sheets</h3>
        <editor-history-buttons
          .undo=${history.undoLabel}
          .redo=${history.redoLabel}
          @travel=${({ detail }: CustomEvent<HistoryWay>) => travel(library, this.#messages.value, detail)}
        ></editor-history-buttons>
      </div>
      ${
        books.length > 0
          ? html`<ul class="card" aria-labelledby="kept">
              ${repeat(
                books,
                ({ id }) => id,
                (book) => this.#renderRow(book),
              )}
            </ul>`
          : html`<p class="muted">
              Your books and panels are kept here. So is a sheet or a walkthrough, once you change or download it.
            </p>`
      }
    </div>`;
  }

  #renderRow(book: BookRecord): TemplateResult {
    const library = this.#library.value;
    const name = bookName(library, book);
    return html`<li class="row">
      <button class="opener quiet grow" @click=${() => this.#navigation.value.show('print', book.id)}>
        ${icon(KINDS[kindOf(book)].sign)}
        <span class="grow">
          <span class="name clipped">${name}</span>
          <span class="facts clipped muted small ${sourceProblem(library, book) ? 'bad' : ''}"
            >${capitalised(kindOf(book))}${book.panel && `, ${describeSlot(book.panel)}`} ·
            ${describeSource(library, book)}</span
          >
        </span>
      </button>
      <button
        class="quiet square muted"
        aria-label="Delete ${name}"
        title="Delete"
        @click=${() => deleteBook(library, this.#messages.value, book)}
      >
        ${icon(Trash2)}
      </button>
    </li>`;
  }

  #start(layout: Kind): void {
    const [library, document] = [this.#library.value, this.#document.value];
    const isOfOpenPuzzle = layout === 'sheet' || layout === 'walkthrough';
    if (isOfOpenPuzzle) keepOpenPuzzle(document, library);
    const book = startBook(library, layout, isOfOpenPuzzle ? { kind: 'puzzle', id: document.id } : { kind: 'recipe' });
    if (isOfOpenPuzzle) this.#started = book;
    else library.history.perform(`starting a ${layout}`, [adding(book)]);
    this.#navigation.value.show('print', book.id);
  }
}
