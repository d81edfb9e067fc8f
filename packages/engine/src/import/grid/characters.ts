import { normalizeLine } from '../lines.ts';

/** One cell, as a grid or a solved drawing may spell it. An empty cell is water. */
export const CELL = /^([-1-8?.0*_=|H$"]|\|\||--+|==+|)$/;
export const ISLAND = /^[1-8?]$/;
export const VERTICAL_BRIDGE = /^([|H$"]|\|\|)$/;

/** Longer than any row of the widest board, however it is padded and quoted. */
export const LONGEST_ROW = 8000;

const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/[·•・∙。]/g, '.'],
  [/[‐–—−─━]/g, '-'],
  [/═/g, '='],
  [/[│┃]/g, '|'],
  [/[║‖]/g, 'H'],
  [/[“”]/g, '"'],
  [/[‘’]/g, "'"],
  [/、/g, ','],
  [/×/g, 'x'],
];

/** A line of a grid in plain characters, whatever a word processor or a Japanese keyboard made of them. */
export function plainRow(text: string): string {
  if (!/[^\t -~]/.test(text)) return text;
  return LOOK_ALIKES.reduce((row, [pattern, cell]) => row.replace(pattern, cell), normalizeLine(text));
}

/** Whether characters count up from 0 or from 1, as the numbers along the edge of a table do. */
export function isCount(cells: readonly (string | undefined)[]): boolean {
  const start = cells[0] === '0' ? 0 : 1;
  return cells.length > 1 && cells.every((cell, index) => cell === String(start + index));
}

/** Whether rows write their water. A dash is water unless other bridges show that the rows are a solved drawing. */
export function isWaterVisible(rows: Iterable<string>): boolean {
  let [hasDash, hasBridge] = [false, false];
  for (const row of rows) {
    // Between separators, the zeros and points of "10" and "3.0" are parts of numbers.
    if (/[.0*_]/.test(/[,;\t]/.test(row) ? row.replace(/[1-9](\.0+|\d*)(e\+?0+)?/gi, '') : row)) return true;
    hasDash ||= row.includes('-');
    hasBridge ||= drawsBridge(row);
  }
  return hasDash && !hasBridge;
}

/** Whether a row has a bridge that cannot be water or a quote round a cell. */
export function drawsBridge(row: string): boolean {
  return /[|H$]|=(?!")/.test(row) || (row.includes('"') && !/"[^"\s]{0,3}"[,;\s]/.test(row));
}
