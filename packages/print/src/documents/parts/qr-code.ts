import { encode } from 'uqr';
import type { Job } from '../../layout/design.ts';
import type { Modules, Point } from '../../layout/page.ts';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import { POINTS_PER_MM } from '../../input/settings/trims.ts';
import { addressOf } from '../../layout/links.ts';

/** A longer address makes a code too wide for a caption. */
export const LONGEST_ADDRESS = 280;

/** The least that a phone reads easily from paper: the side of one square, and of the whole code. */
const MODULE = 0.4 * POINTS_PER_MM;
const LEAST_SIDE = 14 * POINTS_PER_MM;
/** The white space that a reader needs round a code. */
export const QUIET_ZONE = 6.5;

export function bytesIn(address: string): number {
  return new TextEncoder().encode(address).length;
}

function rowsOf(address: string): string[] {
  return encode(address, { ecc: 'M', border: 0 }).data.map((row) => row.map(Number).join(''));
}

/** The side at which the code of each of these puzzles can be read. 0 if the document has no codes. */
export function qrSide({ settings }: Job, pieces: readonly Numbered[]): number {
  if (settings.qr === undefined) return 0;
  const longest = Math.max(...pieces.map((piece) => bytesIn(addressOf(settings, piece))));
  return Math.max(LEAST_SIDE, rowsOf('x'.repeat(Math.min(longest, LONGEST_ADDRESS))).length * MODULE);
}

export function qrCode({ settings }: Job, piece: Numbered, at: Point, side: number): Modules[] {
  return settings.qr === undefined
    ? []
    : [{ kind: 'modules', ...at, width: side, height: side, rows: rowsOf(addressOf(settings, piece)) }];
}
