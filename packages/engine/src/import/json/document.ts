import { unreadCollectionOf } from '../../formats/collection.ts';
import type { Entry } from '../../formats/entry.ts';
import { isRecord, scanJson, skipSpace } from '../../formats/json.ts';
import { withPuzzleNumber } from '../../formats/reading.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { filledLinesOf, isBlank, isComment, linesOf, locate, positionFinder, type TextLine } from '../lines.ts';
import { type AddNote, type PendingEntry, type PuzzleSource, sourceOf } from '../source.ts';
import { parseFlatRecord } from './flat-record.ts';
import { readOwnEntry } from './own-entry.ts';

/** What finds the puzzles in JSON values. */
export interface Shapes {
  readonly isPuzzleList?: (value: unknown) => value is unknown[];
  readonly readShape: (value: unknown, note: AddNote) => Result<Entry>;
}

/** Opens one JSON value, or several in a row as in JSON Lines. The first begins on `firstLine`. */
export function openJson(text: string, firstLine: TextLine, shapes: Shapes): Result<PuzzleSource> {
  const start = skipSpace(text, firstLine.start);
  const scan = scanJson(text, start);
  if ('end' in scan && skipSpace(text, scan.end) === text.length) return openValue(text, start, scan.members, shapes);
  if (isJsonLines(text, firstLine)) return sourceOf('jsonl', lineItems(text, shapes));
  return sourceOf('jsonl', valueItems(text, start, shapes));
}

function openValue(
  text: string,
  start: number,
  members: readonly number[],
  { isPuzzleList, readShape }: Shapes,
): Result<PuzzleSource> {
  const value: unknown = JSON.parse(text.slice(start));
  const positionOf = positionFinder(text);
  const { line } = positionOf(start);
  const itemsOf = (list: readonly unknown[], read: (member: unknown, note: AddNote) => Result<Entry>): PendingEntry[] =>
    list.map((member, index) => {
      const place = { line: positionOf(members[index] ?? start).line };
      return { ...place, read: (note) => locate(withPuzzleNumber(read(member, note), index), place) };
    });

  if (
    isRecord(value) &&
    ('puzzles' in value || (typeof value.format === 'string' && value.format.startsWith('hashi/')))
  ) {
    const unread = unreadCollectionOf(value);
    if (!unread.ok) return unread;
    // Other programs also call their list "puzzles", but only ours names a format.
    const items = itemsOf(unread.value.puzzles, 'format' in value ? readOwnEntry : readShape);
    return ok({ ...unread.value.head, format: 'collection', items });
  }
  if (isPuzzleList?.(value)) return ok({ format: 'json', items: itemsOf(value, readShape) });
  const format = isRecord(value) && Array.isArray(value.rows) ? 'jsonl' : 'json';
  return ok({ format, items: [{ line, read: (note) => readShape(value, note) }] });
}

/** Whether one of the first two lines is a whole value. The other may be the bad entry of a good list. */
function isJsonLines(text: string, firstLine: TextLine): boolean {
  let tried = 0;
  for (const line of linesOf(text, firstLine)) {
    if (isBlank(line.text)) continue;
    const isCandidate = tried === 0 || (line.text.startsWith('{') && !/[[:]$/.test(firstLine.text.trimEnd()));
    if (isCandidate && parseLine(line.text).ok) return true;
    if (++tried === 2) break;
  }
  return false;
}

function parseLine(text: string): Result<unknown> {
  const record = parseFlatRecord(text);
  if (record) return ok(record);
  const scan = scanJson(text, 0);
  if ('problem' in scan) return fail(scan.problem.code, scan.problem.message, { column: scan.at + 1 });
  const rest = skipSpace(text, scan.end);
  if (rest < text.length && text.slice(rest).trim() !== ',') {
    return fail('bad-json', 'This is not valid JSON Lines: there is more after the value.', { column: rest + 1 });
  }
  return ok(JSON.parse(text.slice(0, scan.end)));
}

function* lineItems(text: string, { readShape }: Shapes): Generator<PendingEntry> {
  for (const line of filledLinesOf(text)) {
    if (isComment(line.text)) continue;
    const read = (note: AddNote): Result<Entry> => {
      const value = parseLine(line.text);
      return locate(value.ok ? readShape(value.value, note) : value, { line: line.number });
    };
    yield { line: line.number, read };
  }
}

/** Values of several lines each. After a fault there is no telling where the next one starts. */
function* valueItems(text: string, first: number, { readShape }: Shapes): Generator<PendingEntry | Result<never>> {
  const positionOf = positionFinder(text);
  for (let start = first; start < text.length;) {
    const scan = scanJson(text, start);
    if ('problem' in scan) {
      yield fail(scan.problem.code, scan.problem.message, positionOf(scan.at));
      return;
    }
    const json = text.slice(start, scan.end);
    const { line } = positionOf(start);
    yield { line, read: (note) => locate(readShape(JSON.parse(json), note), { line }) };
    start = skipSpace(text, scan.end);
  }
}
