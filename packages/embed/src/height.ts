import { CONTROL_SIZES } from '@hashi-kit/scene/internal';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** In pixels. The WordPress plugin works from the same figures. */
export const HEIGHT_RULE = {
  /** A grid's longer side aims at this, as far as cells stay comfortable to tap. */
  side: 520,
  cell: { least: 24, most: 52 },
  grid: { least: 260, most: 620 },
  controls: CONTROL_SIZES.topLine + CONTROL_SIZES.caption + CONTROL_SIZES.below,
} as const;

/** A board that makes its own puzzles is given the room of a puzzle of this size. */
export const GENERATED_SIZE: Size = { width: 10, height: 10 };

/** The height to keep free on a page for a board that may show any of these puzzles. */
export function reservedHeight(sizes: readonly Size[], controls?: string): number {
  const grid = sizes.reduce((most, size) => Math.max(most, gridHeight(size)), 0);
  return grid + (controls === 'none' ? 0 : HEIGHT_RULE.controls);
}

function gridHeight({ width, height }: Size): number {
  const cell = clamp(HEIGHT_RULE.side / Math.max(width, height), HEIGHT_RULE.cell);
  return Math.round(clamp(cell * height, HEIGHT_RULE.grid));
}

function clamp(value: number, { least, most }: { least: number; most: number }): number {
  return Math.min(most, Math.max(least, value));
}
