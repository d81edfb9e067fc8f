import {
  CELL,
  centreOf,
  DOT_RADIUS,
  drawBadges,
  drawScene,
  HALF_DIGIT,
  layOut,
  type Shape,
} from '@hashi-kit/scene/internal';
import { THINNEST_LINE } from '../input/settings/printers.ts';
import type { Typesetter } from './type/typesetter.ts';
import type { Board, Layer, Mark, Page } from './page.ts';
import { islandMarks, sceneryMarks, SEA } from './scenery.ts';

/** In scene units: how far a digit and a line may grow before they crowd a small board. */
const LARGEST_CLUE = 27;
const LARGEST_LABEL = 22;
const HEAVIEST_LINE = 4;
/** Paper needs finer lines than a screen does. */
const LINE_SHARE = 0.8;
/** In points. */
const SMALLEST_DOT = 0.65;
const SOLID_DOT = 0.4;
const SMALLEST_CELL = 0.5;
/** In scene units: room added on each side of a scene. A plain one has no rings, so it can do with less than it has. */
const FRAMED_BORDER = 6;
const PLAIN_BORDER = -6;
/** A palm leans out over a sea's edge cells. */
const SCENIC_BORDER = 14;
/** In points. A smaller cell has no room for a palm or a fish. */
const LEAST_SCENIC_CELL = 24;
/** In scene units: room to the left of a labelled board, into which enlarged row numbers grow. */
const LABEL_OVERHANG = 8;

export const FINE_FRAME = { radius: 12, weight: THINNEST_LINE, ink: 0.35 };

const HALO_INK = 0.16;
const FAINT_INK = 0.45;

/** A state that prints a line in grey: it is only supposed. */
export const SUPPOSED = 'supposed';

const NO_CELLS = { width: 0, height: 0, islands: [] };

type Shaped = Pick<Board, 'puzzle' | 'labels' | 'framed' | 'scenic'>;

function borderOf({ labels, framed, scenic }: Shaped): number {
  if (scenic) return framed ? SCENIC_BORDER : FRAMED_BORDER;
  return labels ? 0 : framed ? FRAMED_BORDER : PLAIN_BORDER;
}

/** A board's width and height in cells, with its padding and labels. */
export function spanOf(board: Shaped): { across: number; down: number } {
  const { puzzle, labels } = board;
  const extra = (layOut(NO_CELLS, { labels }).width + 2 * borderOf(board)) / CELL;
  return { across: puzzle.width + extra + (labels ? LABEL_OVERHANG / CELL : 0), down: puzzle.height + extra };
}

/** The side of the largest cell with which a board fits a space. */
export function cellToFit(board: Shaped, width: number, height: number): number {
  const { across, down } = spanOf(board);
  return Math.max(SMALLEST_CELL, Math.min(width / across, height / down));
}

/** The smallest cell in which clues, or labels if there are any, can be set in this size. */
export function cellForType(size: number, labels = false): number {
  return (size * CELL) / (labels ? LARGEST_LABEL : LARGEST_CLUE);
}

