// A setter's schedule: a puzzle a row, with its name, author and date beside it.
import { writeCode } from '../../formats/code.ts';
import { type CsvRow, readCsv, withoutFormulaGuard } from '../../formats/csv.ts';
import type { Entry } from '../../formats/entry.ts';
import { quote } from '../../formats/quote.ts';
import { readRows } from '../../formats/rows.ts';
import { LIMITS } from '../../rules/limits.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { isComment, positionFinder, withoutPosition } from '../lines.ts';
import { readLine } from '../links/link-list.ts';
import { findLink } from '../links/link.ts';
import { type AddNote, asEntry, type PendingEntry, type PuzzleSource, sourceOf } from '../source.ts';
import { type Columns, columnsWhere, isGridCell } from './columns.ts';
import { dateReaderOf, lacksYear, looksLikeDate } from './dates.ts';

interface Labels {
  name?: string;
  author?: string;
  extra?: Record<string, string>;
}

/** Room for a header, remarks and empty rows besides the most puzzles that a file may hold. */
const MOST_ROWS = 3 * LIMITS.filePuzzles;

export function openPuzzleTable(text: string, columns: Columns, note: AddNote): Result<PuzzleSource> {
  const { delimiter, header, start } = columns;
  const all = readCsv(text, delimiter, MOST_ROWS);
  if (all.length === MOST_ROWS)
    return fail('too-many-puzzles', 'The table is over the limit of 100,000 puzzles or 300,000 rows.');
  const body = all.filter((row) => row.start >= start && !isDecoration(row, columns));
  const readDate = dateReaderOf(body.map(({ cells }) => cells[columns.date] ?? ''));
  const positionOf = positionFinder(text);

  const above = all.filter((row) => row.start < (header?.start ?? start) && row.cells.some(Boolean));
  const [title] = above.flatMap(({ cells }) =>
    /^(sep=|#|\/\/)/i.test(cells[0]) ? [] : cells.filter(Boolean).join(' '),
  );
  if (title) note(`${quote(title)}, above the table, was taken as its title.`);
  noteColumns(columns, body, note);

  const planned: Record<string, string>[] = [];
  const plannedLines: number[] = [];
  function* items(): Generator<PendingEntry> {
    for (const row of body) {
      const { cells, hasBadQuote } = row;
      const { line } = positionOf(row.start);
      if (
        hasBadQuote ||
        columns.puzzles.some((column) => cells[column]) ||
        cells.some((cell) => /\dx\d+:/.test(cell) || findLink(cell)?.label === '')
      ) {
        yield { line, read: (noteOfRow) => withoutPosition(readRow(row, columns, readDate, noteOfRow)) };
        continue;
      }
      const { extra, ...labels } = labelsOf(cells, columns);
      const date = cells[columns.date] ? readDate(cells[columns.date], note) : undefined;
      planned.push({
        ...labels,
        ...(date && (date.ok ? { date: date.value } : { when: cells[columns.date] })),
        ...extra,
      });
      plannedLines.push(line);
    }
  }
  const source = sourceOf('table', items());
  if (!source.ok) return source;
  if (source.value.items.length === 0) return fail('no-puzzle', 'There are no puzzles in this table.');
  if (planned.length === 0) return ok({ ...source.value, ...(title && { title }) });
  const more = planned.length > 1 ? `, nor have ${planned.length - 1} more` : '';
  note(`Line ${plannedLines[0]} has no puzzle yet${more}.`);
  return ok({ ...source.value, ...(title && { title }), extra: { planned } });
}

/** An empty row, a comment, the rule under a Markdown header, or the header again. A name may start with `#` too. */
function isDecoration({ cells }: CsvRow, { header, puzzles }: Columns): boolean {
  if (isComment(cells[0]) && (puzzles.includes(0) || !puzzles.some((column) => cells[column]))) return true;
  return cells.every((cell) => /^[-:=]*$/.test(cell)) || cells.every((cell, column) => cell === header?.cells[column]);
}

function noteColumns({ header, puzzles, name, date }: Columns, body: readonly CsvRow[], note: AddNote): void {
  const first = body[0]?.cells ?? [];
  const [yearless] = date < 0 ? columnsWhere(body.slice(0, 100), lacksYear) : [];
  if (yearless !== undefined) {
    const heading = header?.cells[yearless] ? quote(header.cells[yearless]) : yearless + 1;
    note(`Column ${heading} looks like dates with no year, so the puzzles have no dates. Write them as 2027-01-31.`);
  } else if (date < 0 && first.some(looksLikeDate))
    note('No column was taken for the dates. Head the right one "date".');
  if (header) return;
  const unused = first.find((cell, column) => cell && ![...puzzles, name, date].includes(column));
  if (unused)
    note(
      `The table has no header, so the column of ${quote(unused)} was left out. Head its columns: name, author, date, code.`,
    );
}

function readRow(
  { cells, hasBadQuote }: CsvRow,
  columns: Columns,
  readDate: ReturnType<typeof dateReaderOf>,
  note: AddNote,
): Result<Entry> {
  const headings = columns.header?.cells;
  if (hasBadQuote) return fail('bad-entry', 'A quote in this row is never closed, or is not doubled inside its cell.');
  if (headings && cells.slice(headings.length).some(Boolean)) {
    return fail(
      'bad-entry',
      `This row has more cells than the header. Put quotes round a cell that holds ${quote(columns.delimiter)}.`,
    );
  }
  const entry = readPuzzleCells(columns.puzzles.map((column) => cells[column]).filter(Boolean), note);
  if (!entry.ok) return entry;
  const date = cells[columns.date] ? readDate(cells[columns.date], note) : undefined;
  if (date && !date.ok) return date;
  return ok({ ...entry.value, ...labelsOf(cells, columns), ...(date && { date: date.value }) });
}

/** A row's name and author, and under their headings the cells of the columns that we do not know. */
function labelsOf(cells: readonly string[], { header, puzzles, name, author, date }: Columns): Labels {
  const labels: Labels = {};
  for (const [column, cell] of cells.entries()) {
    if (!cell || column === date || puzzles.includes(column)) continue;
    const text = withoutFormulaGuard(cell);
    if (column === name) labels.name = text;
    else if (column === author) labels.author = text;
    else if (header) {
      const heading = withoutFormulaGuard(header.cells[column] ?? '');
      // Under a heading that is taken, the cell would hide another or be hidden.
      const isTaken = /^(name|author|date|rows|)$/.test(heading) || header.cells.indexOf(header.cells[column]) < column;
      labels.extra = { ...labels.extra, [isTaken ? `${heading || 'column'} ${column + 1}` : heading]: text };
    }
  }
  return labels;
}

function readPuzzleCells(cells: readonly string[], note: AddNote): Result<Entry> {
  const entries = cells.map((cell) =>
    isGridCell(cell)
      ? asEntry(readRows(cell.replaceAll('0', '.').split(/[/\n]/)))
      : readLine({ text: cell, number: 1 }, note),
  );
  const codes = new Set(entries.flatMap((entry) => (entry.ok ? writeCode(entry.value.puzzle) : [])));
  if (codes.size > 1) return fail('ambiguous', 'This row holds two different puzzles. Put each in a row of its own.');
  return (
    entries.find(({ ok }) => !ok) ?? entries[0] ?? fail('bad-entry', "This row's puzzle is not in the puzzles' column.")
  );
}
