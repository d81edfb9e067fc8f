// @ts-expect-error Its published types would bring all of Node's into the engine, so what we use is declared below.
import papaparse from 'papaparse';

interface ParsedRow {
  readonly data: string[];
  readonly errors: readonly unknown[];
  readonly meta: { readonly cursor: number };
}

const Papa = papaparse as {
  parse(text: string, config: { step(row: ParsedRow, parser: { abort(): void }): void; [key: string]: unknown }): void;
  unparse(rows: readonly (readonly string[])[], config: { newline: string; escapeFormulae: RegExp | false }): string;
};

export interface CsvRow {
  /** Without the spaces round them. */
  readonly cells: readonly string[];
  /** Its offset in the text. */
  readonly start: number;
  /** Whether a quote is misplaced or never closed, so that the cells cannot be trusted. */
  readonly hasBadQuote: boolean;
}

/** A spreadsheet runs such a cell as a formula. Apostrophes count too, so that reading gives the same text back. */
const FORMULA = /^'*[-=+@\t\r]/;

/** CSV allows no space before a cell's opening quote, but people type one. */
const SPACE_BEFORE_QUOTE = /([,;]) "(?=[^",;\n])/g;

/** The first rows of a text, empty ones too. */
export function readCsv(text: string, delimiter: string, mostRows: number): CsvRow[] {
  const rows: CsvRow[] = [];
  let start = 0;
  // The space moves inside the quote, which keeps every offset.
  Papa.parse(text.replace(SPACE_BEFORE_QUOTE, '$1" '), {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before the first step.
    fastMode: false,
    step({ data, errors, meta }, parser) {
      const cells = data.map((cell) => cell.trim());
      rows.push({ cells, start, hasBadQuote: errors.length > 0 });
      if (rows.length === mostRows) parser.abort();
      start = meta.cursor;
    },
  });
  return rows;
}

/** Cells as a line of CSV, exactly as they are. */
export function csvLine(cells: readonly string[]): string {
  return Papa.unparse([cells], { newline: '\n', escapeFormulae: false });
}

/** A line of CSV for a spreadsheet to open. An apostrophe before a cell keeps it from becoming a formula. */
export function spreadsheetLine(cells: readonly string[]): string {
  return `${Papa.unparse([cells], { newline: '\n', escapeFormulae: FORMULA })}\n`;
}

/** A cell without the apostrophe that `spreadsheetLine` puts before a formula. */
export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
