import { type Entry, entryOf } from '../../formats/entry.ts';
import { quote } from '../../formats/quote.ts';
import type { Result } from '../../rules/result.ts';
import type { AddNote } from '../source.ts';

/** Reads a puzzle as our collection files hold it. */
export function readOwnEntry(value: unknown, note: AddNote): Result<Entry> {
  const entry = entryOf(value);
  for (const key in entry.ok ? entry.value.extra : undefined) {
    if (/^(name|author|date)$/i.test(key)) note(`${quote(key)} was kept, but is not used. Write it in small letters.`);
  }
  return entry;
}
