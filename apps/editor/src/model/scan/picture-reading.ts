import type { Cell, Puzzle } from '@hashi-kit/engine';
import { byReadingOrder } from '@hashi-kit/engine/internal/rules';
import type { ScannedBoard, ScannedIsland } from '@hashi-kit/scan';
import { WorkerClient } from '../../workers/worker-client.ts';
import { Store } from '../store.ts';
import type { jobs } from './jobs.ts';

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
const CANNOT_OPEN = 'This picture is damaged, or of a kind that this browser cannot open. Save it as PNG or JPEG.';

export const isSameCell = (a: Cell, b?: Cell): boolean => a.row === b?.row && a.col === b.col;

/** A picture, what was read from it, and the setter's corrections. */
export class PictureReading extends Store {
  picture?: ImageBitmap;
  boards: readonly ScannedBoard[] = [];
  boardIndex = 0;
  selected?: Cell;
  problem?: string;
  isBusy = true;
  /** The part of the picture that was read, unless it all was. */
  crop?: Area;
  #readCount = 0;
  #corrections: { readonly boardIndex: number; readonly cell: Cell; readonly before: ScannedBoard }[] = [];

  /** The cells of this board that the setter has changed or confirmed. */
  get corrected(): Cell[] {
    return this.#corrections.filter(({ boardIndex }) => boardIndex === this.boardIndex).map(({ cell }) => cell);
  }

  get board(): ScannedBoard | undefined {
    return this.boards.at(this.boardIndex);
  }

  get doubtful(): ScannedIsland[] {
    return this.board?.islands.filter(({ isDoubtful }) => isDoubtful) ?? [];
  }

  async open(file: File): Promise<void> {
    try {
      const checked = await scanWorker.call('checkFile', file);
      if (!checked.ok) return this.#finish([], checked.error.message);
      this.picture = await createImageBitmap(file);
    } catch {
      return this.#finish([], CANNOT_OPEN);
    }
    await this.read();
  }

  async read(crop?: Area): Promise<void> {
    const area = crop ?? { x: 0, y: 0, width: this.picture!.width, height: this.picture!.height };
    [this.crop, this.#corrections] = [crop, []];
    const turn = ++this.#readCount;
    this.isBusy = true;
    this.notify();
    const scale = Math.min(1, Math.sqrt(MOST_CANVAS_PIXELS / (area.width * area.height)));
    const [width, height] = [area.width, area.height].map((side) => Math.max(1, Math.floor(side * scale)));
    const inPicture = <T extends { x: number; y: number }>(point: T): T => ({
      ...point,
      x: area.x + point.x / scale,
      y: area.y + point.y / scale,
    });
    try {
      const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
      pen.drawImage(this.picture!, area.x, area.y, area.width, area.height, 0, 0, width, height);
      const read = await scanWorker.call('scan', { width, height, data: pen.getImageData(0, 0, width, height).data });
      if (turn !== this.#readCount) return;
      if (!read.ok) return this.#finish([], read.error.message);
      this.#finish(
        read.value.map((board) => ({
          ...board,
          cells: board.cells.map(inPicture),
          islands: board.islands.map((island) => ({ ...inPicture(island), radius: island.radius / scale })),
        })),
      );
    } catch (error) {
      this.#finish([], (error as Error).message);
    }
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
  async correct(clue: number | null | 'water'): Promise<void> {
    const { board, selected } = this;
    const cell = board?.cells.find((each) => isSameCell(each, selected));
    if (!board || !cell) return;
    const old = board.islands.find((island) => isSameCell(island, cell));
    const others = board.islands.filter((island) => island !== old);
    const radius = board.islands[0].radius;
    const added = clue === 'water' ? [] : [{ radius, ...cell, ...old, clue, confidence: 1, isDoubtful: false }];
    const islands = [...others, ...added].sort(byReadingOrder);
    if (islands.length === 0) return;
    this.#corrections.push({ boardIndex: this.boardIndex, cell, before: board });
    const corrected = { ...board, islands, puzzle: puzzleOf(islands) };
    this.boards = this.boards.map((each) => (each === board ? corrected : each));
    this.select((old?.isDoubtful && this.doubtful.at(0)) || cell);

    const hasSolution = await scanWorker.call('hasSolution', corrected.puzzle);
    this.boards = this.boards.map((each) => (each === corrected ? { ...each, hasSolution } : each));
    this.notify();
  }

  undo(): void {
    const last = this.#corrections.filter(({ boardIndex }) => boardIndex === this.boardIndex).at(-1);
    if (!last) return;
    this.#corrections = this.#corrections.filter((each) => each !== last);
    this.boards = this.boards.map((each, index) => (index === last.boardIndex ? last.before : each));
    this.select(last.cell);
  }

  #finish(boards: readonly ScannedBoard[], problem?: string): void {
    [this.boards, this.problem, this.isBusy] = [boards, problem, false];
    this.chooseBoard(0);
  }
}

/** Corrections may have added or emptied a row or a column at the edge. */
function puzzleOf(islands: readonly ScannedIsland[]): Puzzle {
  const [rows, cols] = [islands.map(({ row }) => row), islands.map(({ col }) => col)];
  const [top, left] = [Math.min(...rows), Math.min(...cols)];
  return {
    width: Math.max(...cols) - left + 1,
    height: Math.max(...rows) - top + 1,
    islands: islands.map(({ row, col, clue }) => ({ row: row - top, col: col - left, clue })),
  };
}
