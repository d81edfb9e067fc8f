import { labelsIn } from '../../formats/editor-link.ts';
import type { Entry } from '../../formats/entry.ts';
import { quote } from '../../formats/quote.ts';
import type { Format } from '../../formats/reading.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { isComment, filledLinesOf, locate, type TextLine, trimAny } from '../lines.ts';
import { type AddNote, type PendingEntry, type PuzzleSource, sourceOf } from '../source.ts';
import { findLink } from './link.ts';

const PADDING = ' \t,;"';

/** Opens codes and links that stand one a line, each perhaps with a name beside it, and all perhaps under a title. */
export function openLinkList(text: string, format: Format, note: AddNote): Result<PuzzleSource> {
  let title: string | undefined;
  function* items(): Generator<PendingEntry> {
    let [isFirst, followsWords] = [true, false];
    for (const line of filledLinesOf(text)) {
      const content = trimAny(line.text.trim(), PADDING);
      if (content === '' || isComment(content)) continue;
      const isWords = (isFirst || /\p{L}\s+\p{L}/u.test(content)) && isHeading(content);
      if (isFirst && isWords) {
        title = content;
        note(`Line ${line.number}, ${quote(content)}, was taken as a title.`);
      } else if (!isWords || !followsWords) {
        yield { line: line.number, read: (noteOfItem) => readLine(line, noteOfItem) };
      }
      // A paragraph among the links gets one error, and not one for each of its lines.
      followsWords = !isFirst && isWords;
      isFirst = false;
    }
  }
  const source = sourceOf(format, items());
  return source.ok && title ? ok({ ...source.value, title }) : source;
}

/** A line in which digits and letters alternate is a damaged code, and is reported as one. */
function isHeading(text: string): boolean {
  return !findLink(text) && !/\d[a-z]\d[a-z]/.test(text);
}

export function readLine({ text, number }: Pick<TextLine, 'text' | 'number'>, note: AddNote): Result<Entry> {
  const link = findLink(text);
  if (!link) return fail('bad-entry', `${quote(text.trim())} is not a puzzle code or a link.`, { line: number });
  const entry = locate(link.read(note), { line: number });
  return entry.ok ? ok({ ...(link.label && { name: link.label }), ...entry.value, ...labelsIn(text) }) : entry;
}
