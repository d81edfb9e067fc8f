import type { Cell, Entry } from '@hashi-kit/engine';
import { describeCell } from '@hashi-kit/engine/internal/rules';
import { capitalised, counted } from '@hashi-kit/engine/internal/text';
import type { ScannedBoard } from '@hashi-kit/scan';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Check, Crop, TriangleAlert, Undo2, ZoomIn } from 'lucide';
import { type Area, isSameCell, PictureReading } from '../../model/scan/picture-reading.ts';
import { dialog } from '../../ui/dialog.ts';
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

const hasDoubts = ({ islands }: ScannedBoard): boolean => islands.some(({ isDoubtful }) => isDoubtful);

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
    dialog:focus-visible {
      outline: none;
    }
    h2 {
      overflow-wrap: anywhere;
    }
    .tools {
      margin-inline-end: auto;
    }
  `;

  @property({ attribute: false }) file!: File;
  /** How many more pictures follow this one. */
  @property({ attribute: false }) waitingCount = 0;
  /** Takes the puzzles to import, or undefined if the setter closed the dialog. */
  @property({ attribute: false }) onDone!: (entries?: readonly Entry[]) => void;
  @state() private isCropping = false;
  @state() private isZoomed = false;
  @query('dialog') private box!: HTMLDialogElement;
  readonly #reading = new PictureReading();

  override firstUpdated(): void {
    this.box.showModal();
    this.box.addEventListener('keydown', (event) => this.#onKey(event));
    this.box.addEventListener('cancel', (event) => {
      if (this.isCropping) event.preventDefault();
      this.isCropping = false;
    });
    this.#reading.subscribe(() => this.requestUpdate());
    void this.#reading.open(this.file);
  }

  /** The button that had the focus may have gone, and keys must still reach the dialog. */
  override updated(): void {
    if (!this.box.matches(':focus-within')) this.box.focus();
  }

  override render(): TemplateResult {
    const reading = this.#reading;
    const { picture } = reading;
    const board = this.#board;
    const view = html`<editor-picture-view
      .picture=${picture}
      .board=${board}
      .selected=${reading.selected}
      .corrected=${reading.corrected}
      .crop=${reading.crop}
      .isZoomed=${this.isZoomed}
      .onSelect=${(cell: Cell) => reading.select(cell)}
      .onCrop=${(area: Area) => this.#crop(area)}
    ></editor-picture-view>`;
    const body = html`<div class="stack">
      <div role="status">${this.#renderStatus()}</div>
      ${board && reading.boards.length > 1 ? this.#renderBoards() : nothing} ${picture ? view : nothing}
      ${board ? this.#renderKeys(board) : nothing} ${this.#renderActions()}
    </div>`;
    const heading =
      this.waitingCount > 0 ? `Read ${this.file.name} (${this.waitingCount} more to come)` : 'Read a picture';
    return dialog(heading, body, () => this.isConnected && this.onDone());
  }

  #renderActions(): TemplateResult {
    const [reading, board] = [this.#reading, this.#board];
    const { boards } = reading;
    if (this.isCropping) {
      return html`<div class="actions"><button @click=${() => (this.isCropping = false)}>Stop cropping</button></div>`;
    }
    // Browsers call every pasted picture "image".
    const stem = this.file.name.replace(/^image\.\w+$|\.[^.]*$/, '');
    const entries = boards.map(({ puzzle }, index) => ({
      puzzle,
      name: (boards.length > 1 ? `${stem || 'Board'} ${index + 1}` : stem) || undefined,
    }));
    return html`<div class="actions">
      <div class="tools row" ?hidden=${!board}>
        <button @click=${() => (this.isCropping = true)}>${icon(Crop)} Crop</button>
        <button
          class="square"
          aria-label="Zoom"
          title="Zoom"
          aria-pressed=${this.isZoomed}
          @click=${() => (this.isZoomed = !this.isZoomed)}
        >
          ${icon(ZoomIn)}
        </button>
        <button
          class="square"
          aria-label="Undo"
          title="Undo"
          aria-disabled=${reading.corrected.length === 0}
          @click=${() => reading.undo()}
        >
          ${icon(Undo2)}
        </button>
      </div>
      <button @click=${() => this.onDone([])}>${this.waitingCount > 0 ? 'Skip' : 'Cancel'}</button>
      <button
        ?hidden=${!board || boards.length < 2}
        ?disabled=${boards.some(hasDoubts)}
        @click=${() => this.onDone(entries)}
      >
        Import all ${boards.length}
      </button>
      <button class="primary" ?disabled=${!board} @click=${() => this.onDone([entries[reading.boardIndex]])}>
        Open puzzle
      </button>
    </div>`;
  }

  /** The board that is being corrected. */
  get #board(): ScannedBoard | undefined {
    return this.isCropping || this.#reading.isBusy ? undefined : this.#reading.board;
  }

  #renderStatus(): TemplateResult {
    const { board, boards, boardIndex, corrected, crop, doubtful, isBusy, picture, problem } = this.#reading;
    if (isBusy) return working('Reading the picture on this device…');
    if (!board) {
      const advice = crop
        ? ' Only your box was read. You can drag another.'
        : picture
          ? ' If a whole puzzle is here, drag a box round it.'
          : '';
      return notice(TriangleAlert, `${problem}${advice}`, 'bad');
    }
    if (this.isCropping) return notice(Crop, 'Drag a box round one whole puzzle. It will be read afresh.');
    const { width, height, islands } = board.puzzle;
    const cause = crop
      ? 'It may go on outside your box, have a mistake in it, or be misread.'
      : 'It has a mistake in it, or was misread.';
    const words = [
      boards.length > 1 ? `This is board ${boardIndex + 1} of ${boards.length} in the picture.` : '',
      `Read a ${width}×${height} puzzle of ${counted(islands.length, 'island')}.`,
      board.hasSolution
        ? ''
        : corrected.length > 0
          ? 'With your corrections, it has no solution.'
          : `As read, it has no solution. ${cause}`,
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
        (board, index) =>
          html`<button aria-pressed=${index === reading.boardIndex} @click=${() => reading.chooseBoard(index)}>
            Board ${index + 1}
            <span class="small"
              >${board.puzzle.width}×${board.puzzle.height}${hasDoubts(board) ? ', to check' : ''}</span
            >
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
    const place = selected && selected.row >= 0 && selected.col >= 0 ? describeCell(selected) : 'this place';
    const hint = selected
      ? `${capitalised(place)} has ${island ? (island.clue ? `the number ${island.clue}` : 'no number') : 'no island'}. ${island?.isDoubtful ? 'Which number does the picture show?' : ''}`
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
    const isCommand = event.ctrlKey || event.metaKey;
    if (!board || event.altKey || (isCommand && key !== 'z')) return;
    const [step, from] = [ARROWS[key], reading.selected];
    if (isCommand) reading.undo();
    else if (step) {
      const to = from ? { row: from.row + step[0], col: from.col + step[1] } : board.islands[0];
      reading.select(board.cells.find((cell) => isSameCell(cell, to)) ?? from);
    } else if (/^[1-8?]$/.test(key)) void reading.correct(key === '?' ? null : Number(key));
    else if (key === 'Delete' || key === 'Backspace') void reading.correct('water');
    else return;
    event.preventDefault();
  }
}
