// A file's bytes as text, in whichever encoding they are.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { windows1252toString } from '@exodus/bytes/single-byte.js';
import detector from 'encoding-japanese';
import { refuseBytes } from '../formats/file-limits.ts';
import { quote } from '../formats/quote.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { refuseForeignBytes } from './foreign.ts';
import { NOT_TEXT, tidy } from './plain-text.ts';
import type { AddNote } from './source.ts';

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

/** The encodings that need no choosing, in the order in which they are tried. Any bytes at all pass as the last. */
const DECODERS: Readonly<Record<string, (bytes: Uint8Array) => string>> = {
  UTF16LE: (bytes) => legacyHookDecode(bytes, 'utf-16le'),
  UTF16BE: (bytes) => legacyHookDecode(bytes, 'utf-16be'),
  UTF8: (bytes) => legacyHookDecode(bytes, 'utf-8'),
  UNICODE: windows1252toString,
};

const [ESCAPE, SPACE] = [27, 32];
/** How much of a file's start shows whether it is text. */
const SAMPLE = 2000;
const UNPRINTABLE = /[^\P{Cc}\s\x80-\x9f]|[\p{Co}\p{Cn}\uFFFD]/gu;

/** Like `decode`, but in the encoding that the user chose, if any. A byte-order mark overrules the choice. */
export async function decodeText(
  input: string | Uint8Array,
  note: AddNote,
  encoding?: string,
): Promise<Result<string>> {
  if (!encoding || typeof input === 'string') return decode(input, note);
  const refusal = refuseBytes(input.length) ?? refuseForeignBytes(input);
  if (refusal) return refusal;
  // Its tables are large, so it is loaded only for those who choose an encoding.
  const library = await import('@exodus/bytes/encoding.js');
  const chosen = library.normalizeEncoding(encoding);
  if (!chosen || chosen === 'replacement') {
    return fail('bad-encoding', `${quote(encoding)} is not an encoding, such as shift_jis, windows-1250 or macintosh.`);
  }
  const label = library.getBOMEncoding(input) ?? chosen;
  try {
    return tidy(new library.TextDecoder(label, { fatal: true }).decode(input));
  } catch {
    return fail('bad-encoding', `The file is not in ${label}.`);
  }
}

/** UTF-8, UTF-16 or else Windows-1252, as text with `\n` line ends and no byte-order mark or Markdown fence. */
export function decode(input: string | Uint8Array, note: AddNote): Result<string> {
  if (typeof input === 'string') return refuseBytes(input.length) ?? tidy(input);
  const refusal = refuseBytes(input.length) ?? refuseForeignBytes(input);
  if (refusal) return refusal;
  if (input.length === 0) return ok('');
  // The library denies that UTF-8 may hold an escape character, as a terminal's colours do.
  const bytes = input.includes(ESCAPE) ? input.map((byte) => (byte === ESCAPE ? SPACE : byte)) : input;
  const found = String(detector.detect(bytes, Object.keys(DECODERS)));
  const decoded = DECODERS[found](input);
  // One stray zero byte makes any text pass as UTF-16, with hardly a digit, a Latin letter or a line end in it.
  const isMisread = found.startsWith('UTF16') && input[0] < 0xfe && !/[\n-~][^]*[\n-~]/.test(decoded);
  const text = isMisread || (found !== 'UTF8' && isGarbage(decoded)) ? NOT_TEXT : tidy(decoded);
  if (text.ok && found === 'UNICODE') note(WINDOWS_1252_NOTE);
  return text;
}

/** Nearly any bytes are valid in UTF-16 and in the old encodings, but text is made of printable characters. */
function isGarbage(text: string): boolean {
  const sample = text.slice(0, SAMPLE);
  return (sample.match(UNPRINTABLE)?.length ?? 0) > 1 + sample.length / 25;
}
