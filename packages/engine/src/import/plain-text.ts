// Text as the readers expect it. Unlike `decode.ts`, this needs no library.
import { refuseBytes } from '../formats/file-limits.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { refuseForeignBytes } from './foreign.ts';

declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

export const NOT_TEXT: Result<never> = fail('not-text', 'This is not a text file.');
const SLICE = 100_000;

/** What `decode` gives for sound text in UTF-8, which needs no guess and no note. Undefined for anything else. */
export function plainTextOf(input: string | Uint8Array): string | undefined {
  if (refuseBytes(input.length) || (typeof input !== 'string' && refuseForeignBytes(input))) return undefined;
  const text = tidy(typeof input === 'string' ? input : new TextDecoder().decode(input));
  // The decoder puts this character in place of bytes that are not UTF-8.
  return text.ok && !text.value.includes('\uFFFD') ? text.value : undefined;
}

/** With `\n` line ends, and no byte-order mark or Markdown fence. */
export function tidy(text: string): Result<string> {
  if (text.includes('\0')) return NOT_TEXT;
  // DOS programs end a file with Ctrl+Z. A file may have UTF-8's mark though the rest of it is Windows-1252.
  const unmarked = text.slice(0, text.endsWith('\x1a') ? -1 : undefined).replace(/^(\uFEFF|ï»¿)+/, '');
  if (unmarked.trim() === '') return ok('');
  return ok(unmarked.includes('\r') || unmarked.includes('```') ? withPlainLines(unmarked) : unmarked);
}

/** In slices, because one replacement over millions of lines takes many times the text's memory. */
function withPlainLines(text: string): string {
  const lineEnd = /\r\r?\n|[\r\n]/g;
  const slices: string[] = [];
  for (let start = 0; start < text.length;) {
    lineEnd.lastIndex = start + SLICE;
    const end = lineEnd.test(text) ? lineEnd.lastIndex : text.length;
    slices.push(
      text
        .slice(start, end)
        .split(/\r\r?\n|\r/)
        .join('\n')
        .replace(/^```\w*$/gm, ''),
    );
    start = end;
  }
  return slices.join('');
}
