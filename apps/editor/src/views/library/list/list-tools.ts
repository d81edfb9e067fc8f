import { counted } from '@hashi-kit/engine/internal/text';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ArrowDownUp, CopyPlus, CopyX, FolderInput, Trash2 } from 'lucide';
import { messagesContext } from '../../../model/app/message-store.ts';
import { copyPuzzles, deletePuzzles, movePuzzles } from '../../../model/library/actions.ts';
import { ordering, type Sort, SORTS } from '../../../model/library/arranging.ts';
import type { CollectionContents } from '../../../model/library/contents.ts';
import { libraryContext } from '../../../model/library/library-store.ts';
import { ratingsContext } from '../../../model/library/rating-store.ts';
import { type Action, applyUndoably, travel } from '../../../model/library/undoable.ts';
import type { PuzzleRecord } from '../../../storage/records.ts';
import '../../../ui/history-buttons.ts';
import type { HistoryWay } from '../../../ui/history-buttons.ts';
import { icon } from '../../../ui/icon.ts';
import { menu, menuStyles } from '../../../ui/menu.ts';
import { StoreConsumer } from '../../../ui/store-consumer.ts';
import { EditorElement } from '../../../ui/styles.ts';

/**
 * The line above the list: a count, Undo and Redo, and either sorting or what can be done with the selected puzzles.
 * @fires select-all - Asks for all that are shown to be selected, or none if they are.
 */
@customElement('library-list-tools')
export class ListTools extends EditorElement {
  static override styles = [
    menuStyles,
    css`
      .tools {
        gap: 4px;
        padding: 6px 8px 6px 16px;
        border-block: 1px solid var(--rule);
        background: var(--sunken);
      }
      .check {
        flex: 1 0 auto;
        gap: 14px;
        min-height: var(--control);
      }
      @media (max-width: 640px) {
        editor-history-buttons {
          flex: 1 0 100%;
          order: 1;
        }
      }
      .tools > button {
        border-color: transparent;
        background: none;
      }
      .tools > button:enabled:hover {
        background: var(--hover);
      }
    `,
  ];

  @property({ attribute: false }) contents!: CollectionContents;
  @property({ attribute: false }) shownCount = 0;
  @property({ attribute: false }) selected: readonly PuzzleRecord[] = [];
  @property({ attribute: false }) repeats: readonly PuzzleRecord[] = [];

  readonly #library = new StoreConsumer(this, libraryContext);
  readonly #messages = new StoreConsumer(this, messagesContext);
  readonly #ratings = new StoreConsumer(this, ratingsContext);
  /** A sort that waits for its collection to be graded. */
  @state() private waiting?: { readonly sort: Sort; readonly id: string };

  override render(): TemplateResult {
    const { shownCount, selected } = this;
    const library = this.#library.value;
    const total = counted(this.contents.puzzles.length, 'puzzle');
    const shown = shownCount === this.contents.puzzles.length ? total : `${shownCount} of ${total}`;
    return html`<div class="tools row wrap">
      <div class="check">
        <input
          type="checkbox"
          aria-label="Select all"
          ?disabled=${shownCount === 0}
          .checked=${live(selected.length > 0 && selected.length === shownCount)}
          .indeterminate=${live(selected.length > 0 && selected.length < shownCount)}
          @change=${() => this.dispatchEvent(new Event('select-all'))}
        />
        <span class="muted small" role="status">${selected.length > 0 ? `${selected.length} selected` : shown}</span>
      </div>
      <editor-history-buttons
        .undo=${library.history.undoLabel}
        .redo=${library.history.redoLabel}
        @travel=${({ detail }: CustomEvent<HistoryWay>) => travel(library, this.#messages.value, detail)}
      ></editor-history-buttons>
      ${selected.length > 0 ? this.#renderSelectionTools() : this.#renderListTools()}
    </div>`;
  }

  #renderListTools(): TemplateResult {
    const { repeats, contents } = this;
    const sorts = SORTS.map((sort) => ({
      label: sort.label,
      run: () => (this.waiting = { sort, id: contents.collection.id }),
    }));
    const repeated = counted(repeats.length, 'repeat');
    return html`
      ${this.waiting ? html`<span class="row muted small"><span class="spinner"></span> Grading…</span>` : nothing}
      <button
        ?hidden=${repeats.length === 0}
        @click=${() => this.#do(deletePuzzles(this.#library.value, repeats, repeated))}
      >
        ${icon(CopyX)} Delete ${repeated}
      </button>
      ${menu('Sort', html`${icon(ArrowDownUp)} Sort`, sorts, contents.puzzles.length < 2)}
    `;
  }

  #renderSelectionTools(): TemplateResult {
    const { selected, contents } = this;
    const library = this.#library.value;
    const targets = [...this.#library.value.allContents.values()].filter((other) => other !== contents);
    const moves = targets.map((target) => ({
      label: target.collection.title,
      run: () => this.#do(movePuzzles(library, selected, target)),
    }));
    return html`
      ${menu('Move to', html`${icon(FolderInput)} Move to`, moves, targets.length === 0)}
      <button @click=${() => this.#do(copyPuzzles(library, contents, selected))}>${icon(CopyPlus)} Copy</button>
      <button class="danger" @click=${() => this.#do(deletePuzzles(library, selected))}>${icon(Trash2)} Delete</button>
    `;
  }

  override updated(): void {
    if (!this.waiting) return;
    const { sort, id } = this.waiting;
    const { contents } = this;
    const { ratings } = this.#ratings.value;
    const isCurrent = id === contents.collection.id;
    if (isCurrent && sort.needsRatings && contents.puzzles.some(({ board }) => !ratings.get(board.code))) return;
    this.waiting = undefined;
    if (!isCurrent) return;
    const sorted = sort.sorted(contents.puzzles, ({ board }) => ratings.get(board.code));
    const by = sort.label.toLowerCase();
    this.#do({ label: `sorting (${by})`, done: `Sorted: ${by}.`, changes: [ordering(contents, sorted)] });
  }

  #do(action: Action): void {
    applyUndoably(this.#library.value, this.#messages.value, action);
    // The button that was pressed may be gone now.
    void this.updateComplete.then(() => {
      if (!this.matches(':focus-within')) this.renderRoot.querySelector<HTMLElement>(':enabled')?.focus();
    });
  }
}
