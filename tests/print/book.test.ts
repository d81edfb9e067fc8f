import { type Entry, grade, LEVELS, solve, writeRows } from '@hashi-kit/engine';
import type { Part } from '@hashi-kit/print';
import { beforeAll, describe, expect, test } from 'vitest';
import type { PdfPage } from '../support/pdf.ts';
import { entriesOf, printed } from './printing.ts';

const entries = entriesOf(30, [...LEVELS.standard]).map((entry, index) => ({ ...entry, author: `Setter ${index}` }));
const entryWith = (rows: string[]) => entries.find(({ puzzle }) => writeRows(puzzle).join() === rows.join());
const SETTINGS = {
  title: 'Island Hopping',
  subtitle: 'Thirty puzzles',
  author: 'A. Setter',
  copyright: { holder: 'Harbour Press', year: 2027, isbn: '978-0-00-000000-2', text: 'First line.\nSecond line.' },
  firstNumber: 101,
  hints: true,
};

/** A page's title, or its running head. */
const headOf = ({ words }: PdfPage) => words[0].text.toUpperCase();

/** Each puzzle or answer in the book, with the number, the reference and the words that are printed with it. */
function findBoards(pages: PdfPage[], reference: 'Answer' | 'Puzzle') {
  return pages.flatMap((page) => {
    const pattern = new RegExp(`^(${reference} )?p\\. (\\d+)$`);
    const boards = page.boards.filter(
      ({ rows, bridges }) => entryWith(rows) && bridges.length > 0 === (reference === 'Puzzle'),
    );
    const numbers = page.words.filter(({ text }) => /^1\d\d$/.test(text));
    const references = page.words.filter(({ text }) => pattern.test(text));
    return boards.map((board, index) => ({
      page,
      board,
      entry: entryWith(board.rows)!,
      number: Number(numbers[index].text),
      reference: references[index],
      refersTo: Number(pattern.exec(references[index].text)![2]),
    }));
  });
}

