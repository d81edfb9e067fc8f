import { writeRows } from '@hashi-kit/engine';
import type { PrintSettings } from '@hashi-kit/print';
import { expect, test } from 'vitest';
import { colourOperatorsIn, entriesOf, printed } from './printing.ts';

const entries = entriesOf(12, ['easy'], { width: 7, height: 7 });
const BOOK: PrintSettings = { design: 'children', printer: 'kdp', trim: '8.5x11', title: 'Bridge Builders' };

test('a children’s book has its own pages, a puzzle to a page, and only grey ink', async () => {
  const { pages, report, bytes } = await printed(entries, { ...BOOK, firstNumber: 21 });
  const pageWith = (text: string) => pages.find((page) => page.text.startsWith(text))!;
  expect(report.findings).toEqual([]);
  expect(pageWith('This book belongs to').number).toBe(3);
  expect(pageWith('How to play').text).toContain('you are the builder!');
  expect(pages.map(({ text }) => text).join()).toContain('Join them with two bridges. You did it!');
  expect(pageWith('My treasure map').text).toContain('21 22 23 24 25 26 27 28 29 30 31 32');
  expect(pages.filter(({ text }) => text.includes('Colour the star!'))).toHaveLength(12);
  // It can be cut out: it is on the right, with nothing on its back.
  const certificate = pages.at(-2)!;
  expect(certificate.text).toMatch(/Certificate has solved the puzzles in “Bridge Builders”/);
  expect([certificate.number % 2, pages.at(-1)!.isBlank]).toEqual([1, true]);
  expect(colourOperatorsIn(bytes)).toEqual(['g']);
  const answers = pages.slice(pageWith('Answers').number - 1).flatMap(({ boards }) => boards.map(({ rows }) => rows));
  expect(answers.sort()).toEqual(entries.map(({ puzzle }) => writeRows(puzzle)).sort());
});

test('its own pages can be left out, and no other design has them', async () => {
  for (const settings of [{ omit: ['name', 'chart', 'certificate'] }, { design: 'playful' }] as const) {
    const { pages } = await printed(entries.slice(0, 2), { ...BOOK, ...settings });
    expect(pages.map(({ text }) => text).join()).not.toMatch(/belongs|treasure|Certificate/);
  }
});

test('each class sheet has lines for a name and the date, and the rules in a child’s words', async () => {
  const words = { 'children.name': 'Pupil' };
  const { pages } = await printed(entries.slice(0, 2), { design: 'children', layout: 'sheet', words });
  expect(pages).toHaveLength(3);
  for (const { text } of pages.slice(0, 2)) expect(text).toMatch(/^Pupil Date .*you can walk to every island!/);
});

test('a text of the user’s own is not replaced by our words for children', async () => {
  const { pages } = await printed(entries.slice(0, 2), { ...BOOK, words: { 'lesson.crossing.4': 'Klaar!' } });
  expect(pages.map(({ text }) => text).join()).toContain('Klaar!');
});
