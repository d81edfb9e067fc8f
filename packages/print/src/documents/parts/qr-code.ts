import { writeCode } from '@hashi-kit/engine';
import { encode } from 'uqr';
import type { Job } from '../../layout/design.ts';
import type { Modules, Point } from '../../layout/page.ts';
import { entryOf, type Numbered } from '../../input/puzzles/puzzle.ts';
import { POINTS_PER_MM } from '../../input/settings/trims.ts';
import { tidy } from '../../layout/type/lines.ts';

/** A longer address makes a code too wide for a caption. */
export const LONGEST_ADDRESS = 280;

/** The least that a phone reads easily from paper: the side of one square, and of the whole code. */
const MODULE = 0.4 * POINTS_PER_MM;
const LEAST_SIDE = 14 * POINTS_PER_MM;
/** The white space that a reader needs round a code. */
export const QUIET_ZONE = 6.5;

/** Where a puzzle's code leads. An address with no slots is taken for a page that `hashi embed` made of the puzzles. */
export function addressOf(template: string, piece: Numbered): string {
  const { puzzle, name = '', date = '' } = entryOf(piece);
  const escaped = (text: string): string => encodeURIComponent(tidy(text));
  if (!template.includes('{')) {
    const [, page, fragment] = /^([^#]*)(.*)$/.exec(template)!;
    return `${page}${page.includes('?') ? '&' : '?'}date=${escaped(date || name)}${fragment}`;
  }
  const values: Record<string, string> = {
    number: String(piece.number),
    name: escaped(name),
    date,
    code: writeCode(puzzle),
  };
  return template.replace(/\{(\w+)\}/g, (_, slot: string) => values[slot]);
}

export function bytesIn(address: string): number {
  return new TextEncoder().encode(address).length;
}

function rowsOf(address: string): string[] {
  return encode(address, { ecc: 'M', border: 0 }).data.map((row) => row.map(Number).join(''));
}

/** The side at which the code of each of these puzzles can be read. 0 if the document has no codes. */
export function qrSide({ settings: { qr } }: Job, pieces: readonly Numbered[]): number {
  if (qr === undefined) return 0;
  const longest = Math.max(...pieces.map((piece) => bytesIn(addressOf(qr, piece))));
  return Math.max(LEAST_SIDE, rowsOf('x'.repeat(Math.min(longest, LONGEST_ADDRESS))).length * MODULE);
}

export function qrCode({ settings: { qr } }: Job, piece: Numbered, at: Point, side: number): Modules[] {
  return qr === undefined
    ? []
    : [{ kind: 'modules', ...at, width: side, height: side, rows: rowsOf(addressOf(qr, piece)) }];
}
