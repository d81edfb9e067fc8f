import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Library, Search } from 'lucide';
import { messagesContext } from '../../model/app/message-store.ts';
import { navigationContext } from '../../model/app/navigation-store.ts';
import { documentContext } from '../../model/draft/document-store.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { icon } from '../../ui/icon.ts';
import { sharedStyles } from '../../ui/styles.ts';
import { placing } from '../../model/library/arranging.ts';
import { deleting } from '../../model/library/change.ts';
import './collection-list.ts';
import './details-dialog.ts';
import type { DetailsDialog } from './details-dialog.ts';
import { FILTERS } from '../../model/library/filters.ts';
import { libraryContext } from '../../model/library/library-store.ts';
import './puzzle-list.ts';
import type { PuzzleList } from './puzzle-list.ts';
import type { Row, RowActions } from './puzzle-row.ts';
import { ratingsContext } from '../../model/library/rating-store.ts';
import { draftIn, DRAFTS, nameOf, type PuzzleRecord } from '../../model/library/records.ts';
import { searchFor } from '../../model/library/search.ts';
import { Selection } from '../../model/library/selection.ts';
import './shelf-header.ts';
import type { ShelfHeader } from './shelf-header.ts';
import './shelf-tools.ts';
import type { Shelf } from '../../model/library/shelves.ts';
import { type Place, repeatsOn, twinsIn } from '../../model/library/twins.ts';
import { applyUndoably } from '../../model/library/undoable.ts';

