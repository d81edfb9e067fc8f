import type { Cell, Puzzle } from '@hashi-kit/engine';
import { describeCell } from '@hashi-kit/engine/internal/rules';
import { capitalised, counted } from '@hashi-kit/engine/internal/text';
import type { ScannedBoard } from '@hashi-kit/scan';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Check, Crop, TriangleAlert } from 'lucide';
import { type Area, isSameCell, PictureReading } from '../../model/scan/picture-reading.ts';
import { closeDialog, dialog } from '../../ui/dialog.ts';
import { icon } from '../../ui/icon.ts';
import { notice, working } from '../../ui/notice.ts';
import { EditorElement } from '../../ui/styles.ts';
import './picture-view.ts';

const CLUES = [1, 2, 3, 4, 5, 6, 7, 8];
const ARROWS: Readonly<Partial<Record<string, readonly [rows: number, cols: number]>>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Shows what was read from a picture, to be corrected and opened. It is made anew for each picture. */
@customElement('editor-picture-dialog')
export class PictureDialog extends EditorElement {
  static override styles = css`
    :host {
      --dialog-width: 760px;
    }
    .keys {
      justify-content: center;
      gap: 4px;
    }
    .hint {
      text-align: center;
    }
    @media (max-width: 420px) {
      .cancel {
        display: none;
      }
    }
    .crop {
      margin-inline-end: auto;
    }
  `;

  @property({ attribute: false }) file!: File;
  /** Takes the puzzle, or undefined if the setter gave up. */
  @property({ attribute: false }) onDone!: (puzzle?: Puzzle) => void;
  @state() private isCropping = false;
  @query('dialog') private box!: HTMLDialogElement;
  readonly #reading = new PictureReading();

  override firstUpdated(): void {
    this.box.showModal();
    this.box.addEventListener('keydown', (event) => this.#onKey(event));
    this.#reading.subscribe(() => this.requestUpdate());
    void this.#reading.open(this.file);
  }

  override render(): TemplateResult {
    const reading = this.#reading;
    const { picture, isBusy } = reading;
    const board = this.#board;
    const view = html`<editor-picture-view
      .picture=${picture}
      .board=${board}
      .selected=${reading.selected}
      .onSelect=${(cell: Cell) => reading.select(cell)}
      .onCrop=${(area: Area) => this.#crop(area)}
    ></editor-picture-view>`;
    const body = html`<div class="stack">
      <div role="status">${this.#renderStatus()}</div>
      ${board && reading.boards.length > 1 ? this.#renderBoards() : nothing} ${picture ? view : nothing}
      ${board ? this.#renderKeys(board) : nothing}
      <div class="actions">
        <button
          class="crop"
          ?hidden=${!reading.board || isBusy}
          aria-pressed=${this.isCropping}
          @click=${() => (this.isCropping = !this.isCropping)}
        >
          ${icon(Crop)} Crop
        </button>
        <button class="cancel" @click=${closeDialog}>Cancel</button>
        <button class="primary" ?disabled=${!board} @click=${() => this.onDone(board?.puzzle)}>Open puzzle</button>
      </div>
    </div>`;
    return dialog('Read a picture', body, () => this.isConnected && this.onDone());
  }

  /** The board that is being corrected. */
  get #board(): ScannedBoard | undefined {
    return this.isCropping || this.#reading.isBusy ? undefined : this.#reading.board;
  }

  #renderStatus(): TemplateResult {
    const { board, doubtful, isBusy, picture, problem } = this.#reading;
    if (isBusy) return working('Reading the picture on this device…');
    if (!board) {
      const advice = picture ? ' If a whole puzzle is here, drag a box round it.' : '';
      return notice(TriangleAlert, `${problem}${advice}`, 'bad');
    }
    if (this.isCropping) return notice(Crop, 'Drag a box round one whole puzzle. It will be read afresh.');
    const { width, height, islands } = board.puzzle;
    const words = [
      `Read a ${width}×${height} puzzle of ${counted(islands.length, 'island')}.`,
      board.hasSolution ? '' : 'As read, it has no solution: it has a mistake in it, or was misread.',
      doubtful.length > 0 ? `Check ${counted(doubtful.length, 'island')}, ringed in orange.` : '',
    ].join(' ');
    return board.hasSolution && doubtful.length === 0
      ? notice(Check, words, 'good')
      : notice(TriangleAlert, words, 'warn');
  }

  #renderBoards(): TemplateResult {
    const reading = this.#reading;
    return html`<div class="row wrap" role="group" aria-label="Boards in the picture">
      ${reading.boards.map(
        ({ puzzle }, index) =>
          html`<button aria-pressed=${index === reading.boardIndex} @click=${() => reading.chooseBoard(index)}>
            Board ${index + 1} <span class="small">${puzzle.width}×${puzzle.height}</span>
          </button>`,
      )}
    </div>`;
  }

  #renderKeys(board: ScannedBoard): TemplateResult {
    const reading = this.#reading;
    const { selected } = reading;
    const island = board.islands.find((each) => isSameCell(each, selected));
    const current = island ? island.clue : 'water';
    const key = (clue: number | null | 'water', label: string, shape = ''): TemplateResult =>
      html`<button
        class=${shape}
        ?disabled=${!selected}
        aria-pressed=${!!selected && clue === current}
        @click=${() => reading.correct(clue)}
      >
        ${label}
      </button>`;
    const place = selected && selected.row >= 0 && selected.col >= 0 ? describeCell(selected) : 'beside the board';
    const hint = selected
      ? `${capitalised(place)}: ${current ?? 'no number'}. ${island?.isDoubtful ? 'Which number does the picture show?' : ''}`
      : 'The blue tags show what was read. To change one, or add an island, press its place in the picture.';
    return html`<p class="hint muted small" aria-live="polite">${hint}</p>
      <div class="keys row wrap" role="group" aria-label="Correct the island">
        ${CLUES.map((clue) => key(clue, `${clue}`, 'square'))} ${key(null, 'No number')} ${key('water', 'No island')}
      </div>`;
  }

  #crop(area: Area): void {
    this.isCropping = false;
    void this.#reading.read(area);
  }

  #onKey(event: KeyboardEvent): void {
    const [reading, board, { key }] = [this.#reading, this.#board, event];
    if (!board || event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, from] = [ARROWS[key], reading.selected];
    if (step) {
      const to = from ? { row: from.row + step[0], col: from.col + step[1] } : board.islands[0];
      reading.select(board.cells.find((cell) => isSameCell(cell, to)) ?? from);
    } else if (/^[1-8?]$/.test(key)) void reading.correct(key === '?' ? null : Number(key));
    else if (key === 'Delete' || key === 'Backspace') void reading.correct('water');
    else return;
    event.preventDefault();
  }
}
