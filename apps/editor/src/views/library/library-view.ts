import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Library, Search } from 'lucide';
import { messagesContext } from '../../model/app/message-store.ts';
import { navigationContext } from '../../model/app/navigation-store.ts';
import { documentContext } from '../../model/draft/document-store.ts';
import { importerContext } from '../../model/exchange/importer.ts';
import { deletePuzzles } from '../../model/library/actions.ts';
import { placing } from '../../model/library/arranging.ts';
import { chosenContext } from '../../model/library/chosen-store.ts';
import type { CollectionContents } from '../../model/library/contents.ts';
import { draftIn } from '../../model/library/drafts.ts';
import { duplicatesIn, type PuzzlePosition, repeatsIn } from '../../model/library/duplicates.ts';
import { libraryContext } from '../../model/library/library-store.ts';
import { ratingsContext } from '../../model/library/rating-store.ts';
import { FILTERS, searchFor } from '../../model/library/search.ts';
import { isSeries } from '../../model/library/series.ts';
import { applyUndoably } from '../../model/library/undoable.ts';
import { DRAFTS, nameOf, type PuzzleRecord } from '../../storage/records.ts';
import { icon } from '../../ui/icon.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import './calendar/series-calendar.ts';
import type { SeriesCalendar } from './calendar/series-calendar.ts';
import './collection-header.ts';
import type { CollectionHeader, Face } from './collection-header.ts';
import './collection-list.ts';
import type { CollectionList } from './collection-list.ts';
import './dialogs/details-dialog.ts';
import type { DetailsDialog } from './dialogs/details-dialog.ts';
import { earlierWork } from './earlier-work.ts';
import './list/list-tools.ts';
import './list/puzzle-list.ts';
import type { PuzzleList } from './list/puzzle-list.ts';
import type { Row, RowActions } from './list/puzzle-row.ts';
import { Selection } from './list/selection.ts';

/** The Library view: the collections, and the chosen one as a list or a calendar. */
@customElement('editor-library')
export class LibraryView extends EditorElement {
  static override styles = css`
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
    section.card.calendar {
      grid-template-rows: auto minmax(0, 1fr);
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
      max-width: 56ch;
    }
    .earlier {
      margin-top: 16px;
    }
    @media (max-width: 860px) {
      :host {
        grid-template: max-content minmax(max-content, 1fr) / minmax(0, 1fr);
        gap: 8px;
        padding: 12px;
      }
      section.card {
        grid-template-rows: auto auto minmax(60vh, 1fr);
      }
      section.card.calendar {
        grid-template-rows: auto 1fr;
      }
    }
  `;

  readonly #library = new StoreConsumer(this, libraryContext);
  readonly #chosen = new StoreConsumer(this, chosenContext);
  readonly #ratings = new StoreConsumer(this, ratingsContext);
  readonly #document = new StoreConsumer(this, documentContext);
  readonly #messages = new StoreConsumer(this, messagesContext);
  readonly #navigation = new StoreConsumer(this, navigationContext);
  readonly #importer = new StoreConsumer(this, importerContext);
  readonly #selection = new Selection(this);

  @state() private query = '';
  @state() private filter = FILTERS[0];
  @query('library-collection-header') private header!: CollectionHeader;
  @query('library-puzzle-list') private list?: PuzzleList;
  @query('library-series-calendar') private calendar?: SeriesCalendar;
  @query('library-details-dialog') private details!: DetailsDialog;

  #contents?: CollectionContents;
  #numbers = new Map<string, number>();
  #duplicates = new Map<string, PuzzlePosition>();
  /** What the numbers and the duplicates were last worked out from. */
  #duplicatesOf?: { readonly contents: CollectionContents; readonly keys: number };
  readonly #faces = new Map<string, Face>();

  async addSeries(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<CollectionList>('library-collection-list')!.addSeries();
  }

