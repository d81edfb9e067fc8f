// Excel workbooks. Each sheet is read as its CSV would be, so it may hold a table of puzzles, grids or a list of islands.
import { csvLine } from '../../formats/csv.ts';
import type { Entry } from '../../formats/entry.ts';
import { refuseBytes } from '../../formats/file-limits.ts';
import { quote } from '../../formats/quote.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { openText } from '../detect.ts';
import { type AddNote, joinedExtra, type PendingEntry, type PuzzleSource, sourceOf } from '../source.ts';
import { type Sheet, sheetsOf } from './xlsx.ts';

/** What spreadsheets call a sheet that nobody has named. */
const UNNAMED_SHEET = /^(sheet|tabelle|tabellenblatt|feuil|feuille|hoja|シート) ?\d*$/i;

export async function openWorkbook(bytes: Uint8Array, note: AddNote): Promise<Result<PuzzleSource>> {
  const sheets = refuseBytes(bytes.length) ?? (await sheetsOf(bytes));
  if (!sheets.ok) return sheets;
  const filled = sheets.value.filter(({ rows, bareFormulas }) => rows.length + bareFormulas.length > 0);
  const hidden = filled.filter(({ isHidden }) => isHidden);
  for (const { name } of hidden) note(`The sheet ${quote(name)} is hidden, and was left out.`);
  const opened = filled
    .filter(({ isHidden }) => !isHidden)
    .map((sheet) => ({ name: sheet.name, source: openSheet(sheet, noteOn(sheet.name, note)) }));
  const isOnlyWords = (source: Result<PuzzleSource>): boolean =>
    !source.ok && /^(no-puzzle|empty)$/.test(source.error.code);
  if (opened.every(({ source }) => isOnlyWords(source))) {
    return fail(
      'no-puzzle',
      `No ${hidden.length > 0 ? 'visible ' : ''}sheet of this workbook holds a grid or a table of puzzles.`,
    );
  }

  function* items(): Generator<PendingEntry> {
    for (const { name, source } of opened) {
      if (isOnlyWords(source)) note(`The sheet ${quote(name)} holds no puzzle, and was passed over.`);
      else yield* entriesOf(name, source);
    }
  }
  const source = sourceOf('workbook', items());
  const heads = opened.flatMap(({ source }) => (source.ok ? source.value : []));
  const [title, extra] = [heads.find((head) => head.title)?.title, joinedExtra(heads)];
  return source.ok ? ok({ ...source.value, ...(title && { title }), ...(extra && { extra }) }) : source;
}

function openSheet({ rows, hiddenRows, isColumnHidden, bareFormulas }: Sheet, note: AddNote): Result<PuzzleSource> {
  const rowOf = (cell: string): number => Number(cell.replace(/\D/g, ''));
  const formula = bareFormulas.find((cell) => !hiddenRows.has(rowOf(cell) - 1));
  if (formula) {
    const message = `Cell ${formula} has a formula with no stored value. Open the workbook in a spreadsheet, and save it again.`;
    return fail('bad-workbook', message, { line: rowOf(formula) || 1 });
  }
  const hiddenCount = rows.filter((row, index) => hiddenRows.has(index) && row.some(isFilled)).length;
  if (hiddenCount > 0) note(`${hiddenCount === 1 ? '1 hidden row was' : `${hiddenCount} hidden rows were`} left out.`);
  // A table's hidden rows become empty, so that the others keep their numbers. It may well hide its column of codes.
  const blanked = rows.map((row, index) => (hiddenRows.has(index) ? [] : row));
  const hasHiddenColumn = (rows[0] ?? []).some((_, column) => isColumnHidden(column));
  if (hiddenRows.size === 0 && !hasHiddenColumn) return openRows(rows, note);
  const table = openRows(blanked, () => {});
  if (table.ok && table.value.format !== 'grid') return openRows(blanked, note);
  if (hasHiddenColumn) note('Its hidden columns were left out.');
  const shown = rows.filter((_, index) => !hiddenRows.has(index));
  return openRows(
    shown.map((row) => row.filter((_, column) => !isColumnHidden(column))),
    note,
  );
}

function isFilled(cell: unknown): boolean {
  return cell !== null;
}

function openRows(rows: Sheet['rows'], note: AddNote): Result<PuzzleSource> {
  const top = rows.findIndex((row) => row.some(isFilled));
  const left = rows.reduce(
    (least, row) => (row.some(isFilled) ? Math.min(least, row.findIndex(isFilled)) : least),
    Infinity,
  );
  // Blank lines stand for the rows above, so that a line's number is its row's.
  let length = 0;
  const lines: string[] = [];
  for (const [index, row] of rows.entries()) {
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
  const items: readonly PendingEntry[] = source.ok ? source.value.items : [{ line: 1, read: () => source }];
  const isNamed = source.ok && source.value.format !== 'table' && items.length === 1 && !UNNAMED_SHEET.test(sheet);
  return items.map(({ line, grid, read }) => ({
    line,
    grid: grid && { ...grid, subject: onSheet(sheet, grid.subject) },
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
