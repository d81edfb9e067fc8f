import { refuseBytes } from '../formats/file-limits.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import type { AddNote } from './source.ts';

/** Every runtime has it, but the language's own library does not declare it. */
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

const SLICE = 100_000;

/** The input as text with `\n` line ends, and with no byte-order mark, DOS end-of-file mark or Markdown fence. */
export function decode(input: string | Uint8Array, note: AddNote): Result<string> {
  const refusal = refuseBytes(input.length);
  if (refusal) return refusal;
  const text = typeof input === 'string' ? input : decodeBytes(input, note);
  if (text.includes('\0')) {
    const advice = text.startsWith('PK') ? ' If it is a spreadsheet, save it as CSV.' : '';
    return fail('not-text', `This is not a text file.${advice}`);
  }
  const unmarked = text.slice(0, text.endsWith('\x1a') ? -1 : undefined).replace(/^\uFEFF+/, '');
  return ok(/\r|```/.test(unmarked) ? withPlainLines(unmarked) : unmarked);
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

function decodeBytes(bytes: Uint8Array, note: AddNote): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    note('The file is not UTF-8, so it was read as Windows-1252. Check any accents in its names.');
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
