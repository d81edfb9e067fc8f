import type { Size } from '@hashi-kit/engine/internal/rules';
import { CELL, CONTROL_SIZES } from '@hashi-kit/scene/internal';

/** In CSS pixels. */
const MARGIN = 8;
/** A board grows with its width until its cells are this large. */
const LARGEST_CELL = 64;
/** A finger needs cells of this size. */
export const SMALLEST_TARGET = 24;
/** Panels need this much, however small the puzzle. */
const LEAST_HEIGHT = 380;

/** A board that has no puzzle of its own keeps the height of the tallest level, so that Play moves nothing on the page. */
export const NOMINAL_SIZE: Size = { width: 10, height: 14 };

/** Which bars stand round the board. */
export interface Bars {
  readonly controls: boolean;
  readonly caption: boolean;
}

/** The scene's extent along so many cells, in cells: it has a little padding. */
function extent(cells: number): number {
  return cells + 8 / CELL;
}

function heightAbove({ controls, caption }: Bars): number {
  return controls ? CONTROL_SIZES.topLine + (caption ? CONTROL_SIZES.caption : 0) : 0;
}

/** The element's own height, as a CSS length inside a container of its width. */
export function naturalHeight({ width, height }: Size, bars: Bars): string {
  const board = `min((100cqw - ${2 * MARGIN}px) * ${extent(height) / extent(width)}, ${extent(height) * LARGEST_CELL}px)`;
  const around = heightAbove(bars) + (bars.controls ? CONTROL_SIZES.below : 0) + 2 * MARGIN;
  const least = bars.controls ? LEAST_HEIGHT : 0;
  return `min(max(${board} + ${around}px, ${least}px), max(100svh - ${2 * MARGIN}px, 240px))`;
}

export interface Arrangement {
  readonly turned: boolean;
  /** The controls stand beside the board rather than under it. */
  readonly wide: boolean;
  /** The side of a cell before any zooming, in CSS pixels. */
  readonly cell: number;
  /** Cells are too small to tap without zooming. */
  readonly isDense: boolean;
}

/** The way to fill a room that makes the board biggest. A room that is not wider than tall has only the plain one. */
export function arrange(room: Size, board: Size, bars: Bars, mayTurn: boolean): Arrangement {
  const cellOf = (turned: boolean, wide: boolean): number => {
    const [beside, below] = !bars.controls ? [0, 0] : wide ? [CONTROL_SIZES.beside, 0] : [0, CONTROL_SIZES.below];
    return Math.min(
      (room.width - beside - 2 * MARGIN) / extent(turned ? board.height : board.width),
      (room.height - heightAbove(bars) - below - 2 * MARGIN) / extent(turned ? board.width : board.height),
    );
  };
  const isLandscape = room.width > room.height;
  const bestOf = (turned: boolean): number => Math.max(cellOf(turned, false), cellOf(turned, true));
  const turned = isLandscape && mayTurn && bestOf(true) > bestOf(false);
  const wide = isLandscape && cellOf(turned, true) > cellOf(turned, false);
  const cell = cellOf(turned, wide);
  return { turned, wide, cell, isDense: room.width > 0 && cell < SMALLEST_TARGET };
}
