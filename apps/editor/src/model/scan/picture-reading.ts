import type { Cell, Result } from '@hashi-kit/engine';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import type { ScannedBoard, ScannedIsland } from '@hashi-kit/scan';
import { LatestCall } from '../../workers/latest-call.ts';
import { WorkerClient } from '../../workers/worker-client.ts';
import { isSameCell } from '../draft/cells.ts';
import { Store } from '../store.ts';
import { type Axis, type CorrectedBoard, withClue, withLine } from './corrections.ts';
import type { jobs } from './jobs.ts';
import { doubtsOn } from './reading-words.ts';

const scanWorker = new WorkerClient<typeof jobs>(
  () => new Worker(new URL('./scan.worker.ts', import.meta.url), { type: 'module' }),
);

/** A part of the picture, in its pixels. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Safari on a phone draws nothing on a larger canvas. */
const MOST_CANVAS_PIXELS = 16_000_000;
const CANNOT_OPEN = fail(
  'bad-picture',
  'This picture is damaged, or of a kind that this browser cannot open. Save it as PNG or JPEG.',
);

export const wholeOf = ({ width, height }: ImageBitmap): Area => ({ x: 0, y: 0, width, height });

/** A picture, what was read from it, and the setter's corrections. */
export class PictureReading extends Store {
  picture?: ImageBitmap;
  boards: readonly CorrectedBoard[] = [];
  boardIndex = 0;
  selected?: Cell;
  problem?: string;
  isBusy = true;
  /** The part of the picture that was read, unless it all was. */
  crop?: Area;
  readonly #reading = new LatestCall();
  /** Each board as it was before each correction, with the cell that was selected then. */
  #history: { readonly board: CorrectedBoard; readonly selected: Cell }[][] = [];

  get canUndo(): boolean {
    return this.#history[this.boardIndex]?.length > 0;
  }

  get board(): CorrectedBoard | undefined {
    return this.boards.at(this.boardIndex);
  }

  /** The board on show, before any correction. */
  get asRead(): ScannedBoard | undefined {
    return this.#history[this.boardIndex]?.at(0)?.board ?? this.board;
  }

  get correctedBoards(): CorrectedBoard[] {
    return this.boards.filter((_, index) => this.#history[index]?.length > 0);
  }

  get doubtful(): ScannedIsland[] {
    return this.board ? doubtsOn(this.board) : [];
  }

  open(file: File): void {
    this.#start(async (signal) => {
      const checked = await scanWorker.call('checkFile', file, { signal });
      if (!checked.ok) return checked;
      const picture = await createImageBitmap(file).catch(() => undefined);
      if (!picture) return CANNOT_OPEN;
      signal.throwIfAborted();
      this.picture = picture;
      this.notify();
      return readArea(picture, wholeOf(picture), signal);
    });
  }

  read(crop: Area): void {
    this.crop = crop;
    this.#start((signal) => readArea(this.picture!, crop, signal));
  }

  /** Stops any reading, and frees the picture's memory. */
  close(): void {
    this.#reading.cancel();
    this.picture?.close();
    this.picture = undefined;
  }

  chooseBoard(index: number): void {
    this.boardIndex = index;
    this.select(this.doubtful.at(0));
  }

  select(cell?: Cell): void {
    this.selected = cell;
    this.notify();
  }

  /** Gives the selected cell a clue, or makes it water. If that settles a doubt, the next one is selected. */
  correct(clue: number | null | 'water'): void {
    const { board, selected } = this;
    if (!board || !selected) return;
    const wasDoubtful = this.doubtful.some((island) => isSameCell(island, selected));
    if (this.#change(withClue(board, selected, clue))) this.select((wasDoubtful && this.doubtful.at(0)) || selected);
  }

  /** Adds an empty row or column by the selected cell, and selects the cell beside that in it. */
  addLine(axis: Axis): void {
    const { board, selected } = this;
    const added = board && selected && withLine(board, axis, selected);
    if (added && this.#change(added.board)) this.select(added.cell);
  }

  undo(): void {
    const last = this.#history[this.boardIndex]?.pop();
    if (!last) return;
    this.#show(last.board);
    this.select(last.selected);
  }

  #change(board?: CorrectedBoard): boolean {
    if (!board) return false;
    this.#history[this.boardIndex].push({ board: this.board!, selected: this.selected! });
    this.#show(board);
    return true;
  }

  #show(board: CorrectedBoard): void {
    this.boards = this.boards.map((each, index) => (index === this.boardIndex ? board : each));
    // If the worker fails, the editor's own check still follows when the puzzle is opened.
    scanWorker.call('hasSolution', board.puzzle).then(
      (hasSolution) => {
        this.boards = this.boards.map((each) => (each === board ? { ...each, hasSolution } : each));
        this.notify();
      },
      () => {},
    );
  }

  #start(work: (signal: AbortSignal) => Promise<Result<ScannedBoard[]>>): void {
    this.isBusy = true;
    this.#history = [];
    this.notify();
    this.#reading.start(
      work,
      (read) => (read.ok ? this.#finish(read.value) : this.#finish([], read.error.message)),
      ({ message }) => this.#finish([], `The picture could not be read. ${message}`),
    );
  }

  #finish(boards: readonly ScannedBoard[], problem?: string): void {
    [this.boards, this.problem, this.isBusy] = [boards, problem, false];
    this.#history = boards.map(() => []);
    this.chooseBoard(0);
  }
}

/** The boards in a part of the picture, placed in the whole picture's pixels. */
async function readArea(picture: ImageBitmap, area: Area, signal: AbortSignal): Promise<Result<ScannedBoard[]>> {
  const scale = Math.min(1, Math.sqrt(MOST_CANVAS_PIXELS / (area.width * area.height)));
  const [width, height] = [area.width, area.height].map((side) => Math.max(1, Math.floor(side * scale)));
  const inPicture = <T extends { x: number; y: number }>(point: T): T => ({
    ...point,
    x: area.x + point.x / scale,
    y: area.y + point.y / scale,
  });
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
  pen.drawImage(picture, area.x, area.y, area.width, area.height, 0, 0, width, height);
  const { data } = pen.getImageData(0, 0, width, height);
  const read = await scanWorker.call('scan', { width, height, data }, { signal });
  if (!read.ok) return read;
  return ok(
    read.value.map((board) => ({
      ...board,
      cells: board.cells.map(inPicture),
      islands: board.islands.map((island) => ({ ...inPicture(island), radius: island.radius / scale })),
    })),
  );
}
