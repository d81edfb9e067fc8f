import { expect, test } from 'vitest';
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

test('what is not a text with something in it is refused', () => {
  expect(refusalOf(Buffer.from('PK\x03\x04\x14\0\0\0'))).toBe('not-text');
  expect(refusalOf(' \r\n')).toBe('empty');
  expect(refusalOf(new Uint8Array(50_000_001))).toBe('file-too-large');
});
