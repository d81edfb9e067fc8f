// Excel workbooks. Each sheet is read as its CSV would be, so it may hold a table of puzzles, grids or a list of islands.
import { strToU8, zipSync } from 'fflate/browser';
import readXlsxFile, { type Sheet } from 'read-excel-file/universal';
import { csvLine } from '../../formats/csv.ts';
import type { Entry } from '../../formats/entry.ts';
import { refuseBytes } from '../../formats/file-limits.ts';
import { quote } from '../../formats/quote.ts';
import { LIMITS } from '../../rules/limits.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { openText } from '../detect.ts';
import { unzipWithin } from '../inflate.ts';
import { type AddNote, type PendingEntry, type PuzzleSource, sourceOf } from '../source.ts';

/** Counting the empty cells above and to the left of filled ones, for which the library makes room. */
const MOST_CELLS = 5_000_000;
/** What spreadsheets call a sheet that nobody has named. */
const UNNAMED_SHEET = /^(sheet|tabelle|tabellenblatt|feuil|feuille|hoja|シート) ?\d*$/i;

export async function openWorkbook(bytes: Uint8Array, note: AddNote): Promise<Result<PuzzleSource>> {
  const sheets = refuseBytes(bytes.length) ?? (await sheetsOf(bytes));
  if (!sheets.ok) return sheets;
  const filled = sheets.value.filter(({ data }) => data.length > 0);
  const opened = filled.map((sheet) => ({ name: sheet.sheet, source: openSheet(sheet, noteOn(sheet.sheet, note)) }));
  const isOnlyWords = (source: Result<PuzzleSource>): boolean => !source.ok && source.error.code === 'no-puzzle';
  if (opened.every(({ source }) => isOnlyWords(source))) {
    return fail('no-puzzle', 'No sheet of this workbook holds a grid or a table of puzzles.');
  }

  function* items(): Generator<PendingEntry> {
    for (const { name, source } of opened) {
      if (isOnlyWords(source)) note(`The sheet ${quote(name)} holds no puzzle, and was passed over.`);
      else yield* entriesOf(name, source);
    }
  }
  const source = sourceOf('workbook', items());
  const [title] = opened.flatMap(({ source }) => (source.ok && source.value.title) || []);
  return source.ok && title ? ok({ ...source.value, title }) : source;
}

async function sheetsOf(bytes: Uint8Array): Promise<Result<Sheet[]>> {
  try {
    const files = unzipWithin(bytes, LIMITS.fileBytes, /\.(xml|rels)$/);
    if (!files)
      return fail('file-too-large', `The workbook unpacks to over the limit of ${LIMITS.fileBytes / 1e6} MB.`);
    if (!files.has('xl/workbook.xml')) {
      return fail(
        'not-text',
        'This is neither text nor an .xlsx workbook. If it is a spreadsheet, save it as .xlsx or CSV.',
      );
    }
    const parts = Array.from(files, ([name, xml]) => [name, withLosslessCells(xml)] as const);
    if (parts.reduce((cells, [, xml]) => cells + cellsSpanned(xml), 0) > MOST_CELLS) {
      return fail('file-too-large', `The workbook's sheets span over the limit of ${MOST_CELLS / 1e6} million cells.`);
    }
    // The library takes only an archive, and would unpack the original without a limit.
    const checked = zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])), { level: 0 });
    return ok(await readXlsxFile(checked.buffer));
  } catch {
    return fail('bad-workbook', 'This workbook is damaged or cut short. Save it again, as .xlsx or CSV.');
  }
}

/** The library reads an error such as `#REF!` as an empty cell, which is water, and knows one spelling of `date1904`. */
function withLosslessCells(xml: string): string {
  return xml.replaceAll(' t="e"', ' t="str"').replace('date1904="true"', 'date1904="1"');
}

/** How many rows a sheet has, and how many cells lie between A1 and its last filled row and column. */
function cellsSpanned(xml: string): number {
  let [rows, filledRows, filledColumns] = [0, 0, 0];
  for (const [tag] of xml.matchAll(/<(?:\w+:)?(?:row|c)\s[^<>]*>/g)) {
    const [, letters = '', row = '0'] = /\sr\s*=\s*["']([^\d"']*)([^"']*)/.exec(tag) ?? [];
    rows = Math.max(rows, Number(row) || 0);
    if (!letters || tag.endsWith('/>')) continue;
    filledRows = Math.max(filledRows, Number(row) || 0);
    filledColumns = Math.max(
      filledColumns,
      [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows + filledRows * filledColumns;
}

function openSheet({ data }: Sheet, note: AddNote): Result<PuzzleSource> {
  const isFilled = (cell: unknown): boolean => cell !== null;
  const top = data.findIndex((row) => row.some(isFilled));
  const left = data.reduce(
    (least, row) => (row.some(isFilled) ? Math.min(least, row.findIndex(isFilled)) : least),
    Infinity,
  );
  // Blank lines stand for the rows above, so that a line's number is its row's.
  let length = 0;
  const lines: string[] = [];
  for (const [index, row] of data.entries()) {
    lines.push(index < top ? '' : csvLine(row.slice(left).map(textOf)));
    // One long text, kept once in the workbook, may fill any number of cells.
    const refusal = refuseBytes((length += lines[index].length));
    if (refusal) return refusal;
  }
  const source = openText(lines.join('\n'), note);
  if (source.ok && source.value.format === 'grid' && top + left > 0) {
    note('The empty rows and columns before its first filled cell were not read as water.');
  }
  return source;
}

function textOf(cell: string | number | boolean | Date | DateConstructor | null): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return cell === null ? '' : String(cell).replaceAll('\r', '');
}

/** A sheet's entries, with its name in their messages. A lone grid without a title takes the sheet's name. */
function entriesOf(sheet: string, source: Result<PuzzleSource>): PendingEntry[] {
  const items = source.ok ? source.value.items : [{ line: 1, read: () => source }];
  const isNamed = source.ok && source.value.format !== 'table' && items.length === 1 && !UNNAMED_SHEET.test(sheet);
  return items.map(({ line, read }) => ({
    line,
    read(note): Result<Entry> {
      const entry = read(noteOn(sheet, note));
      if (entry.ok) return isNamed ? ok({ name: sheet, ...entry.value }) : entry;
      // A column of the sheet's CSV would mean nothing to someone who looks at the sheet.
      return fail(entry.error.code, onSheet(sheet, entry.error.message), { line: entry.error.line });
    },
  }));
}

function noteOn(sheet: string, note: AddNote): AddNote {
  return (text) => note(onSheet(sheet, text));
}

function onSheet(sheet: string, message: string): string {
  return `Sheet ${quote(sheet)}: ${message}`;
}
