import type { Puzzle } from '../rules/puzzle.ts';
import { ok, type Result } from '../rules/result.ts';
import { writeRows } from '../rules/rows.ts';
import { writeCode } from './code.ts';
import { collectionFrame, collectionMember } from './collection.ts';
import { spreadsheetLine } from './csv.ts';
import { type Entry, recordOf } from './entry.ts';
import { writePuzzLink, writeTatham } from './links.ts';
import { type Collection, withPuzzleNumber } from './reading.ts';

export const TEXT_FORMATS = ['grid', 'code', 'json', 'tatham', 'puzzlink', 'csv'] as const;
export type TextFormat = (typeof TEXT_FORMATS)[number];

/** Gives a file's text piece by piece: its start, a piece for each puzzle that the format can hold, and its end. */
export interface Writer {
  readonly start: string;
  readonly add: (entry: Entry) => Result<string>;
  readonly end: string;
}

const ONE_LINE = {
  code: ({ puzzle }: Entry) => ok(writeCode(puzzle)),
  jsonl: (entry: Entry) => ok(JSON.stringify(recordOf(entry))),
  puzzlink: ({ puzzle }: Entry) => ok(writePuzzLink(puzzle)),
  tatham: ({ puzzle }: Entry) => writeTatham(puzzle),
};

export function writerOf(format: TextFormat | 'jsonl', head: Omit<Collection, 'entries'>, isList: boolean): Writer {
  if (format === 'grid') return gridWriter(isList);
  if (format === 'csv') return tableWriter();
  let count = 0;
  if (format === 'json') return { ...collectionFrame(head), add: (entry) => ok(collectionMember(entry, count++)) };
  const add = (entry: Entry): Result<string> => {
    const line = ONE_LINE[format](entry);
    return line.ok ? ok(`${line.value}\n`) : line;
  };
  return { start: '', add, end: '' };
}

function tableWriter(): Writer {
  const add = ({ puzzle, name = '', author = '', date = '' }: Entry): Result<string> =>
    ok(spreadsheetLine([name, author, date, writeCode(puzzle)]));
  // Without the byte-order mark, Excel would not read the file as UTF-8.
  return { start: `\uFEFF${spreadsheetLine(['name', 'author', 'date', 'code'])}`, add, end: '' };
}

/** One grid is bare. In a list, blank lines part them and a comment gives each name. */
function gridWriter(isList: boolean): Writer {
  let previous: Puzzle | undefined;
  // A blank line next to one of these would be read as a row of water, or as double spacing.
  const needsMark = (puzzle?: Puzzle): boolean =>
    puzzle !== undefined && (puzzle.height === 1 || puzzle.islands.length === puzzle.width * puzzle.height);
  const add = ({ puzzle, name = '' }: Entry): Result<string> => {
    const isMarked = isList && (name !== '' || needsMark(puzzle) || needsMark(previous));
    const above = [...(previous ? [''] : []), ...(isMarked ? [`# ${name.replace(/[\s\p{Cc}]+/gu, ' ')}`.trim()] : [])];
    previous = puzzle;
    return ok(`${[...above, ...writeRows(puzzle)].join('\n')}\n`);
  };
  return { start: '', add, end: '' };
}

/** The text of a whole file. It fails for the first puzzle that the format cannot hold. */
export function writePuzzles(collection: Collection, format: TextFormat): Result<string> {
  const isList = collection.entries.length > 1;
  const { start, add, end } = writerOf(format, collection, isList);
  const pieces = [start];
  for (const [index, entry] of collection.entries.entries()) {
    const piece = add(entry);
    if (!piece.ok) return isList ? withPuzzleNumber(piece, index) : piece;
    pieces.push(piece.value);
  }
  return ok(pieces.join('') + end);
}
