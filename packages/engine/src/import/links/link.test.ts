import { describe, expect, test } from 'vitest';
import { writePuzzLink, writeTatham } from '../../formats/links.ts';
import { puzzleOf } from '../../rules/rows.ts';
import { EXAMPLE, gridsIn, read, refusalOf } from '../testing/outcomes.ts';

const saveFile = (parameters: string, game = 'Bridges') =>
  [
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection",
    `GAME    :${game.length}:${game}`,
    'PARAMS  :5:7x7m2',
    `CPARAMS :${parameters.length}:${parameters}`,
    'DESC    :8:3b2d2a1a',
    'MOVE    :4:M0,0',
  ].join('\r\n');

test.each([
  ['code', '4x3:3b2d2a1a'],
  ['code', '"4×3:3b2d2a1a"'],
  ['puzzlink', 'https://puzz.link/p?hashi/4/3/3h2j2g1g'],
  ['puzzlink', '<http://pzv.jp/p.html?hashikake_edit/4/3/3h2j2g1g/>'],
  ['puzzlink', 'puzz.link/p?type=editor&bridges_play/4/3/3h2j2g1g&utm_source=mail'],
  ['puzzlink', 'https://puzz.link/p?hashi%2F4%2F3%2F3h2j2g1g'],
  ['puzzlink', 'hashi/4/3/3h2j2g1'],
  ['pzprv3', 'pzprv3/hashikake/3/4/3 . . 2 /. . . . /2 . 1 . /0 0 0 /'],
  ['pzprv3', 'pzprv3.1\nhashikake\n3\n4\n3 . . 2 \n. . . . \n2 . 1 . \n-1 0 0 \n'],
  ['pzprv3', 'https://puzz.link/p?pzprv3/hashikake/3/4/3%20.%20.%202%20/._._._._/2_._1_._/'],
  ['tatham', '4x3i30e10m2d0:3b2d2a1a'],
  ['tatham', 'https://example.org/puzzles/js/bridges.html#4x3m2%3A3b2d2a1a'],
  ['tatham', saveFile('4x3i30e10m2d0')],
])('%s: %j', (format, text) => {
  expect(gridsIn(text)).toEqual([EXAMPLE]);
  expect(read(text).format).toBe(format);
});

test('each format has its own character for an unnumbered island', () => {
  expect(gridsIn('3x1:_a1\nhashi/3/1/.g1\npzprv3/hashi/1/3/- . 1 /')).toEqual(['?.1', '?.1', '?.1']);
});

test('a square may leave out its height, or with a note its whole size', () => {
  expect(gridsIn('3m2:2a2c2a2\n3:2a2c2a2\n2a2c2a2')).toEqual(new Array(3).fill('2.2/.../2.2'));
  expect(read('2a2c2a2').notes).toEqual(['The code has no size, so 3×3 was assumed.']);
});

test.each([
  ['https://puzz.link/p?nurikabe/4/3/3h2j2g1g', 'not-hashi 1'],
  ['https://puzz.link/p?hashi2/4/3/3h2j2g1g', 'not-hashi 1'],
  ['https://puzz.link/p?hashi/v:/4/3/3h2j2g1g', 'variant-rules 1'],
  ['https://puzz.link/p?hashi/4', 'bad-link 1'],
  ['hashi/4/3/3hajh1g', 'bad-clue 1:13'],
  ['hashi/4/3/3h2j2g1g1', 'size-mismatch 1:19'],
  ['hashi/99999/99999/', 'board-too-large 1'],
  ['pzprv3/slither/3/4/', 'not-hashi 1'],
  ['pzprv3\nhashi\n4\n3\n3 . . 2\n. . . .\n2 . 1 .', 'size-mismatch 5:1'],
  ['pzprv3\nhashi\n2\n3\n1 . 1\n. 9 .', 'bad-clue 6:3'],
  ['4x3m4:3b2d2a1a', 'variant-rules 1'],
  ['4x3m2L:3b2d2a1a', 'variant-rules 1'],
  ['7x7i30e10m2d0#123456', 'no-puzzle 1'],
  ['https://example.org/puzzles/js/lightup.html#4x3:3b2d2a1a', 'not-hashi 1'],
  [saveFile('4x3m3'), 'variant-rules 4'],
  [saveFile('4x4m2'), 'size-mismatch 5:20'],
  [saveFile('4x3', 'Loopy'), 'not-hashi 1'],
  ['3b2d2a1a2', 'bad-code 1'],
  ['3x1:1a1 3x1:2a2', 'ambiguous 1:9'],
])('%j is refused as %s', (text, refusal) => {
  expect(refusalOf(text)).toBe(refusal);
});