describe.each([
  { printer: 'kdp', perPage: 2 },
  { printer: 'home', perPage: 4 },
  { printer: 'lulu', perPage: 6, trim: '8.5x11' },
  { printer: 'ingram', perPage: 1, trim: '5.5x8.5' },
] as const)('a book for $printer at $perPage to a page', (settings) => {
  let book: Awaited<ReturnType<typeof printed>>;
  let puzzles: ReturnType<typeof findBoards>;
  let answers: ReturnType<typeof findBoards>;
  beforeAll(async () => {
    book = await printed(entries, { ...SETTINGS, ...settings });
    [puzzles, answers] = [findBoards(book.pages, 'Answer'), findBoards(book.pages, 'Puzzle')];
  });

  test('prints every puzzle once, numbered in order of level and score, with its level and author', () => {
    expect(new Set(puzzles.map(({ entry }) => entry)).size).toBe(30);
    expect(puzzles.map(({ number }) => number)).toEqual(entries.map((_, index) => 101 + index));
    const reports = puzzles.map(({ entry }) => grade(entry.puzzle));
    const ranks = reports.map(({ level, score }) => LEVELS.standard.indexOf(level as never) * 1e6 + score!);
    expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
    puzzles.forEach(({ page, entry }, index) => {
      expect(page.words.map(({ text }) => text)).toEqual(
        expect.arrayContaining([reports[index].level!.toUpperCase(), `by ${entry.author}`]),
      );
    });
  });

  test('gives each answer its puzzle’s number and its solution', () => {
    expect(answers.map(({ entry, number }) => [entry, number])).toEqual(
      puzzles.map(({ entry, number }) => [entry, number]),
    );
    for (const { entry, board } of answers) expect(board.bridges).toEqual(solve(entry.puzzle).solutions[0]);
  });

  test('refers from puzzle to answer and back by the right pages', () => {
    expect(puzzles.map(({ refersTo }) => refersTo)).toEqual(answers.map(({ page }) => page.number));
    expect(answers.map(({ refersTo }) => refersTo)).toEqual(puzzles.map(({ page }) => page.number));
  });

  test('refers from puzzle to hint and back, and the hint names one of its islands', () => {
    for (const { page, number, entry } of puzzles) {
      const nth = puzzles.filter((other) => other.page === page).findIndex((other) => other.number === number);
      const hintPage = Number([...page.text.matchAll(/Hint p\. (\d+)/g)][nth][1]);
      const hint = new RegExp(`${number} (Row|Column) (\\d+), \\w+ (\\d+)(?:–(\\d+))? p\\. (\\d+)`).exec(
        book.pages[hintPage - 1].text,
      )!;
      const [along, from, to, back] = hint.slice(2).map(Number);
      expect(back).toBe(page.number);
      for (const end of [from, to || from]) {
        const [row, col] = hint[1] === 'Row' ? [along, end] : [end, along];
        expect(entry.puzzle.islands).toContainEqual(expect.objectContaining({ row: row - 1, col: col - 1 }));
      }
    }
  });

  test('lists each chapter in the contents with the page that it starts on', () => {
    const contents = book.pages.find(({ text }) => text.startsWith('Contents'))!;
    const rows = [...contents.text.slice('Contents '.length).matchAll(/(\D+?) (?:Puzzles \S+ )?(\d+) /g)];
    const levels = ['Easy', 'Normal', 'Hard', 'Crazy', 'Fiendish'];
    expect(rows.map(([, title]) => title)).toEqual([
      'How to play',
      'Where to start',
      'Worked examples',
      ...levels,
      'Hints',
      'Answers',
    ]);
    for (const [, title, page] of rows) expect(headOf(book.pages[Number(page) - 1])).toBe(title.toUpperCase());
  });

  test('keeps cells big enough for a pencil, and fills the pages', () => {
    expect(Math.min(...puzzles.map(({ board }) => board.cell))).toBeGreaterThan((5 * 72) / 25.4 - 0.01);
    expect(puzzles[0].page.boards).toHaveLength(settings.perPage);
  });

  test('has running heads, and page numbers at the outer edge', () => {
    for (const { page } of puzzles) {
      const folio = page.words.at(-1)!;
      expect(folio.text).toBe(String(page.number));
      expect(folio.x > page.width / 2).toBe(page.number % 2 === 1);
      expect(page.text).toMatch(/^[A-Z]+ · PUZZLES? [\d–]+ Island Hopping/);
    }
  });

  test('has a title page and a copyright page', () => {
    expect(book.pages[0].text).toBe('Island Hopping Thirty puzzles A. Setter');
    expect(book.pages[1].text).toContain(
      'Copyright © 2027 Harbour Press First line. Second line. ISBN 978-0-00-000000-2',
    );
  });

  if (settings.printer !== 'home') return;
  test('has a title, bookmarks, links and no blank page', () => {
    expect(book.info).toMatchObject({ Title: 'Island Hopping', Author: 'A. Setter' });
    expect(book.bookmarks).toHaveLength(11);
    for (const { title, page } of book.bookmarks) expect(headOf(book.pages[page - 1])).toBe(title.toUpperCase());
    for (const { page, reference, refersTo } of [...puzzles, ...answers]) {
      expect(page.links.filter(({ covers }) => covers(reference)).map((link) => link.page)).toEqual([refersTo]);
    }
    expect(book.pages.filter(({ isBlank }) => isBlank)).toEqual([]);
  });
});

