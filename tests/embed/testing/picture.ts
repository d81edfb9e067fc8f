import { createHash } from 'node:crypto';
import type { Puzzle } from '@hashi-kit/engine';
import { centreOf, ISLAND_RADIUS, layOut } from '@hashi-kit/scene/internal';
import { PNG } from 'pngjs';

/** Looks at a PNG of a board of this size, by places in the scene. */
export function inkIn(bytes: Uint8Array, { width, height }: Pick<Puzzle, 'width' | 'height'>) {
  const png = PNG.sync.read(Buffer.from(bytes));
  const layout = layOut({ width, height, islands: [] });
  const scale = png.width / layout.width;
  /** Whether there is ink at an offset from the centre of a cell. */
  return (row: number, col: number, dx = 0, dy = 0) => {
    const { x, y } = centreOf(layout, { row, col });
    return png.data[(Math.floor((y + dy) * scale) * png.width + Math.floor((x + dx) * scale)) * 4] < 80;
  };
}

/** The cells of a PNG that have an island's outline, each with a fingerprint of what is written inside. */
export function islandsInPng(bytes: Uint8Array, size: Pick<Puzzle, 'width' | 'height'>) {
  const isInk = inkIn(bytes, size);
  const offsets = Array.from({ length: 41 }, (_, index) => index / 2 - 10);
  const slant = ISLAND_RADIUS * Math.SQRT1_2;
  return Array.from({ length: size.width * size.height }, (_, cell) => ({
    row: Math.floor(cell / size.width),
    col: cell % size.width,
  }))
    .filter(({ row, col }) => isInk(row, col, slant, slant) && isInk(row, col, -slant, -slant))
    .map(({ row, col }) => {
      const pixels = offsets.flatMap((dy) => offsets.map((dx) => Number(isInk(row, col, dx, dy))));
      return { row, col, glyph: createHash('sha1').update(pixels.join('')).digest('hex') };
    });
}