test('a list has a title, names, comments and bad entries', () => {
  const reading = read('March\n# easy ones\nOne,3x1:1a1\n\n  3x1:1a9\noops\n[Two](https://puzz.link/p?hashi/3/1/2g2)');
  expect(reading).toMatchObject({
    title: 'March',
    entries: [{ name: 'One' }, { name: 'Two' }],
    problems: [
      { code: 'bad-clue', line: 5, column: 9 },
      { code: 'bad-entry', line: 6 },
    ],
  });
});

describe('writing', () => {
  test('a puzz.link link', () => {
    expect(writePuzzLink(puzzleOf(EXAMPLE))).toBe('https://puzz.link/p?hashi/4/3/3h2j2g1g');
    expect(writePuzzLink(puzzleOf([`1${'.'.repeat(21)}?`]))).toBe('https://puzz.link/p?hashi/23/1/1zg./');
  });

  test('a game ID, unless the game would not load it', () => {
    expect(writeTatham(puzzleOf(EXAMPLE))).toEqual({ ok: true, value: '4x3m2:3b2d2a1a' });
    for (const rows of ['?.1/.../...', '11./.../...', '1../1../...', '1../.../...', '1.1']) {
      expect(writeTatham(puzzleOf(rows))).toMatchObject({ ok: false, error: { code: 'cannot-write' } });
    }
  });
});

test('a link to the editor keeps its name and author', () => {
  const link = 'https://example.com/editor/#puzzle=3x1:1a1&name=Small%2C+but+fair&author=Caf%C3%A9';
  expect(read(link).entries).toMatchObject([{ name: 'Small, but fair', author: 'Café' }]);
  expect(read(link.slice(0, -3)).entries).toHaveLength(1);
});

test.each([
  ['&author=Smith%2C+J.', { author: 'Smith, J.' }],
  ['&name=After+%285x5%3A1x%29', { name: 'After (5x5:1x)' }],
  ['&name=Small&author=Caf%C3', { name: 'Small' }],
])('nothing in the labels %s of a link to the editor is taken for a title or a second puzzle', (labels, entry) => {
  const { entries } = read(`https://example.com/editor/#puzzle=3x1:1a1${labels}`);
  expect(entries).toEqual([{ puzzle: puzzleOf('1.1'), ...entry }]);
});

test.each([
  'Have a go at https://puzz.link/p?hashi/4/3/3h2j2g1g.',
  'Seen https://puzz.link/p?hashi/4/3/3h2j2g1g?!',
  'Here: **https://puzz.link/p?hashi/4/3/3h2j2g1g**',
  'It is 4x3:3b2d2a1a.',
  'Try (4x3m2:3b2d2a1a)...',
  'https://puzz.link/p?hashi/4/3/3h2j2g1g.',
])('the punctuation of %j is no part of its puzzle', (text) => {
  expect([gridsIn(text), read(text).notes]).toEqual([[EXAMPLE], []]);
});

test('a full stop that could be an unnumbered island gets a note', () => {
  const outcome = (text: string) => [gridsIn(text), read(text).notes[0]];
  expect(outcome('Try puzz.link/p?hashi/3/1/1g.')).toEqual([['1.?'], expect.stringContaining('unnumbered island')]);
  expect(outcome('Try puzz.link/p?hashi/5/1/1g1.')).toEqual([['1.1..'], expect.stringContaining('full stop')]);
  expect(outcome('Try puzz.link/p?hashi/3/1/1g./')).toEqual([['1.?'], undefined]);
});

test('PencilBox files and Kanpen addresses give the height first, and their play state is left unread', () => {
  const file = '3\r\n4\r\n3 . . 2 \r\n. . . . \r\n2 . 1 . \r\n0 2 2 0 \r\n4 0 0 0 \r\n0 1 0 0 \r\n';
  const link = 'http://www.kanpen.net/hashi.html?problem=3/4/3_._._2_/._._._._/2_._1_._//';
  expect([file, link].map((text) => [read(text).format, ...gridsIn(text)])).toEqual(
    Array(2).fill(['pencilbox', EXAMPLE]),
  );
  expect(refusalOf(link.replace('hashi', 'nurikabe'))).toBe('not-hashi 1');
  expect(refusalOf(file.replace('. . . .', '. . .'))).toBe('size-mismatch 4:1');
});

test.each(['2\n3\n9 . 1 \n. . . \n0 0 0 \n0 0 0 ', 'kanpen.net/hashi.html?problem=2/3/9_._1_/._._._/'])(
  "PencilBox's 9 is an unnumbered island: %j",
  (text) => {
    expect(gridsIn(text)).toEqual(['?.1/...']);
  },
);
