import { fail, ok, type Result } from '../rules/result.ts';
import { labelsIn } from './editor-link.ts';
import type { Entry } from './entry.ts';
import { isComment, linesOf, placed, type TextLine, trimSigns } from './lines.ts';
import { findLink } from './link.ts';
import { quote } from './quote.ts';
import type { Format } from './reading.ts';
import { type Item, named, type Note, type Source, sourceOf } from './source.ts';

const PADDING = ' \t,;"';

/** Opens codes and links that stand one a line, each perhaps with a name beside it, and all perhaps under a title. */
export function openLinkList(text: string, format: Format, note: Note): Result<Source> {
  let title: string | undefined;
  function* items(): Generator<Item> {
    let isFirst = true;
    for (const line of linesOf(text)) {
      const content = trimSigns(line.text.trim(), PADDING);
      if (content === '' || isComment(content)) continue;
      if (isFirst && isHeading(content)) {
        title = content;
        note(`Line ${line.number}, ${quote(content)}, was taken as a title.`);
      } else {
        yield { line: line.number, read: (noteOfItem) => readLine(line, noteOfItem) };
      }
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

export function readLine({ text, number }: Pick<TextLine, 'text' | 'number'>, note: Note): Result<Entry> {
  const link = findLink(text);
  if (!link) return fail('bad-entry', `${quote(text.trim())} is not a puzzle code or a link.`, { line: number });
  const entry = placed(named(link.read(note), link.label), { line: number });
  return entry.ok ? ok({ ...entry.value, ...labelsIn(text) }) : entry;
}
