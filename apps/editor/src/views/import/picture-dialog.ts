import type { Cell, Entry } from '@hashi-kit/engine';
import { describeCell } from '@hashi-kit/engine/internal/rules';
import { capitalised } from '@hashi-kit/engine/internal/text';
import type { ScannedBoard } from '@hashi-kit/scan';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Check, Crop, TriangleAlert, Undo2, ZoomIn } from 'lucide';
import { isSameCell, shifted } from '../../model/draft/cells.ts';
import { inPuzzle, sideOfNewLine } from '../../model/scan/corrections.ts';
import { type Area, PictureReading, wholeOf } from '../../model/scan/picture-reading.ts';
import { describeReading, doubtsOn } from '../../model/scan/reading-words.ts';
import { askBeforeLeaving } from '../../storage/ask-before-leaving.ts';
import { dialog } from '../../ui/dialog.ts';
import { icon } from '../../ui/icon.ts';
import { ARROWS } from '../../ui/keys.ts';
import { notice, working } from '../../ui/notice.ts';
import { EditorElement } from '../../ui/styles.ts';
import './discard-dialog.ts';
import './picture-crop.ts';
import type { PictureCrop } from './picture-crop.ts';
import { pictureStyles } from './picture-styles.ts';
import './picture-view.ts';

const CLUES = [1, 2, 3, 4, 5, 6, 7, 8];

const hasDoubts = (board: ScannedBoard): boolean => doubtsOn(board).length > 0;

/** Shows what was read from a picture, to be corrected and opened. It is made anew for each picture. */
@customElement('editor-picture-dialog')
export class PictureDialog extends EditorElement {
  static override styles = pictureStyles;

  @property({ attribute: false }) file!: File;
  /** Its number, from 1, among the pictures that came together. */
  @property({ attribute: false }) place = { number: 1, count: 1 };
  /** Takes the puzzles to import, which are none if the picture is skipped, or undefined if the dialog was closed. */
  @property({ attribute: false }) onDone!: (entries?: readonly Entry[]) => void;
  @property({ attribute: false }) onChooseAnother!: () => void;
  @state() private isCropping = false;
  /** The box as the setter has moved it, until it is read. */
  @state() private movedBox?: Area;
  @state() private isZoomed = false;
  /** A step that would lose corrections, and waits for the setter's answer. */
  @state() private question?: { readonly loss: string; readonly proceed: () => void };
  @query('dialog') private box!: HTMLDialogElement;
  @query('editor-picture-crop') private cropper?: PictureCrop;
  readonly #reading = new PictureReading();
  /** Ends the dialog's work. It is set once nothing is left to ask. */
  #onClosed?: () => void;
  #stopAsking?: () => void;

  /** Whether the picture was refused, or gave no puzzle. */
  get hasFailed(): boolean {
    return !this.#reading.isBusy && !this.#reading.board;
  }

