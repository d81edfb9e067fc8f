// Finds where circles may be. Every edge in the picture votes for the point that lies one radius straight ahead of it, so
// the votes of an outline pile up at its centre, whatever else touches or crosses it.
import { type Grey, median, type Point } from './grey.ts';

/** For each pixel on an edge: x, y, and the unit vector towards its lighter side. */
export type EdgePixels = readonly number[];

/** The share of a circle that must vote. Votes scatter when it is seen at a slant or was drawn by hand. */
const QUORUM = 0.46;

/** The pixels where brightness changes more steeply than on either side, and by at least `least` over two pixels. */
export function edgePixelsOf({ width, height, data }: Grey, least: number): EdgePixels {
  const across = (at: number): number => data[at + 1] - data[at - 1];
  const down = (at: number): number => data[at + width] - data[at - width];
  const edges: number[] = [];
  for (let y = 2; y < height - 2; y++) {
    for (let x = 2, at = y * width + 2; x < width - 2; x++, at++) {
      const right = (across(at - width) + 2 * across(at) + across(at + width)) / 4;
      const below = (down(at - 1) + 2 * down(at) + down(at + 1)) / 4;
      const slope = Math.sqrt(right * right + below * below);
      if (slope < least) continue;
      const isSteepest =
        Math.abs(right) > Math.abs(below)
          ? right * (across(at) - across(at - 1)) >= 0 && right * (across(at) - across(at + 1)) > 0
          : below * (down(at) - down(at - width)) >= 0 && below * (down(at) - down(at + width)) > 0;
      if (isSteepest) edges.push(x + 0.5, y + 0.5, right / slope, below / slope);
    }
  }
  return edges;
}

/** The likely centres of circles of one radius, which get lighter outwards if `sign` is 1 and darker if it is -1. */
export function centresOf(grey: Grey, edges: EdgePixels, radius: number, sign: number): Point[] {
  // Votes are counted in squares of this side, and each counts in the four squares that are nearest to it.
  const side = radius / 3.6;
  const [columns, rows] = [grey.width, grey.height].map((length) => Math.ceil(length / side) + 1);
  const votes = new Uint8Array(columns * rows);
  const quorum = Math.round(QUORUM * 2 * Math.PI * radius);
  const elected: number[] = [];
  for (let at = 0; at < edges.length; at += 4) {
    const col = Math.floor((edges[at] - sign * radius * edges[at + 2]) / side);
    const row = Math.floor((edges[at + 1] - sign * radius * edges[at + 3]) / side);
    if (col < 1 || row < 1 || col >= columns - 2 || row >= rows - 2) continue;
    for (let corner = 0; corner < 4; corner++) {
      const square = (row + (corner >> 1)) * columns + col + (corner & 1);
      if (++votes[square] === quorum) elected.push(square);
    }
  }
  const neighbours = [1, columns - 1, columns, columns + 1];
  const isPeak = (square: number): boolean =>
    neighbours.every((step) => votes[square] > votes[square - step] && votes[square] >= votes[square + step]);
  // Grain and patterns vote everywhere, so a centre must also stand out from what is round it.
  const groundAt = (square: number): number =>
    median(neighbours.flatMap((step) => [votes[square - 3 * step] ?? 0, votes[square + 3 * step] ?? 0]));
  return elected
    .filter((square) => isPeak(square) && votes[square] - groundAt(square) > 0.8 * quorum)
    .map((square) => ({ x: (square % columns) * side, y: Math.floor(square / columns) * side }));
}
