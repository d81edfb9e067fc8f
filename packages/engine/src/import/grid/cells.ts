import { CELL, drawsBridge, isCount, isWaterVisible } from './characters.ts';

/** A line of a grid in plain characters, and where it starts. */
export interface RowText {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

export interface Field {
  /** Without padding or quotes; empty for a space or an empty cell. */
  readonly cell: string;
  readonly column: number;
}

/** How the rows of a grid are cut into cells. */
export interface Spacing {
  readonly isWaterVisible: boolean;
  /** Whether each character is a cell. */
  readonly isPacked: boolean;
  /** What parts the cells, if spaces do not. */
  readonly separator?: string;
  readonly split: (row: RowText) => Field[];
}

export function spacingOf(rows: readonly RowText[]): Spacing {
  const texts = rows.map(({ text }) => text).filter((text) => text.trim() !== '');
  const separator = separatorOf(texts);
  if (separator) {
    const split = (row: RowText): Field[] => splitAt(separator, row);
    const cells = innerCells(rows.map((row) => split(row).map(({ cell }) => cell)));
    return { isWaterVisible: isWaterVisible(cells), isPacked: false, separator, split };
  }

  if (!isWaterVisible(texts)) {
    // A drawing whose bridges have gaps in them, as in "2 - 3", has a space between its cells.
    const isSpread =
      texts.some(drawsBridge) && texts.every((text) => !/^(..)*.\S/.test(text)) && /[-=]/.test(texts.join(''));
    return { isWaterVisible: false, isPacked: !isSpread, split: (row) => everyNth(isSpread ? 2 : 1, row) };
  }
  if (isSpreadWithLongBridges(texts)) {
    return { isWaterVisible: true, isPacked: false, split: (row) => everyNth(2, { ...row, text: row.text.trimEnd() }) };
  }
  const words = texts.flatMap((text) => text.trim().split(/\s+/));
  const isSpaced =
    words.length > texts.length && words.filter((word) => CELL.test(unwrap(word))).length > words.length / 2;
  return { isWaterVisible: true, isPacked: !isSpaced, split: (row) => matchesOf(isSpaced ? /\S+/g : /\S/gu, row) };
}

/** The characters apart from any numbers along the top and the left, whose 0 is no water. */
function innerCells([top, ...rest]: readonly string[][]): string[] {
  const isNumbered = top[0] === '' && isCount(top.slice(1)) && isCount(rest.map(([label]) => label));
  return isNumbered ? rest.flatMap((cells) => cells.slice(1)) : [top, ...rest].flat();
}

/** As in `2---3 . 1`: the cells are every other character, and only bridges run through the gaps. */
function isSpreadWithLongBridges(texts: readonly string[]): boolean {
  return (
    texts.some((text) => /\d(---|===)/.test(text)) &&
    texts.some((text) => /\S \S/.test(text)) &&
    texts.every((text) => !/^(..)*.[^-= ]/.test(text))
  );
}

function separatorOf(texts: readonly string[]): string | undefined {
  // No bridge goes up from the top row, so a bar there parts cells.
  if (texts[0]?.includes('|') && !/[,;\t]/.test(texts[0])) return '|';
  const isUsed = (cell: string): boolean => texts.filter((text) => text.includes(cell)).length >= texts.length / 2;
  const separator = [';', ',', '\t'].find((cell) => texts.length > 0 && isUsed(cell));
  if (separator !== '\t') return separator ?? [';', ',', '\t'].find((cell) => partsSingleCells(cell, texts));
  return partsSingleCells('\t', texts) || !isWaterVisible(texts) ? '\t' : undefined;
}

/** Whether the character is in the rows, and most of what stands between two of them is one cell. */
function partsSingleCells(cell: string, texts: readonly string[]): boolean {
  const pieces = texts.flatMap((text) => text.split(cell)).map(unwrap);
  const filled = pieces.filter(Boolean);
  return pieces.length > texts.length && filled.filter((piece) => CELL.test(piece)).length > filled.length * 0.9;
}

function splitAt(separator: string, { text, column }: RowText): Field[] {
  let at = column;
  const fields = text.split(separator).map((piece) => {
    const field = { cell: unwrap(piece), column: at + Math.max(0, piece.search(/\S/)) };
    at += piece.length + 1;
    return field;
  });
  return separator === '|' && /^\s*\|.*\|\s*$/.test(text) ? fields.slice(1, -1) : fields;
}

function everyNth(step: number, { text, column }: RowText): Field[] {
  return [...text].map((cell, at) => ({ cell: cell.trim(), column: column + at })).filter((_, at) => at % step === 0);
}

function matchesOf(pattern: RegExp, { text, column }: RowText): Field[] {
  return Array.from(text.matchAll(pattern), (match) => ({ cell: unwrap(match[0]), column: column + match.index }));
}

/** Takes off what spreadsheets put round a value: `"3"`, `="3"`, `'3`, `03`, `3.0` and `3e+00` are all 3. */
function unwrap(piece: string): string {
  const text = piece.trim();
  if (text.length < 2) return text;
  return text
    .replace(/^=?(["'])(.*)\1$/, (_, __, inner: string) => inner.replaceAll('""', '"').trim())
    .replace(/^'(?=.)/, '')
    .replace(/^0?(\d)([.,]0+)?(e\+?0+)?$/i, '$1');
}
