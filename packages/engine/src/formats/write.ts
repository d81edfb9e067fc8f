import type { Puzzle } from '../rules/puzzle.ts';
import { ok, type Result } from '../rules/result.ts';
import { writeRows } from '../rules/rows.ts';
import { writeCode } from './code.ts';
import { collectionFrame, collectionMember } from './collection.ts';
import { type Entry, type Labels, recordOf } from './entry.ts';
import { writePuzzLink, writeTatham } from './links.ts';
import { plannedOf } from './planned.ts';
import { type Collection, withPuzzleNumber } from './reading.ts';
import { writeTable } from './table.ts';

export const TEXT_FORMATS = ['grid', 'code', 'json', 'tatham', 'puzzlink', 'csv'] as const;
export type TextFormat = (typeof TEXT_FORMATS)[number];

/** Gives a file's text piece by piece: its start, a piece for each puzzle that the format can hold, and its end. */
export interface Writer {
  readonly start: string;
  readonly add: (entry: Entry) => Result<string>;
  readonly end: () => string;
}

const ONE_LINE = {
  code: ({ puzzle }: Entry) => ok(writeCode(puzzle)),
  jsonl: (entry: Entry) => ok(JSON.stringify(recordOf(entry))),
  puzzlink: ({ puzzle }: Entry) => ok(writePuzzLink(puzzle)),
  tatham: ({ puzzle }: Entry) => writeTatham(puzzle),
};

export function writerOf(format: TextFormat | 'jsonl', head: Omit<Collection, 'entries'>, isList: boolean): Writer {
  if (format === 'grid') return gridWriter(isList);
  if (format === 'csv') return tableWriter(head);
  let count = 0;
  if (format === 'json') {
    const { start, end } = collectionFrame(head);
    return { start, add: (entry) => ok(collectionMember(entry, count++)), end: () => end };
  }
  const add = (entry: Entry): Result<string> => {
    const line = ONE_LINE[format](entry);
    return line.ok ? ok(`${line.value}\n`) : line;
  };
  return { start: '', add, end: () => '' };
}

/** A table's header names the fields of all its rows, so the whole of it comes at the end. */
function tableWriter(head: Omit<Collection, 'entries'>): Writer {
  const entries: Entry[] = [];
  const add = (entry: Entry): Result<string> => {
    entries.push(entry);
    return ok('');
  };
  return { start: '', add, end: () => writeTable({ ...head, entries }) };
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
  return { start: '', add, end: () => '' };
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
  return ok(pieces.join('') + end());
}

/** A sentence that says what a format has no place for, if the collection has any such thing. */
export function describeLoss(
  collection: Omit<Collection, 'entries'> & { readonly entries: readonly Labels[] },
  format: TextFormat | 'jsonl',
  isList = collection.entries.length > 1,
): string | undefined {
  if (format === 'json') return undefined;
  const { title, extra, entries } = collection;
  const hasFields = format === 'csv' || format === 'jsonl';
  const lacks = (field: keyof Labels): boolean => !hasFields && entries.some((entry) => entry[field]);
  const lost = [
    lacks('name') && !(format === 'grid' && isList) && 'names',
    lacks('date') && 'dates',
    lacks('author') && 'authors',
    lacks('extra') && 'other fields',
    Boolean(title) && 'the title',
    extra?.plan !== undefined && 'the plan',
    format !== 'csv' && plannedOf(collection).length > 0 && 'the planned days',
  ].filter((what) => what !== false);
  if (lost.length === 0) return undefined;
  return `This format leaves out ${new Intl.ListFormat('en-GB').format(lost)}. JSON keeps everything.`;
}
