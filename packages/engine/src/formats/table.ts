import { writeCode } from './code.ts';
import { spreadsheetLine } from './csv.ts';
import type { Entry } from './entry.ts';
import { plannedOf } from './planned.ts';
import type { Collection } from './reading.ts';

const HEADINGS = ['name', 'author', 'date', 'code'];

/** A spreadsheet with a row for each puzzle and each planned day, and a column for each field that any of them has. */
export function writeTable(collection: Collection): string {
  const rows = rowsOf(collection);
  const fields = new Set(rows.flatMap(({ extra = {} }) => Object.keys(extra)));
  const others = [...fields].filter((field) => !HEADINGS.includes(field));
  const lines = rows.map(({ puzzle, name = '', author = '', date = '', extra = {} }) => {
    const cells = others.map((field) => (Object.hasOwn(extra, field) ? cellOf(extra[field]) : ''));
    return spreadsheetLine([name, author, date, puzzle ? writeCode(puzzle) : '', ...cells]);
  });
  // Without the byte-order mark, Excel would not read the file as UTF-8.
  return `\uFEFF${spreadsheetLine([...HEADINGS, ...others])}${lines.join('')}`;
}

/** A planned day goes before the first puzzle that is later, or that is a spare after the last day. */
function rowsOf(collection: Collection): Partial<Entry>[] {
  const planned = plannedOf(collection);
  const waiting = planned.filter(({ date }) => date).sort((a, b) => b.date!.localeCompare(a.date!));
  const lastDay = collection.entries.findLastIndex(({ date }) => date);
  const rows: Partial<Entry>[] = [];
  for (const [index, entry] of collection.entries.entries()) {
    while (waiting.length > 0 && (index > lastDay || waiting.at(-1)!.date! < (entry.date ?? '')))
      rows.push(waiting.pop()!);
    rows.push(entry);
  }
  return [...rows, ...waiting.reverse(), ...planned.filter(({ date }) => !date)];
}

function cellOf(value: unknown): string {
  return value === undefined || value === null ? '' : typeof value === 'string' ? value : JSON.stringify(value);
}
