import type { Size } from '@hashi-kit/engine/internal/rules';
import { CELL } from '@hashi-kit/scene/internal';

/** In CSS pixels. The styles give the same measures to the top line, the caption and the controls. */
const TOP_LINE = 48;
const CAPTION = 28;
const CONTROLS_BELOW = 60;
const CONTROLS_BESIDE = 84;
const MARGIN = 8;
/** A board grows with its width until its cells are this large. */
const LARGEST_CELL = 64;
const SMALLEST_TARGET = 24;
/** Panels need this much, however small the puzzle. */
const LEAST_HEIGHT = 380;

/** A board that has no puzzle of its own keeps the height of the tallest level, so that Play moves nothing on the page. */
export const NOMINAL_SIZE: Size = { width: 10, height: 14 };

export interface Trimmings {
  readonly controls: boolean;
  readonly caption: boolean;
}

/** The scene's extent along so many cells, in cells: it has a little padding. */
function extent(cells: number): number {
  return cells + 8 / CELL;
}

function heightAbove({ controls, caption }: Trimmings): number {
  return controls ? TOP_LINE + (caption ? CAPTION : 0) : 0;
}

/** The element's own height, as a CSS length inside a container of its width. */
export function naturalHeight({ width, height }: Size, trimmings: Trimmings): string {
  const board = `min((100cqw - ${2 * MARGIN}px) * ${extent(height) / extent(width)}, ${extent(height) * LARGEST_CELL}px)`;
  const around = heightAbove(trimmings) + (trimmings.controls ? CONTROLS_BELOW : 0) + 2 * MARGIN;
  const least = trimmings.controls ? LEAST_HEIGHT : 0;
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
export function arrange(room: Size, board: Size, trimmings: Trimmings, mayTurn: boolean): Arrangement {
  const cellOf = (turned: boolean, wide: boolean): number => {
    const [beside, below] = !trimmings.controls ? [0, 0] : wide ? [CONTROLS_BESIDE, 0] : [0, CONTROLS_BELOW];
    return Math.min(
      (room.width - beside - 2 * MARGIN) / extent(turned ? board.height : board.width),
      (room.height - heightAbove(trimmings) - below - 2 * MARGIN) / extent(turned ? board.width : board.height),
    );
  };
  const isLandscape = room.width > room.height;
  const bestOf = (turned: boolean): number => Math.max(cellOf(turned, false), cellOf(turned, true));
  const turned = isLandscape && mayTurn && bestOf(true) > bestOf(false);
  const wide = isLandscape && cellOf(turned, true) > cellOf(turned, false);
  const cell = cellOf(turned, wide);
  return { turned, wide, cell, isDense: room.width > 0 && cell < SMALLEST_TARGET };
}
