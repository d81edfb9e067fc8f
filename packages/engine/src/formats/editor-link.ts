// A link to the editor: `ADDRESS#puzzle=CODE&name=…&author=…`.
import { ok, type Result } from '../rules/result.ts';
import { readCode, writeCode } from './code.ts';
import type { Entry } from './entry.ts';

/** Every runtime has it, but the language's own library does not declare it. */
declare const URLSearchParams: new (fields: Record<string, string>) => { toString(): string };

/** A link that opens a puzzle in the editor at `address`. It is all in the fragment, which no server sees. */
export function writeEditorLink({ puzzle, name, author }: Entry, address: string): string {
  const labels = new URLSearchParams({ ...(name && { name }), ...(author && { author }) }).toString();
  return `${address.split('#')[0]}#puzzle=${writeCode(puzzle)}${labels && `&${labels}`}`;
}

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

/** The line without the name and author, whose free text could be mistaken for a title or a second puzzle. */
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
