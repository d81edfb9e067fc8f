import { fail, ok, type Result } from '../../rules/result.ts';
import { envelopeOf } from '../collection.ts';
import { type Entry, entryOf } from '../entry.ts';
import { isBlank, isComment, linesOf, placed, placeFinder, type TextLine } from '../lines.ts';
import { numbered } from '../reading.ts';
import { type Item, type Note, type Source, sourceOf } from '../source.ts';
import { isPuzzleList, readShape } from './shapes.ts';
import { scanJson, skipSpace } from './syntax.ts';
import { isRecord } from '../json.ts';

/** Opens one JSON value, or several in a row as in JSON Lines. The first begins on `firstLine`. */
export function openJson(text: string, firstLine: TextLine): Result<Source> {
  const start = skipSpace(text, firstLine.start);
  const scan = scanJson(text, start);
  if ('end' in scan && skipSpace(text, scan.end) === text.length) return openValue(text, start, scan.members);
  if (isJsonLines(text, firstLine)) return sourceOf('jsonl', lineItems(text));
  return sourceOf('jsonl', valueItems(text, start));
}

function openValue(text: string, start: number, members: readonly number[]): Result<Source> {
  const value: unknown = JSON.parse(text.slice(start));
  const placeOf = placeFinder(text);
  const { line } = placeOf(start);
  const itemsOf = (list: readonly unknown[], read: (member: unknown, note: Note) => Result<Entry>): Item[] =>
    list.map((member, index) => {
      const place = { line: placeOf(members[index] ?? start).line };
      return { ...place, read: (note) => placed(numbered(read(member, note), index), place) };
    });

  if (
    isRecord(value) &&
    ('puzzles' in value || (typeof value.format === 'string' && value.format.startsWith('hashi/')))
  ) {
    const envelope = envelopeOf(value);
    if (!envelope.ok) return envelope;
    // Other programs also call their list "puzzles", but only ours names a format.
    const items = itemsOf(envelope.value.puzzles, 'format' in value ? entryOf : readShape);
    return ok({ ...envelope.value.head, format: 'collection', items });
  }
  if (isPuzzleList(value)) return ok({ format: 'json', items: itemsOf(value, readShape) });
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
  const scan = scanJson(text, 0);
  if ('problem' in scan) return fail(scan.problem.code, scan.problem.message, { column: scan.at + 1 });
  const rest = skipSpace(text, scan.end);
  if (rest < text.length && text.slice(rest).trim() !== ',') {
    return fail('bad-json', 'This is not valid JSON Lines: there is more after the value.', { column: rest + 1 });
  }
  return ok(JSON.parse(text.slice(0, scan.end)));
}

function* lineItems(text: string): Generator<Item> {
  for (const line of linesOf(text)) {
    if (isBlank(line.text) || isComment(line.text)) continue;
    const read = (note: Note): Result<Entry> => {
      const value = parseLine(line.text);
      return placed(value.ok ? readShape(value.value, note) : value, { line: line.number });
    };
    yield { line: line.number, read };
  }
}

/** Values of several lines each. After a fault there is no telling where the next one starts. */
function* valueItems(text: string, first: number): Generator<Item | Result<never>> {
  const placeOf = placeFinder(text);
  for (let start = first; start < text.length;) {
    const scan = scanJson(text, start);
    if ('problem' in scan) {
      yield fail(scan.problem.code, scan.problem.message, placeOf(scan.at));
      return;
    }
    const json = text.slice(start, scan.end);
    const { line } = placeOf(start);
    yield { line, read: (note) => placed(readShape(JSON.parse(json), note), { line }) };
    start = skipSpace(text, scan.end);
  }
}