  override willUpdate(): void {
    const library = this.#library.value;
    const { ratings, keys } = this.#ratings.value;
    const contents = library.contentsOf(this.#chosen.value.state.shown);
    const codesOn = ({ puzzles }: CollectionContents): string[] => puzzles.map(({ board }) => board.code);
    // Every change to the library makes new contents.
    if (contents === this.#contents) return;
    if (contents.collection.id !== this.#contents?.collection.id) this.#selection.clear();
    this.#contents = contents;
    keys.want([...library.allContents.values()].flatMap(codesOn));
    ratings.want(codesOn(contents));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#ratings.value.ratings.want([]);
    this.#contents = undefined;
  }

  override render(): TemplateResult {
    const contents = this.#contents!;
    const face = this.#face;
    const calendar = html`<library-series-calendar .contents=${contents}></library-series-calendar>`;
    return html`
      <library-collection-list
        .query=${face === 'list' ? this.query : ''}
        @collection-added=${() => this.header.editTitle()}
        @series-added=${this.#startSeries}
      ></library-collection-list>
      <section class="card ${face}">
        <div class="head stack">
          <library-collection-header
            .face=${face}
            @face=${({ detail }: CustomEvent<Face>) => this.#show(detail)}
          ></library-collection-header>
          ${face === 'list' ? this.#renderSearch() : nothing}
        </div>
        ${face === 'list' ? this.#renderList(contents) : keyed(contents.collection.id, calendar)}
      </section>
      <library-details-dialog></library-details-dialog>
    `;
  }

  /** A series opens as its calendar. After that a collection keeps its face, whatever becomes of its dates. */
  get #face(): Face {
    const contents = this.#contents!;
    const { id } = contents.collection;
    // A search goes on from one collection to the next.
    if (!this.#faces.has(id)) this.#faces.set(id, isSeries(contents) && !this.query ? 'calendar' : 'list');
    return this.#faces.get(id)!;
  }

  #show(face: Face): void {
    this.#faces.set(this.#chosen.value.state.shown!, face);
    this.requestUpdate();
  }

  async #startSeries(): Promise<void> {
    this.#show('calendar');
    await this.updateComplete;
    await this.calendar?.editPlan();
  }

  #renderList(contents: CollectionContents): TemplateResult {
    const { ratings, keys } = this.#ratings.value;
    if (this.#duplicatesOf?.contents !== contents || this.#duplicatesOf.keys !== keys.size) {
      this.#duplicatesOf = { contents, keys: keys.size };
      this.#numbers = new Map(contents.puzzles.map(({ id }, index) => [id, index + 1]));
      this.#duplicates = duplicatesIn(this.#library.value.allContents.values(), ({ board }) => keys.get(board.code));
    }
    const shown = contents.puzzles
      .filter(searchFor(this.query))
      .filter(({ id, board }) => this.filter.admits(ratings.get(board.code), this.#duplicates.has(id)));
    const list = html`<library-puzzle-list
      .puzzles=${shown}
      .rowOf=${(puzzle: PuzzleRecord) => this.#rowOf(puzzle)}
      .actions=${this.#actionsOn(contents, shown)}
    ></library-puzzle-list>`;
    return html`<library-list-tools
        .contents=${contents}
        .shownCount=${shown.length}
        .selected=${this.#selection.among(shown)}
        .repeats=${repeatsIn(contents, this.#duplicates)}
        @select-all=${() => this.#selection.toggleAll(shown)}
      ></library-list-tools>
      ${shown.length > 0 ? keyed(contents.collection.id, list) : this.#renderEmpty(contents)}`;
  }

  #renderSearch(): TemplateResult {
    return html`<div class="row" role="search">
      <label class="search row grow">
        ${icon(Search)}
        <input
          type="search"
          aria-label="Search"
          value=${this.query}
          placeholder="Search by name, author, date or size"
          @input=${({ target }: Event) => (this.query = (target as HTMLInputElement).value)}
        />
      </label>
      <select
        aria-label="Show"
        @change=${({ target }: Event) => (this.filter = FILTERS[(target as HTMLSelectElement).selectedIndex])}
      >
        ${FILTERS.map((filter) => html`<option ?selected=${filter === this.filter}>${filter.label}</option>`)}
      </select>
    </div>`;
  }

  #renderEmpty({ collection, puzzles }: CollectionContents): TemplateResult {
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
      ${this.#library.value.isEmpty ? earlierWork(() => this.#importer.value.pickFiles()) : nothing}
      <button ?hidden=${this.#library.value.books.length === 0} @click=${() => this.#navigation.value.show('print')}>
        Your books are under Print
      </button>
    </div>`;
  }

  #rowOf(puzzle: PuzzleRecord): Row {
    const twin = this.#duplicates.get(puzzle.id);
    const elsewhere = twin && twin.contents !== this.#contents ? ` in ${twin.contents.collection.title}` : '';
    return {
      puzzle,
      number: this.#numbers.get(puzzle.id) ?? 0,
      rating: this.#ratings.value.ratings.get(puzzle.board.code),
      twin: twin && `${twin.contents.puzzles[twin.index].name ?? `row ${twin.index + 1}`}${elsewhere}`,
      isOpen: puzzle.id === this.#document.value.id,
      isSelected: this.#selection.has(puzzle),
    };
  }

  #actionsOn(contents: CollectionContents, shown: readonly PuzzleRecord[]): RowActions {
    const library = this.#library.value;
    const place: RowActions['place'] = (puzzle, to) =>
      library.history.perform(`moving ${nameOf(puzzle)}`, [placing(contents, puzzle, to)], `place ${puzzle.id}`);
    return {
      open: (puzzle) => {
        if (puzzle.id !== this.#document.value.id) this.#document.value.open(draftIn(puzzle), puzzle.id);
        this.#navigation.value.show('set');
      },
      edit: (puzzle) => this.details.open(puzzle),
      remove: (puzzle) => {
        applyUndoably(library, this.#messages.value, deletePuzzles(library, [puzzle]));
        const next = Math.min(shown.indexOf(puzzle), shown.length - 2);
        void this.updateComplete.then(() => this.list?.focusRow(next, '.opener'));
      },
      toggle: (puzzle, isRange) => this.#selection.toggle(puzzle, isRange ? shown : undefined),
      place: shown.length === contents.puzzles.length ? place : undefined,
    };
  }
}