/** The Library view: the collections, and the puzzles of the chosen one. */
@customElement('editor-library')
export class LibraryView extends LitElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: grid;
        grid-template: minmax(420px, 1fr) / 232px minmax(0, 1fr);
        gap: 16px;
        width: 100%;
        max-width: 1280px;
        margin-inline: auto;
        padding: 20px;
        overflow: auto;
        box-sizing: border-box;
      }
      section.card {
        display: grid;
        grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
        padding: 0;
        overflow: hidden;
      }
      library-details-dialog {
        display: contents;
      }
      .head {
        gap: 8px;
        padding: 14px 16px;
      }
      .search {
        position: relative;
      }
      .search .icon {
        position: absolute;
        inset-inline-start: 10px;
        color: var(--muted);
      }
      .search input {
        width: 100%;
        padding-inline-start: 36px;
      }
      .empty {
        align-items: center;
        justify-content: center;
        padding: 24px;
        text-align: center;
      }
      .empty > .icon {
        width: 40px;
        height: 40px;
        color: var(--edge);
      }
      .empty p {
        max-width: 44ch;
      }
      @media (max-width: 860px) {
        :host {
          grid-template: auto minmax(460px, 1fr) / minmax(0, 1fr);
          gap: 8px;
          padding: 12px;
        }
      }
    `,
  ];

  readonly #library = new StoreConsumer(this, libraryContext);
  readonly #ratings = new StoreConsumer(this, ratingsContext);
  readonly #document = new StoreConsumer(this, documentContext);
  readonly #messages = new StoreConsumer(this, messagesContext);
  readonly #navigation = new StoreConsumer(this, navigationContext);
  readonly #selection = new Selection(this);

  @state() private query = '';
  @state() private filter = FILTERS[0];
  @query('library-shelf-header') private header!: ShelfHeader;
  @query('library-puzzle-list') private list?: PuzzleList;
  @query('library-details-dialog') private details!: DetailsDialog;

  #shelf?: Shelf;
  #numbers = new Map<string, number>();
  #twins = new Map<string, Place>();
  #keysSeen = 0;

  override willUpdate(): void {
    const library = this.#library.value;
    const { ratings, keys } = this.#ratings.value;
    const shelf = library.shelf(library.chosenId);
    const codesOn = ({ puzzles }: Shelf): string[] => puzzles.map(({ board }) => board.code);
    // Every change to the library makes new shelves.
    const isChanged = shelf !== this.#shelf;
    if (isChanged) {
      if (shelf.collection.id !== this.#shelf?.collection.id) this.#selection.clear();
      this.#shelf = shelf;
      this.#numbers = new Map(shelf.puzzles.map(({ id }, index) => [id, index + 1]));
      keys.want([...library.shelves.values()].flatMap(codesOn));
      ratings.want(codesOn(shelf));
    }
    if (isChanged || keys.size !== this.#keysSeen) {
      this.#keysSeen = keys.size;
      this.#twins = twinsIn(library.shelves.values(), ({ board }) => keys.get(board.code));
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#ratings.value.ratings.want([]);
    this.#shelf = undefined;
  }

  override render(): TemplateResult {
    const shelf = this.#shelf!;
    const { ratings } = this.#ratings.value;
    const shown = shelf.puzzles
      .filter(searchFor(this.query))
      .filter(({ id, board }) => this.filter.admits(ratings.get(board.code), this.#twins.has(id)));
    const list = html`<library-puzzle-list
      .puzzles=${shown}
      .rowOf=${(puzzle: PuzzleRecord) => this.#rowOf(puzzle)}
      .actions=${this.#actionsOn(shelf, shown)}
    ></library-puzzle-list>`;
    return html`
      <library-collection-list
        .query=${this.query}
        @collection-added=${() => this.header.editTitle()}
      ></library-collection-list>
      <section class="card">
        <div class="head stack">
          <library-shelf-header></library-shelf-header>
          ${this.#renderSearch()}
        </div>
        <library-shelf-tools
          .shelf=${shelf}
          .shownCount=${shown.length}
          .selected=${this.#selection.among(shown)}
          .repeats=${repeatsOn(shelf, this.#twins)}
          @select-all=${() => this.#selection.toggleAll(shown)}
        ></library-shelf-tools>
        ${shown.length > 0 ? keyed(shelf.collection.id, list) : this.#renderEmpty(shelf)}
      </section>
      <library-details-dialog></library-details-dialog>
    `;
  }

  #renderSearch(): TemplateResult {
    return html`<div class="row" role="search">
      <label class="search row grow">
        ${icon(Search)}
        <input
          type="search"
          aria-label="Search"
          placeholder="Search by name, author, date or size"
          @input=${({ target }: Event) => (this.query = (target as HTMLInputElement).value)}
        />
      </label>
      <select
        aria-label="Show"
        @change=${({ target }: Event) => (this.filter = FILTERS[(target as HTMLSelectElement).selectedIndex])}
      >
        ${FILTERS.map(({ label }) => html`<option>${label}</option>`)}
      </select>
    </div>`;
  }

  #renderEmpty({ collection, puzzles }: Shelf): TemplateResult {
    if (puzzles.length > 0) return html`<p class="empty stack muted">No puzzle in this collection matches.</p>`;
    const advice =
      collection.id === DRAFTS.id
        ? 'Each puzzle that you set or import is kept here, and saved at every edit.'
        : 'Select puzzles in another collection and move them here, or generate some.';
    return html`<div class="empty stack">
      ${icon(Library)}
      <h3>No puzzles yet</h3>
      <p class="muted">${advice}</p>
      <button class="primary" @click=${() => this.header.generate()}>Generate puzzles</button>
    </div>`;
  }

  #rowOf(puzzle: PuzzleRecord): Row {
    const twin = this.#twins.get(puzzle.id);
    const elsewhere = twin && twin.shelf !== this.#shelf ? ` in ${twin.shelf.collection.title}` : '';
    return {
      puzzle,
      number: this.#numbers.get(puzzle.id) ?? 0,
      rating: this.#ratings.value.ratings.get(puzzle.board.code),
      twin: twin && `number ${twin.index + 1}${elsewhere}`,
      isOpen: puzzle.id === this.#document.value.id,
      isSelected: this.#selection.has(puzzle),
    };
  }

  #actionsOn(shelf: Shelf, shown: readonly PuzzleRecord[]): RowActions {
    const library = this.#library.value;
    const place: RowActions['place'] = (puzzle, to) =>
      library.applyAsStep(`Moved ${nameOf(puzzle)}.`, [placing(shelf, puzzle, to)]);
    return {
      open: (puzzle) => {
        if (puzzle.id !== this.#document.value.id) this.#document.value.open(draftIn(puzzle), puzzle.id);
        this.#navigation.value.show('set');
      },
      edit: (puzzle) => this.details.open(puzzle),
      remove: (puzzle) => {
        applyUndoably(library, this.#messages.value, `Deleted ${nameOf(puzzle)}.`, [deleting(puzzle)]);
        const next = Math.min(shown.indexOf(puzzle), shown.length - 2);
        void this.updateComplete.then(() => this.list?.focusRow(next, '.opener'));
      },
      toggle: (puzzle, isRange) => this.#selection.toggle(puzzle, isRange ? shown : undefined),
      place: shown.length === shelf.puzzles.length ? place : undefined,
    };
  }
}