/** A board's marks, in scene units. */
function drawBoard(board: Board, type: Typesetter): Layer {
  const { puzzle, position, labels, scenic } = board;
  const scale = board.cell / CELL;
  const layout = layOut(puzzle, { labels });
  // Rounded up, so that writing the numbers to a file cannot take them back under their floors.
  const unitsFor = (points: number): number => Math.ceil((points / scale) * 100 + 0.05) / 100;
  const leastWeight = Math.min(unitsFor(THINNEST_LINE), HEAVIEST_LINE);
  const leastSize = unitsFor(board.leastType);

  const markOf = (shape: Shape): Mark => {
    if (shape.kind === 'text') {
      const { text } = shape;
      const size = Math.max(shape.size, Math.min(leastSize, shape.role === 'label' ? LARGEST_LABEL : LARGEST_CLUE));
      const outward = shape.x < layout.inset ? (size - shape.size) / 2 : 0;
      const face = scenic ? 'display' : 'sans';
      const x = shape.x - outward - type.widthOf(text, { face, size }) / 2;
      const y = shape.y + (size - shape.size) * HALF_DIGIT;
      return { kind: 'text', x, y, text, face, size, tracking: 0, ink: 1 };
    }
    const { role, dash } = shape;
    const isFaint = role === 'guide' || (shape.kind === 'segment' && shape.states.includes(SUPPOSED));
    const ink = role === 'halo' ? (scenic ? 0 : HALO_INK) : isFaint ? FAINT_INK : 1;
    const weight = shape.weight && Math.max(shape.weight * LINE_SHARE, leastWeight);
    if (shape.kind === 'segment') {
      const { x1: x, y1: y } = shape;
      return { kind: 'rule', x, y, dx: shape.x2 - x, dy: shape.y2 - y, weight, ink, dash };
    }
    const fill = role === 'ring' ? undefined : role === 'island' ? 0 : ink;
    // A ring stands clear of a drawn island's beach.
    const radius = shape.radius + (scenic && role === 'ring' ? 2.5 : 0);
    return { kind: 'disc', x: shape.x, y: shape.y, radius, weight, ink, dash, fill };
  };

  const backdrop: Mark[] = [];
  const border = borderOf(board);
  if (board.framed || scenic) {
    const { radius, ink, weight: points } = board.frame ?? FINE_FRAME;
    const weight = Math.min(unitsFor(points), HEAVIEST_LINE);
    const reach = border - weight / 2;
    const [width, height] = [layout.width + 2 * reach, layout.height + 2 * reach];
    backdrop.push({
      kind: 'rectangle',
      x: -reach,
      y: -reach,
      width,
      height,
      radius,
      weight,
      ink,
      fill: scenic ? SEA : undefined,
    });
  }
  if (scenic && board.framed && board.cell >= LEAST_SCENIC_CELL) {
    const dot = {
      kind: 'disc',
      radius: unitsFor(board.cell / 50 + 0.4),
      weight: 0,
      ink: FAINT_INK,
      fill: FAINT_INK,
    } as const;
    backdrop.push(
      ...sceneryMarks(layout, Math.max(0.6, leastWeight), (centre) => (board.dots ? [{ ...dot, ...centre }] : [])),
    );
  } else if (board.dots) {
    // Every cell gets a dot and the islands cover theirs, so that boards of one size share one drawing.
    const radius = board.solid ? unitsFor(SOLID_DOT) : Math.max(DOT_RADIUS, unitsFor(SMALLEST_DOT));
    const { cols, rows } = layout;
    const first = centreOf(layout, { row: 0, col: 0 });
    backdrop.push({ kind: 'dots', ...first, cols, rows, pitch: CELL, radius, ink: board.solid ? 1 : FAINT_INK });
  }
  const { shapes } = drawScene(layout, position, { dots: false });
  const inScenery = (shape: Shape): Mark | Mark[] =>
    shape.kind === 'circle' && shape.role === 'island' ? islandMarks(shape, Math.max(1, leastWeight)) : markOf(shape);
  const marks = backdrop.concat(scenic ? shapes.flatMap(inScenery) : shapes.map(markOf));
  // A letter may have grown to the smallest type allowed, so its disc grows too and moves clear of the clue.
  const letterRadius = 0.62 * Math.min(leastSize, LARGEST_LABEL);
  for (const shape of board.letters ? drawBadges(layout, board.letters) : []) {
    if (shape.kind === 'segment') continue;
    const moved = { ...shape, x: shape.x + letterRadius / 4, y: shape.y - letterRadius / 4 };
    marks.push(markOf(moved.kind === 'circle' ? { ...moved, radius: Math.max(moved.radius, letterRadius) } : moved));
  }
  return { x: board.x + (labels ? LABEL_OVERHANG : border) * scale, y: board.y + border * scale, scale, marks };
}

/** All the ink on a page: first its own marks, then each board's. */
export function layersOf({ items, layers = [] }: Page, type: Typesetter): Layer[] {
  const marks = items.filter((item) => item.kind !== 'board' && item.kind !== 'link');
  const boards = items.filter((item) => item.kind === 'board').map((board) => drawBoard(board, type));
  return [...layers, ...(marks.length > 0 ? [{ x: 0, y: 0, scale: 1, marks }] : []), ...boards];
}