  get #hasNext(): boolean {
    return this.place.number < this.place.count;
  }

  /** The board that is being corrected. */
  get #board(): ScannedBoard | undefined {
    return this.isCropping || this.#reading.isBusy ? undefined : this.#reading.board;
  }

  override firstUpdated(): void {
    this.box.showModal();
    this.box.focus();
    this.box.addEventListener('keydown', (event) => this.#onKey(event));
    this.#stopAsking = askBeforeLeaving(() => this.#reading.correctedBoards.length > 0);
    this.#reading.subscribe(() => this.requestUpdate());
    this.#reading.open(this.file);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopAsking?.();
    this.#reading.close();
  }

  override updated(): void {
    this.toggleAttribute('has-picture', !!this.#reading.picture);
    // The button that had the focus may have gone, and keys must still reach the dialog.
    if (!this.box.matches(':focus-within')) this.box.focus();
  }

  override render(): TemplateResult {
    const board = this.#board;
    const body = html`<div class="body stack">
      <div role="status" class=${board ? 'fixed' : ''}>${this.#renderStatus()}</div>
      ${board && this.#reading.boards.length > 1 ? this.#renderBoards() : nothing} ${this.#renderPicture()}
      ${board ? this.#renderKeys(board) : nothing}
      <div class="actions">${board ? this.#renderBoardActions(board) : this.#renderOtherActions()}</div>
    </div>`;
    const { number, count } = this.place;
    const heading = count > 1 ? `Picture ${number} of ${count}: ${this.file.name}` : 'Read a picture';
    return html`${dialog(heading, body, () => this.#onClose())} ${this.#renderQuestion()}`;
  }

  #renderQuestion(): TemplateResult | typeof nothing {
    if (!this.question) return nothing;
    const { loss, proceed } = this.question;
    const onAnswer = (isDiscarded: boolean): void => {
      this.question = undefined;
      if (isDiscarded) proceed();
    };
    return html`<editor-discard-dialog .loss=${loss} .onAnswer=${onAnswer}></editor-discard-dialog>`;
  }

  #renderPicture(): TemplateResult | typeof nothing {
    const [reading, board] = [this.#reading, this.#board];
    const { picture } = reading;
    if (!picture) return nothing;
    if (!board) {
      return html`<editor-picture-crop
        class="picture"
        .picture=${picture}
        .box=${this.movedBox ?? reading.crop ?? wholeOf(picture)}
        .onChange=${(box: Area) => (this.movedBox = box)}
        ?inert=${reading.isBusy}
      ></editor-picture-crop>`;
    }
    return html`<editor-picture-view
      class="picture"
      .picture=${picture}
      .board=${board}
      .selected=${reading.selected}
      .isZoomed=${this.isZoomed}
      .onSelect=${(cell: Cell) => reading.select(cell)}
    ></editor-picture-view>`;
  }

  #renderBoardActions(board: ScannedBoard): TemplateResult {
    const reading = this.#reading;
    return html`<div class="tools row">
        <button @click=${this.#startCropping}>${icon(Crop)} <span>Crop</span></button>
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
          aria-disabled=${!reading.canUndo}
          data-repeats
          @click=${() => reading.undo()}
        >
          ${icon(Undo2)}
        </button>
      </div>
      ${this.#renderSkip()}
      <button class="primary" @click=${() => this.#finish([board])}>Open puzzle</button>`;
  }

  #renderOtherActions(): TemplateResult {
    const { isBusy, picture } = this.#reading;
    if (isBusy) return this.#renderSkip();
    const readBox = html`<button class="primary" ?disabled=${!this.movedBox} @click=${this.#readBox}>
      Read the box
    </button>`;
    if (this.isCropping) return html`<button @click=${this.#stopCropping}>Stop cropping</button> ${readBox}`;
    return html`${picture && !this.#hasNext ? nothing : this.#renderSkip()}
      <button class=${picture ? '' : 'primary'} @click=${this.onChooseAnother}>Choose another picture</button>
      ${picture ? readBox : nothing}`;
  }

  #renderSkip(): TemplateResult {
    return html`<button @click=${() => this.#finish([])}>${this.#hasNext ? 'Skip' : 'Cancel'}</button>`;
  }

  #renderStatus(): TemplateResult {
    const { asRead, board, boards, crop, doubtful, isBusy, picture, problem } = this.#reading;
    if (isBusy) return working('Reading the picture on this device…');
    if (!board || !asRead) {
      const advice = crop
        ? ' Only your box was read. You can move its corners.'
        : picture
          ? ' If a whole puzzle is here, drag a box round it.'
          : '';
      return notice(TriangleAlert, `${problem}${advice}`, 'bad');
    }
    if (this.isCropping) {
      const keys = matchMedia('(pointer: coarse)').matches ? '' : ' The arrow keys move a corner too.';
      return notice(
        Crop,
        `Drag a box round one whole puzzle, or drag its corners.${keys} It is read afresh, without corrections.`,
      );
    }
    const words = describeReading(board, asRead, !!crop);
    return board.hasSolution && doubtful.length === 0
      ? notice(Check, boards.length > 1 ? `The picture has ${boards.length} boards. ${words}` : words, 'good')
      : notice(TriangleAlert, words, 'warn');
  }

  #renderBoards(): TemplateResult {
    const reading = this.#reading;
    return html`<div class="boards row" role="group" aria-label="Boards in the picture">
      ${reading.boards.map(
        (board, index) =>
          html`<button aria-pressed=${index === reading.boardIndex} @click=${() => reading.chooseBoard(index)}>
            Board ${index + 1}
            <span class="small"
              >${board.puzzle.width}×${board.puzzle.height}${hasDoubts(board) ? ', to check' : ''}</span
            >
          </button>`,
      )}
      <button ?disabled=${reading.boards.some(hasDoubts)} @click=${() => this.#finish(reading.boards)}>
        ${reading.boards.length === 2 ? 'Import both' : 'Import all'}
      </button>
    </div>`;
  }

  #renderKeys(board: ScannedBoard): TemplateResult {
    const reading = this.#reading;
    const { selected } = reading;
    const island = board.islands.find((each) => isSameCell(each, selected));
    const current = island ? island.clue : 'water';
    const key = (clue: number | null | 'water', label: string): TemplateResult =>
      html`<button
        ?disabled=${!selected}
        aria-pressed=${!!selected && clue === current}
        @click=${() => reading.correct(clue)}
      >
        ${label}
      </button>`;
    const addLine = (axis: keyof Cell, name: string, before: string, after: string): TemplateResult =>
      html`<button class="line" ?disabled=${!selected} @click=${() => reading.addLine(axis)}>
        Add ${name} <span>${selected && sideOfNewLine(board, axis, selected) < 0 ? before : after}</span>
      </button>`;
    const cell = selected && inPuzzle(board.islands, selected);
    const place = cell && cell.row >= 0 && cell.col >= 0 ? describeCell(cell) : 'this place';
    const hint = selected
      ? `${capitalised(place)} has ${island ? (island.clue ? `the number ${island.clue}` : 'no number') : 'no island'}. ${island?.isDoubtful ? 'Which number does the picture show?' : ''}`
      : 'The blue tags show what was read. To change one, or add an island, press its place in the picture.';
    return html`<p class="hint muted small" aria-live="polite">${hint}</p>
      <div class="keys" role="group" aria-label="Correct the island">
        <div class="clues">${CLUES.map((clue) => key(clue, `${clue}`))}</div>
        <div class="words">
          ${key(null, 'No number')} ${key('water', 'No island')} ${addLine('row', 'row', 'above', 'below')}
          ${addLine('col', 'column', 'to the left', 'to the right')}
        </div>
      </div>`;
  }

  /** Takes the boards to import, or undefined to give up the pictures that wait too. */
  #finish(boards?: readonly ScannedBoard[]): void {
    const loss = boards?.length
      ? 'You also corrected another board in this picture. Only the one on show will be opened.'
      : 'The puzzle has not been opened, so your corrections will be lost.';
    this.#askIfLost(boards ?? [], loss, () => {
      this.#onClosed = () => this.onDone(boards?.map(({ puzzle }) => ({ puzzle })));
      // Closing the dialog, before it is taken away, gives the focus back to where it was.
      this.box.close();
    });
  }

  #onClose(): void {
    if (!this.isConnected) return;
    if (this.#onClosed) return this.#onClosed();
    if (this.#reading.correctedBoards.length === 0) return this.onDone();
    // A browser does not always let Escape or a phone's Back be refused, so the dialog is opened again instead.
    this.box.showModal();
    this.box.focus();
    this.#finish();
  }

  /** Proceeds at once if every corrected board is among those that are kept. */
  #askIfLost(kept: readonly ScannedBoard[], loss: string, proceed: () => void): void {
    if (this.#reading.correctedBoards.every((board) => kept.includes(board))) proceed();
    else this.question = { loss, proceed };
  }

  async #startCropping(): Promise<void> {
    this.isCropping = true;
    await this.updateComplete;
    await this.cropper?.focusCorner();
  }

  #stopCropping(): void {
    [this.isCropping, this.movedBox] = [false, undefined];
  }

  #readBox(): void {
    const { movedBox } = this;
    if (!movedBox) return;
    this.#askIfLost([], 'The box is read afresh, so your corrections will be lost.', () => {
      this.#reading.read(movedBox);
      this.#stopCropping();
    });
  }

  #onKey(event: KeyboardEvent): void {
    const [reading, board, { key }] = [this.#reading, this.#board, event];
    const isCommand = event.ctrlKey || event.metaKey;
    if (event.altKey || (isCommand && key !== 'z')) return;
    const [step, from] = [ARROWS[key], reading.selected];
    if (key === 'Escape' && this.isCropping) this.#stopCropping();
    else if (key === 'Enter' && event.target === this.cropper) this.#readBox();
    else if (!board) return;
    else if (isCommand) reading.undo();
    else if (step) {
      const to = from ? shifted(from, step) : board.islands[0];
      reading.select(board.cells.find((cell) => isSameCell(cell, to)) ?? from);
    } else if (/^[1-8?]$/.test(key)) reading.correct(key === '?' ? null : Number(key));
    else if (key === 'Delete' || key === 'Backspace') reading.correct('water');
    else return;
    event.preventDefault();
  }
}
