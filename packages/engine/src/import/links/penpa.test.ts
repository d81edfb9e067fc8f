import { expect, test } from 'vitest';
import { puzzleOf } from '../../rules/rows.ts';
import { EXAMPLE, gridsIn, read, refusalOf } from '../testing/outcomes.ts';
import { PENPA_LINES, penpaLink } from '../testing/packed-files.ts';

const LINK = penpaLink(PENPA_LINES);
const changed = (from: string | RegExp, to: string) => penpaLink([PENPA_LINES.join('\n').replace(from, to)]);
const tagged = (tag: string) => penpaLink([...PENPA_LINES, ...Array<string>(13).fill(''), `["${tag}"]`]);

test('a link gives its puzzle, title and author', () => {
  expect(read(LINK)).toMatchObject({
    format: 'penpa',
    entries: [{ puzzle: puzzleOf(EXAMPLE), name: 'Fuzzy, too', author: 'Me' }],
    notes: [],
  });
});

test.each([
  LINK.replace('#m=solve', '?m=edit'),
  `${LINK.replace(/=+$/, '')}&a=RY9B`,
  `Try ${LINK}.`,
  LINK.replace(/[+/=](?=[^&]*$)/g, encodeURIComponent),
  changed('zS:{}', 'zS:{"18":1,"21":8,"34":1}'),
  tagged('hashiwokakero (hashi/bridges)'),
  'https://example.org/penpa-edit/#m=solve&p=https://puzz.link/p?hashi/4/3/3h2j2g1g',
])('spelling %#', (link) => {
  expect(gridsIn(link)).toEqual([EXAMPLE]);
});

test('margins are left out, and a circle with no number is an unnumbered island', () => {
  const drawing = '{zN:{"29":["1",1,"1"],"33":[" ",6,"1"]},zY:{"29":[1,"circle_L",1],"31":[1,"circle_L",1]}}';
  expect(gridsIn(changed(/[^]*/, `square,5,2\n[1,0,0,0]\n\n${drawing}`))).toEqual(['1.?.?']);
});

test('bare numbers are taken for Hashi with a note, whether or not they have a solution', () => {
  expect(read(changed(/,6,/g, ',1,')).notes).toEqual([expect.stringContaining('not tagged')]);
  expect(gridsIn(changed(/zN:.*?}/, 'zN:{"18":["3",1,"1"],"21":["1",1,"1"]}'))).toEqual(['3..1/..../....']);
});

test.each([
  ['another genre', tagged('nurikabe'), 'not-hashi'],
  ['another grid', changed('square', 'hex'), 'not-hashi'],
  ['shaded water', changed('zS:{}', 'zS:{"19":1}'), 'not-hashi'],
  ['letters', changed('"3",6', '"A",6'), 'not-hashi'],
  ['a clue on a corner of the cells', changed('"18"', '"74"'), 'not-hashi'],
  ['a clue of 9', changed('"3",6', '"9",6'), 'bad-clue'],
  ['the early format', changed('square,', ''), 'unsupported-version'],
  ['a huge board', changed('4,3', '999,999'), 'board-too-large'],
  ['its end cut off', LINK.slice(0, -30), 'bad-link'],
  ['far too much packed into it', penpaLink([' '.repeat(6_000_000)]), 'file-too-large'],
])('a link with %s is refused', (_, link, code) => {
  expect(refusalOf(link)).toBe(`${code} 1`);
});
