import { expect, test } from 'vitest';
import { readMarkdown } from './markdown.ts';

const CLEAN = '# Hello\n\n## Again\n\n- One\n\n1. Two\n\n> Three\n';

test.each([
  { kind: 'front matter', text: `---\ntitle: x\ntags:\n  - a\n---\n${CLEAN}` },
  { kind: 'front matter from Windows', text: `---\ntitle: x\n...\n${CLEAN}`.replaceAll('\n', '\r\n') },
  { kind: 'front matter in TOML', text: `+++\ntitle = "x"\n+++\n\n${CLEAN}` },
  { kind: 'no-break spaces', text: CLEAN.replaceAll(' ', '\u00a0') },
  { kind: 'wide spaces', text: CLEAN.replaceAll(' ', '\u3000') },
])('a text with $kind reads as a clean one', ({ text }) => {
  expect(readMarkdown(text)).toEqual(readMarkdown(CLEAN));
});

test('words between two rules are not front matter', () => {
  expect(readMarkdown('---\n\nFor Ada\n\n---\n').map(({ kind }) => kind)).toEqual(['rule', 'paragraph', 'rule']);
});

test('a picture’s name is read as an address', () => {
  expect(readMarkdown('![](H%C3%A4fen%201.png) ![](100%.png)')).toMatchObject([
    { name: 'Häfen 1.png' },
    { name: '100%.png' },
  ]);
});