describe('the parts of a book', () => {
  const few = entries.slice(0, 3);
  const textOf = async (given: Entry[], settings: object) =>
    (await printed(given, { ...SETTINGS, ...settings })).pages.map(({ text }) => text).join('\n');

  test.each<[Part, RegExp]>([
    ['title', /^Island Hopping Thirty puzzles A\. Setter$/m],
    ['copyright', /Harbour Press/],
    ['contents', /Contents/],
    ['rules', /How to play/],
    ['example', /Where to start|Worked example/],
    ['sections', /^Normal Puzzle 102/m],
    ['heads', /PUZZLE 101/],
    ['page-numbers', /Answers \d+ 3$/m],
    ['levels', /NORMAL/],
    ['answers', /Answer/],
  ])('%s can be left out', async (part, sign) => {
    expect(await textOf(few, {})).toMatch(sign);
    expect(await textOf(few, { omit: [part] })).not.toMatch(sign);
  });

  test('each level in the book has a worked example, easiest first, and its section gives the page', async () => {
    const { pages } = await printed([entries[4], entries[0], entries[2]], { order: 'given', sections: 'level' });
    const examples = pages.filter(({ text }) => text.startsWith('WORKED EXAMPLES'));
    expect(examples.map(({ words }) => words[2].text.split(' · ')[0])).toEqual(['Easy', 'Hard', 'Fiendish']);
    expect(pages.flatMap(({ text }) => /Worked example on p\. (\d+)/.exec(text)?.[1] ?? []).map(Number)).toEqual(
      examples.map(({ number }) => number),
    );
  });

  test('a hint takes one line', async () => {
    const { pages } = await printed(entries, { ...SETTINGS, trim: '6x9', printer: 'kdp' });
    const [{ words }, ...more] = pages.filter(({ text }) => /^hints/i.test(text));
    const first = words.find(({ text }) => text === '101')!;
    expect(new Set(words.filter(({ y }) => y >= first.y).map(({ y }) => y.toFixed(0))).size).toBe(entries.length + 1);
    expect(more).toEqual([]);
  });

  test('the classic ladder names the sections', async () => {
    const text = await textOf(entries.slice(0, 10), { ladder: 'classic' });
    const levels = new Set(entries.slice(0, 10).map(({ puzzle }) => grade(puzzle).classic!.toUpperCase()));
    expect(new Set(text.match(/^[A-Z]+(?= · PUZZLE)/gm))).toEqual(levels);
  });

  test.each([3, 30])('the answers of a bound book of %i puzzles do not face its hints', async (count) => {
    const { pages } = await printed(entries.slice(0, count), { ...SETTINGS, printer: 'kdp', omit: ['example'] });
    expect(pages.find(({ text }) => text.startsWith('Answers'))!.number % 2).toBe(0);
  });

  test('a running head has the whole title or none of it', async () => {
    const settings = { title: 'Bridges for Long and Quiet Evenings', trim: '6x9', largePrint: true };
    expect(await textOf(few, settings)).not.toContain('…');
  });

  test('without page numbers, nothing refers to a page', async () => {
    expect(await textOf(few, { omit: ['page-numbers'] })).not.toMatch(/p\. \d|Contents/);
  });

  test('without a title page, the copyright goes last', async () => {
    expect(await textOf(few, { omit: ['title'] })).toMatch(/^Contents.*Answers.*Harbour Press/s);
  });

  test.each([2, 4, 6] as const)('an ordinary name and author are printed whole, %i to a page', async (perPage) => {
    const named = entriesOf(6, ['easy']).map((entry) => ({
      ...entry,
      name: 'Harbour Lights',
      author: 'A. Long-Named Setter',
    }));
    const { pages } = await printed(named, { layout: 'sheet', perPage, hints: true });
    const text = pages.map((page) => page.text).join(' ');
    expect([text.match(/Lights/g)?.length, text.match(/Setter/g)?.length, text.includes('…')]).toEqual([6, 6, false]);
  });

  test('the given order can be kept', async () => {
    const given = entries.slice(0, 6).reverse();
    const { pages } = await printed(given, { ...SETTINGS, order: 'given' });
    expect(findBoards(pages, 'Answer').map(({ entry }) => entry)).toEqual(given);
  });

  test('large print is 16 pt, and 14 pt in answers and diagrams', async () => {
    const { pages } = await printed(entries.slice(0, 10), { ...SETTINGS, largePrint: true, trim: 'letter' });
    expect(Math.min(...pages.flatMap(({ words }) => words.map(({ size }) => size)))).toBe(16);
    expect(Math.min(...findBoards(pages, 'Answer').map(({ board }) => board.clueSize))).toBeGreaterThanOrEqual(16);
    expect(Math.min(...pages.map(({ smallestType }) => smallestType))).toBeGreaterThanOrEqual(14);
  });
});
