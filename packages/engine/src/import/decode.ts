// The one place where a file's bytes become text.
import { windows1252toString } from '@exodus/bytes/single-byte.js';
import { refuseBytes } from '../formats/file-limits.ts';
import { quote } from '../formats/quote.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import type { AddNote } from './source.ts';

type Decoder = new (encoding: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** Every runtime has it, but the language's own library does not declare it. Node 20's is right only for Unicode. */
declare const TextDecoder: Decoder;

/** The usual encodings, for a menu. Any label of the WHATWG Encoding Standard is accepted. */
export const ENCODINGS: readonly { readonly label: string; readonly name: string }[] = [
  { label: 'utf-8', name: 'Unicode (UTF-8)' },
  { label: 'windows-1252', name: 'Western European (Windows-1252)' },
  { label: 'macintosh', name: 'Western European (Mac Roman)' },
  { label: 'windows-1250', name: 'Central European (Windows-1250)' },
  { label: 'windows-1251', name: 'Cyrillic (Windows-1251)' },
  { label: 'windows-1253', name: 'Greek (Windows-1253)' },
  { label: 'windows-1254', name: 'Turkish (Windows-1254)' },
  { label: 'shift_jis', name: 'Japanese (Shift JIS)' },
  { label: 'euc-jp', name: 'Japanese (EUC-JP)' },
  { label: 'gb18030', name: 'Simplified Chinese (GB 18030)' },
  { label: 'big5', name: 'Traditional Chinese (Big5)' },
  { label: 'euc-kr', name: 'Korean (EUC-KR)' },
];

export const WINDOWS_1252_NOTE =
  'The file is not UTF-8, so it was read as Windows-1252. If its names look wrong, choose its encoding ' +
  '(--encoding on the command line).';

const SLICE = 100_000;
/** How much of a file's start shows whether it is text. */
const SAMPLE = 2000;

/** Like `decode`, but in the encoding that the user chose, if any. A byte-order mark overrules the choice. */
export async function decodeText(
  input: string | Uint8Array,
  note: AddNote,
  encoding?: string,
): Promise<Result<string>> {
  if (!encoding || typeof input === 'string') return decode(input, note);
  const refusal = refuseBytes(input.length);
  if (refusal) return refusal;
  // Its tables are large, so it is loaded only for those who choose an encoding.
  const library = await import('@exodus/bytes/encoding.js');
  const chosen = library.normalizeEncoding(encoding);
  if (!chosen || chosen === 'replacement') {
    return fail('bad-encoding', `${quote(encoding)} is not an encoding, such as shift_jis, windows-1250 or macintosh.`);
  }
  const label = library.getBOMEncoding(input) ?? chosen;
  const text = decodeStrictly(library.TextDecoder, label, input);
  const notText = /^utf-16|^iso-2022/.test(label) ? undefined : refuseBinary(input);
  return notText ?? (text === undefined ? fail('bad-encoding', `The file is not in ${label}.`) : tidy(text));
}

/** UTF-8, UTF-16 or else Windows-1252, as text with `\n` line ends and no byte-order mark or Markdown fence. */
export function decode(input: string | Uint8Array, note: AddNote): Result<string> {
  const refusal = refuseBytes(input.length);
  if (refusal) return refusal;
  if (typeof input === 'string') return tidy(input);
  const [first, second] = input;
  if ((first === 0xff && second === 0xfe) || second === 0) return tidy(new TextDecoder('utf-16le').decode(input));
  if ((first === 0xfe && second === 0xff) || first === 0) return tidy(new TextDecoder('utf-16be').decode(input));
  const unicode = decodeStrictly(TextDecoder, 'utf-8', input);
  if (unicode !== undefined) return tidy(unicode);
  const hasMark = first === 0xef && second === 0xbb;
  const text = refuseBinary(input) ?? tidy(windows1252toString(input.subarray(hasMark ? 3 : 0)));
  if (text.ok) note(WINDOWS_1252_NOTE);
  return text;
}

function decodeStrictly(Decoder: Decoder, encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new Decoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Any bytes at all are valid in an old encoding, but text has no control characters besides its spacing. */
function refuseBinary(bytes: Uint8Array): Result<never> | undefined {
  const start = bytes.subarray(0, SAMPLE);
  const isControl = (byte: number): boolean => byte < 9 || (byte > 13 && byte < 26);
  return start.some(isControl) ? notText(String.fromCharCode(...start)) : undefined;
}

function notText(start: string): Result<never> {
  const isSpreadsheet = /^(PK|\xd0\xcf)/.test(start);
  const advice = isSpreadsheet ? ' If it is a spreadsheet, save it as CSV, or as .xlsx without a password.' : '';
  return fail('not-text', `This is not a text file.${advice}`);
}

function tidy(text: string): Result<string> {
  if (text.includes('\0') || text.startsWith('%PDF-')) return notText(text);
  // DOS programs end a file with Ctrl+Z.
  const unmarked = text.slice(0, text.endsWith('\x1a') ? -1 : undefined).replace(/^\uFEFF+/, '');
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
