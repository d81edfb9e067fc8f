import { fail, ok, type Result } from '../rules/result.ts';
import { type Entry, entryOf, recordOf } from './entry.ts';
import { refuseBytes, refuseCount } from './file-limits.ts';
import { isRecord, parseJson } from './json.ts';
import { type Collection, type Reading, readingOf, withPuzzleNumber } from './reading.ts';

const FORMAT = 'hashi/1';

/** A collection file whose puzzles are still to be read. */
export interface UnreadCollection {
  readonly head: Omit<Collection, 'entries'>;
  readonly puzzles: readonly unknown[];
}

export function unreadCollectionOf(value: unknown): Result<UnreadCollection> {
  const { format = FORMAT, title, puzzles, ...extra } = isRecord(value) ? value : {};
  if (format !== FORMAT) return fail('unsupported-version', `This release reads the format "${FORMAT}" and no other.`);
  if (!Array.isArray(puzzles)) return fail('bad-collection', 'A collection needs "puzzles", a list.');
  if (typeof (title ?? '') !== 'string') return fail('bad-collection', '"title" must be a string.');
  const head = { ...(typeof title === 'string' && { title }), ...(Object.keys(extra).length > 0 && { extra }) };
  return refuseCount(puzzles.length) ?? ok({ head, puzzles });
}

/**
 * Reads a collection file or JSON Lines of its puzzles, and no other format. Bad entries are listed in `problems`, and
 * the rest are read.
 */
export function readCollection(text: string): Result<Reading> {
  return readCollectionWith(text, parseJson);
}

type JsonParser = (text: string) => Result<unknown>;

/** For a caller that only plays the puzzles, and so needs none of the strictness of `parseJson`. */
export function readCollectionWith(text: string, parse: JsonParser): Result<Reading> {
  const refusal = refuseBytes(text.length);
  if (refusal) return refusal;
  const firstLine = /\S[^\n]*/.exec(text)?.[0].trimEnd() ?? '';
  const first = parse(firstLine);
  if (first.ok && isRecord(first.value) && first.value.rows && !first.value.puzzles) return readLines(text, parse);
  const json = firstLine === text.trim() ? first : parse(text);
  const unread = json.ok ? unreadCollectionOf(json.value) : json;
  if (!unread.ok) return unread;
  const { head, puzzles } = unread.value;
  const results = puzzles.map((value, index) => withPuzzleNumber(entryOf(value), index));
  return readingOf({ ...head, format: 'collection', notes: [] }, results);
}

function readLines(text: string, parse: JsonParser): Result<Reading> {
  const results: Result<Entry>[] = [];
  for (const [line] of text.matchAll(/\S[^\n]*/g)) {
    const json = parse(line);
    const refusal = refuseCount(results.push(withPuzzleNumber(json.ok ? entryOf(json.value) : json, results.length)));
    if (refusal) return refusal;
  }
  return readingOf({ format: 'jsonl', notes: [] }, results);
}

/** A collection file in pieces, so that a long one can be written as its puzzles come. */
export function collectionFrame({ title, extra }: UnreadCollection['head']): { start: string; end: string } {
  const head = { format: FORMAT, title };
  const fields = JSON.stringify({ ...head, ...extra, ...head, puzzles: undefined }, null, 2);
  return { start: `${fields.slice(0, -2)},\n  "puzzles": [`, end: '\n  ]\n}\n' };
}

export function collectionMember(entry: Entry, index: number): string {
  return `${index > 0 ? ',' : ''}\n${JSON.stringify(recordOf(entry), null, 2)}`.replaceAll('\n', '\n    ');
}

/** The text of a collection file, with each row of a puzzle on a line of its own. */
export function writeCollection(collection: Collection): string {
  const { start, end } = collectionFrame(collection);
  return start + collection.entries.map(collectionMember).join('') + end;
}
