// A link to the editor: `ADDRESS#puzzle=CODE&name=…&author=…`.
import { ok, type Result } from '../rules/result.ts';
import { readCode } from './code.ts';
import type { Entry } from './entry.ts';

/** The puzzle in a link to the editor, or undefined if the text is not just such a link. */
export function readEditorLink(link: string): Result<Entry> | undefined {
  if (!/^[^\s#]*#puzzle=\S*$/.test(link.trim())) return undefined;
  const puzzle = readCode(fieldIn(link, 'puzzle') ?? '');
  return puzzle.ok ? ok({ puzzle: puzzle.value, ...labelsIn(link) }) : puzzle;
}

/** The name and author that a link to the editor carries, if the line holds one. */
export function labelsIn(line: string): Pick<Entry, 'name' | 'author'> {
  const [name, author] = [fieldIn(line, 'name'), fieldIn(line, 'author')];
  return { ...(name && { name }), ...(author && { author }) };
}

/** Labels are free text, which once unescaped could pass for a title or for another puzzle. */
export function withoutLabels(line: string): string {
  return line.includes('#puzzle=') ? line.replace(/&(name|author)=[^\s&,;"<>()[\]|]*/g, '') : line;
}

function fieldIn(line: string, field: 'puzzle' | 'name' | 'author'): string | undefined {
  const fields = /#(puzzle=\S*)/.exec(line)?.[1].split('&');
  const value = fields?.find((each) => each.startsWith(`${field}=`))?.slice(field.length + 1);
  try {
    return value && decodeURIComponent(value.replaceAll('+', ' '));
  } catch {
    // A link that was cut off inside a name still holds its puzzle.
    return undefined;
  }
}
