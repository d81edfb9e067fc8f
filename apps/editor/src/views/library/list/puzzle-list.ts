import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import { nameOf, type PuzzleRecord } from '../../../storage/records.ts';
import { EditorElement } from '../../../ui/styles.ts';
import { puzzleRow, type Row, ROW_HEIGHT, type RowActions, rowStyles } from './puzzle-row.ts';
import { RowDrag } from './row-drag.ts';

/** Rows drawn beyond each edge, so that Tab and a quick scroll find them ready. */
const OVERSCAN = 3;

/** A list of any length, of which only the rows in sight are drawn. Rows are moved by their grips, dragged or by key. */
@customElement('library-puzzle-list')
export class PuzzleList extends EditorElement {
  static override styles = [
    rowStyles,
    css`
      :host {
        position: relative;
        display: block;
        overflow: hidden auto;
        overflow-anchor: none;
        container-type: size;
      }
      ol {
        position: relative;
      }
      li.row {
        position: absolute;
        inset-inline: 0;
        contain: layout size style;
        gap: 4px;
        height: ${ROW_HEIGHT}px;
        padding: 0 8px 0 6px;
        border-bottom: 1px solid var(--rule);
        background: var(--surface);
      }
      li.selected {
        background: var(--sunken);
      }
      .dragging li:not(.dragged) {
        transition: top 0.15s;
      }
      li.dragged {
        z-index: 1;
        box-shadow: var(--shadow-large);
      }
    `,
  ];

  @property({ attribute: false }) puzzles: readonly PuzzleRecord[] = [];
  @property({ attribute: false }) rowOf!: (puzzle: PuzzleRecord) => Row;
  @property({ attribute: false }) actions!: RowActions;

  @state() private firstInSight = 0;
  @state() private rowsInSight = Math.ceil(innerHeight / ROW_HEIGHT);
  @state() private announcement = '';
  readonly #dragger = new RowDrag(this);
  /** The row that has the focus is drawn even out of sight, or the focus would be lost. */
  #focusedId?: string;
  #scrolled = 0;
  #keys = new Map<string, object>();

  constructor() {
    super();
    this.addEventListener('scroll', () => this.#noteScroll());
    new ResizeObserver(
      () => (this.rowsInSight = Math.ceil(this.clientHeight / ROW_HEIGHT) || this.rowsInSight),
    ).observe(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.scrollTop = this.#scrolled;
  }

  /** Scrolls to a row, and focuses the part of it that `selector` names. */
  async focusRow(index: number, selector: string): Promise<void> {
    this.#focusedId = this.puzzles[index]?.id;
    this.requestUpdate();
    await this.updateComplete;
    const row = this.renderRoot.querySelector(`[aria-posinset="${index + 1}"]`);
    row?.scrollIntoView({ block: 'nearest' });
    row?.querySelector<HTMLElement>(selector)?.focus();
  }

  override render(): TemplateResult {
    const { puzzles } = this;
    const indexes = this.#drawnIndexes();
    const keys = this.#keysFor(indexes.map((index) => puzzles[index].id));
    const size = { height: `${puzzles.length * ROW_HEIGHT}px` };
    return html`<ol aria-label="Puzzles" class=${classMap({ dragging: !!this.#dragger.drag })} style=${styleMap(size)}>
        ${repeat(
          indexes,
          (index) => keys.get(puzzles[index].id),
          (index) => this.#renderRow(index),
        )}
      </ol>
      <p class="unseen" aria-live="polite">${this.announcement}</p>`;
  }

  #drawnIndexes(): number[] {
    const { length } = this.puzzles;
    const count = this.rowsInSight + 2 * OVERSCAN;
    const first = Math.max(0, Math.min(this.firstInSight - OVERSCAN, length - count));
    const indexes = new Set(Array.from({ length: Math.min(count, length) }, (_, offset) => first + offset));
    indexes.add(this.#dragger.drag?.from ?? this.puzzles.findIndex(({ id }) => id === this.#focusedId));
    return [...indexes].filter((index) => index >= 0 && index < length).sort((a, b) => a - b);
  }

  /**
   * A row that leaves hands its elements to one that comes, which is much faster than making them. Not while the list
   * has the focus, though: that would move the focused element, and so blur it.
   */
  #keysFor(ids: readonly string[]): Map<string, object> {
    const spare = this.matches(':focus-within') ? [] : [...this.#keys].filter(([id]) => !ids.includes(id));
    this.#keys = new Map(ids.map((id) => [id, this.#keys.get(id) ?? spare.shift()?.[1] ?? {}]));
    return this.#keys;
  }

  #renderRow(index: number): TemplateResult {
    const row = this.rowOf(this.puzzles[index]);
    return html`<li
      class=${classMap({ row: true, selected: row.isSelected, dragged: this.#dragger.drag?.from === index })}
      style=${styleMap({ top: `${this.#dragger.topOf(index)}px` })}
      aria-posinset=${index + 1}
      aria-setsize=${this.puzzles.length}
      @focusin=${() => (this.#focusedId = row.puzzle.id)}
      @pointerdown=${(event: PointerEvent) => this.#onPress(event, index)}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event, index)}
    >
      ${puzzleRow(row, this.actions)}
    </li>`;
  }

  #noteScroll(): void {
    this.#scrolled = this.scrollTop;
    this.firstInSight = Math.floor(this.scrollTop / ROW_HEIGHT);
  }

  #onPress(event: PointerEvent, index: number): void {
    if (event.button !== 0 || !(event.target as Element).closest('.grip:enabled')) return;
    this.#dragger.start(event, index, this.puzzles.length, (to) => void this.#move(index, to));
  }

  /** On a grip the keys move the row. Anywhere else they move the focus. */
  #onKey(event: KeyboardEvent, index: number): void {
    const last = this.puzzles.length - 1;
    const page = Math.floor(this.clientHeight / ROW_HEIGHT);
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -last, End: last }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const to = Math.max(0, Math.min(last, index + step));
    const target = event.target as Element;
    if (target.matches('.grip')) void this.#move(index, to);
    else void this.focusRow(to, target.matches('input') ? 'input' : '.opener');
  }

  async #move(from: number, to: number): Promise<void> {
    const puzzle = this.puzzles[from];
    this.actions.place?.(puzzle, to);
    this.announcement = `${nameOf(puzzle)} is now number ${to + 1} of ${this.puzzles.length}.`;
    await this.updateComplete;
    await this.focusRow(to, '.grip');
  }
}
