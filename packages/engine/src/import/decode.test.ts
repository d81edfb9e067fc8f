import { expect, test } from 'vitest';
import { decodeText, ENCODINGS } from './decode.ts';
import { readPuzzleFile, readPuzzles } from '../read/read.ts';
import { EXAMPLE, gridsIn, read, refusalOf } from './testing/outcomes.ts';

const TEXT = 'Café\r\n3..2\r\n....\r\n2.1.\r\n';

test.each(
  Object.entries({
    'UTF-8': Buffer.from(TEXT),
    'UTF-8 with a mark': Buffer.from(`\uFEFF${TEXT}`),
    'UTF-16LE with a mark': Buffer.from(`\uFEFF${TEXT}`, 'utf16le'),
    'UTF-16BE with a mark': Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16(),
    'UTF-16LE': Buffer.from(TEXT, 'utf16le'),
    'UTF-16BE': Buffer.from(TEXT, 'utf16le').swap16(),
    'Windows-1252 from DOS': Buffer.from(`${TEXT}\x1a`, 'latin1'),
  }),
)('%s', (_, bytes) => {
  expect(gridsIn(bytes)).toEqual([EXAMPLE]);
  expect(read(bytes).entries[0].name).toBe('Café');
});

test.each([
  ['a character with a zero byte, after a mark', Buffer.from('\uFEFF一月\n1.1', 'utf16le').swap16(), '一月\n1.1'],
  ['a mark before Windows-1252', Buffer.from('\xef\xbb\xbfCaf\xe9', 'latin1'), 'Café'],
  ['an escape character in UTF-8', Buffer.from('\x1b[1mCafé'), '\x1b[1mCafé'],
])('%s', async (_, bytes, text) => {
  expect(await decodeText(bytes, () => {})).toEqual({ ok: true, value: text });
});

test.each(['utf8', 'latin1'] as const)('an accent 800 kB into a file is read from %s', async (encoding) => {
  const text = await decodeText(Buffer.from(`${'3x1:1a1\n'.repeat(100_000)}Café`, encoding), () => {});
  expect(text.ok && text.value.slice(-5)).toBe('\nCafé');
});

test('what is not a text with something in it is refused', () => {
  expect(refusalOf(Buffer.from('PK\x03\x04\x14\0\0\0'))).toBe('not-text');
  expect(refusalOf(Buffer.from('name,code\nOne\0,3x1:1a1\n'))).toBe('not-text');
  expect(refusalOf(' \r\n')).toBe('empty');
  expect(refusalOf(new Uint8Array(50_000_001))).toBe('file-too-large');
});

test('Windows-1252 is not taken for Latin-1', () => {
  const { entries, notes } = read(Buffer.from('\x93L\x92\x9cuf\x94 \x96 5 \x80\n1.1', 'latin1'));
  expect([entries[0].name, notes]).toEqual(['“L’œuf” – 5 €', [expect.stringContaining('--encoding')]]);
});

test.each([
  ['shift_jis', '938782cc8bb4', '島の橋'],
  ['EUC-JP', 'c5e7a4ceb6b6', '島の橋'],
  ['windows-1251', 'cceef1f2fb', 'Мосты'],
  ['macintosh', '42729f636b656e', 'Brücken'],
  ['shift_jis', 'efbbbf4272c3bc636b656e', 'Brücken'],
])('with the encoding %s, %s is %s', async (encoding, hex, name) => {
  const bytes = Buffer.concat([Buffer.from(hex, 'hex'), Buffer.from('\r\n1.1')]);
  expect(await readPuzzleFile(bytes, { encoding })).toMatchObject({ value: { entries: [{ name }], notes: [] } });
});

test('each encoding of the menu can be chosen, and a wrong or unknown one is refused', async () => {
  const decoded = (bytes: string, encoding: string) => decodeText(Buffer.from(bytes, 'latin1'), () => {}, encoding);
  for (const { label } of ENCODINGS) expect(await decoded('1.1', label)).toEqual({ ok: true, value: '1.1' });
  expect(await decoded('1.1', 'klingon')).toMatchObject({ error: { code: 'bad-encoding' } });
  expect(await decoded('Caf\xe9', 'utf-8')).toMatchObject({ error: { code: 'bad-encoding' } });
});

test('a refusal that the encoding may have caused says how to choose one', () => {
  expect(readPuzzles(Buffer.from('\x81\x9a1\x81\x9a\n1.1', 'latin1'))).toMatchObject({
    error: { message: expect.stringContaining('--encoding') },
  });
});

test.each([
  ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'a picture'],
  ['\xff\xd8\xff\xe0\x01\x10JFIF', 'a picture'],
  ['RIFF\x10\n\0\0WEBPVP8 ', 'a picture'],
  ['\0\0\0\x18ftypheic', 'a picture'],
  ['<?xml version="1.0"?>\n<!DOCTYPE svg>\n<svg width="3"></svg>', 'a picture'],
  ['%PDF-1.4\n%\xe2\xe3\n1 0 obj', 'a PDF'],
  ['{\\rtf1\\ansi 3..2\\par}', 'rich text'],
  ['\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0', 'Office file'],
])('%j is called %s, with no word of encodings', async (start, kind) => {
  for (const encoding of [undefined, 'windows-1250']) {
    const notes: string[] = [];
    const text = await decodeText(Buffer.from(start, 'latin1'), (note) => notes.push(note), encoding);
    expect([text, notes]).toEqual([
      { ok: false, error: { code: 'not-text', message: expect.stringContaining(kind) } },
      [],
    ]);
  }
});

test.each([0, 1, 2])('bytes of no known kind are not text, with the first zero at %i', (zeroAt) => {
  const bytes = Uint8Array.from({ length: 3000 }, (_, at) => (at === zeroAt ? 0 : ((at * at + 7 * at) % 251) + 1));
  expect(refusalOf(bytes)).toBe('not-text');
});
