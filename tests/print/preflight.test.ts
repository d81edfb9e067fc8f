import { type Entry, readRows, writeRows } from '@hashi-kit/engine';
import { CLOCKWISE, orient } from '@hashi-kit/engine/internal/rules';
import { type PrintProgress, printPuzzles } from '@hashi-kit/print';
import { expect, test } from 'vitest';
import { entriesOf, printed, reportOn, valueOf } from './printing.ts';

const easy = entriesOf(60, ['easy']);
const entryOf = (rows: string[], name?: string): Entry => ({ puzzle: valueOf(readRows(rows)), name });
/** A chain of islands along one row, which is unique at any length. */
const chain = (islands: number) => entryOf([`1.${'2.'.repeat(islands - 2)}1`]);

test('a book that fails is not made unless the user insists', async () => {
  const print = async (force: boolean) => valueOf(await printPuzzles(easy.slice(0, 2), { printer: 'kdp' }, { force }));
  expect(await print(false)).toMatchObject({ pdf: null, report: { passed: false } });
  expect(await print(true)).toMatchObject({ pdf: expect.any(Uint8Array), report: { passed: false } });
});

test('with too few pages, it says how many puzzles to add', async () => {
  const { findings } = await reportOn(easy.slice(0, 4), { printer: 'lulu' });
  expect(findings).toMatchObject([{ code: 'too-few-pages', pages: [] }]);
  const more = Number(/Add about (\d+)/.exec(findings[0].message)![1]);
  expect((await reportOn(easy.slice(0, 4 + more), { printer: 'lulu' })).passed).toBe(true);
  expect((await reportOn(easy.slice(0, 3 + more), { printer: 'lulu' })).passed).toBe(false);
});

test('with too many pages, it says exactly how many puzzles would fit', async () => {
  const withCount = (count: number) =>
    reportOn([], {
      printer: 'kdp',
      trim: '8.5x11',
      perPage: 1,
      seed: 'own',
      recipe: [{ level: 'easy', count, style: 'game' }],
    });
  const { findings, puzzlesThatFit } = await withCount(600);
  expect(findings).toMatchObject([{ code: 'too-many-pages', message: expect.stringContaining('590') }]);
  expect(await withCount(puzzlesThatFit!)).toMatchObject({ passed: true, pages: 590, puzzlesThatFit: null });
  expect((await withCount(puzzlesThatFit! + 1)).passed).toBe(false);
});

test('unsound and repeated puzzles are named with the pages that they are on', async () => {
  const twin = { puzzle: orient(easy[3].puzzle, CLOCKWISE) };
  const several = entryOf(['3.3', '...', '3.3'], 'Square');
  const none = entryOf(['1.2']);
  const { report, pages } = await printed([several, ...easy.slice(0, 6), twin, none], { omit: ['answers'] });
  const pagesOf = (...entries: Entry[]) => [
    ...new Set(
      entries.map(
        ({ puzzle }) =>
          pages.find(({ boards }) => boards.some(({ rows }) => rows.join() === writeRows(puzzle).join()))!.number,
      ),
    ),
  ];
  expect(report.findings).toMatchObject([
    { code: 'duplicate', severity: 'fault', pages: pagesOf(easy[3], twin) },
    { code: 'not-unique', message: 'Puzzle 8 (“Square”) has more than one solution.', pages: pagesOf(several) },
    { code: 'not-unique', message: 'Puzzle 9 has no solution.', pages: pagesOf(none) },
  ]);
});

test('margins narrower than the printer’s are faults', async () => {
  const { findings } = await reportOn(easy, { printer: 'ingram', margin: 0.3, gutter: 0.4 });
  expect(findings).toMatchObject([
    { code: 'margin', message: expect.stringMatching(/0\.4\d in of the spine/), pages: expect.arrayContaining([3, 4]) },
    { code: 'margin', message: expect.stringMatching(/0\.3\d? in of the page’s edge/) },
  ]);
  expect((await reportOn(easy, { printer: 'kdp', margin: 0.25, gutter: 0.375 })).findings).toEqual([]);
});

test('a puzzle too big to share a page gets its own', async () => {
  const { report, pages } = await printed([easy[0], chain(9), easy[1]], { perPage: 4, trim: '6x9', order: 'given' });
  expect(report).toMatchObject({ passed: true, findings: [{ code: 'own-page', severity: 'note' }] });
  expect(pages[report.findings[0].pages[0] - 1].boards).toMatchObject([{ rows: writeRows(chain(9).puzzle) }]);
});

test('a puzzle too big for any page has its cells, type and lines reported', async () => {
  const { report, pages } = await printed([...easy, chain(30)], { printer: 'kdp' });
  const where = (fails: (page: (typeof pages)[number]) => boolean) => pages.filter(fails).map(({ number }) => number);
  expect(report.findings).toMatchObject([
    { code: 'cell-size', pages: [expect.any(Number)] },
    { code: 'type-size', pages: where(({ smallestType }) => smallestType < 7) },
    { code: 'line-weight', pages: where(({ thinnestLine }) => thinnestLine < 0.75) },
  ]);
});

test('cream paper makes a thicker spine', async () => {
  const { pages, spine } = await reportOn(easy, { printer: 'kdp', paper: 'cream' });
  expect(spine).toBeCloseTo(pages * 0.0025, 4);
});

test.each([
  ['no-puzzles', [], {}],
  ['too-many-puzzles', easy, { recipe: [{ level: 'fiendish', count: 4990 }] }],
  ['bad-settings', easy, { perPage: 3 }],
  ['bad-settings', easy, { trim: '5x8', largePrint: true, margin: 1.25, gutter: 1.5 }],
  ['bad-level', [], { recipe: [{ level: 'medium', count: 1 }] }],
  ['bad-size', [], { recipe: [{ level: 'easy', count: 1, size: '99999x99999' }] }],
  ['walkthrough-too-long', new Array(120).fill(chain(100)), { walkthrough: true }],
])('%s is an error', async (code, entries, settings) => {
  expect(await printPuzzles(entries, settings as never)).toMatchObject({ ok: false, error: { code } });
});

test('progress goes through the phases to the end of each', async () => {
  const seen: PrintProgress[] = [];
  const report = await reportOn(
    [],
    { recipe: [{ level: 'easy', count: 3 }] },
    { onProgress: (progress) => seen.push(progress) },
  );
  expect(seen.filter(({ done, total }) => done === total)).toEqual([
    { phase: 'generating', done: 3, total: 3 },
    { phase: 'grading', done: 3, total: 3 },
    { phase: 'checking', done: report.pages, total: report.pages },
    { phase: 'painting', done: report.pages, total: report.pages },
  ]);
});

test('a signal from outside stops a long job', async () => {
  const controller = new AbortController();
  const onProgress = () => setTimeout(() => controller.abort());
  const printing = printPuzzles(
    [],
    { recipe: [{ level: 'fiendish', count: 5000 }] },
    { signal: controller.signal, onProgress },
  );
  await expect(printing).rejects.toMatchObject({ name: 'AbortError' });
});

test.each([
  { settings: { printer: 'lulu', trim: '8x10' }, found: ['trim fault'] },
  { settings: { printer: 'kdp', trim: '8x10' }, found: [] },
  { settings: { printer: 'kdp', copyright: { isbn: 'banana' } }, found: ['isbn fault'] },
  { settings: { printer: 'home', copyright: { isbn: 'banana' } }, found: ['isbn note'] },
  { settings: { printer: 'kdp', recipe: [{ level: 'easy', count: 1, style: 'game' }] }, found: ['default-seed note'] },
  { settings: { printer: 'home', recipe: [{ level: 'easy', count: 1 }] }, found: [] },
] as const)('$settings gives $found', async ({ settings, found }) => {
  const { findings } = await reportOn(entriesOf(2, ['hard']), settings);
  expect(
    findings.filter(({ code }) => code !== 'too-few-pages').map(({ code, severity }) => `${code} ${severity}`),
  ).toEqual(found);
});

test('cream paper lowers KDP’s most pages', async () => {
  const settings = { printer: 'kdp', trim: '8.5x8.5', paper: 'cream', perPage: 1, omit: ['answers'] } as const;
  const { findings } = await reportOn(entriesOf(560, ['easy']), settings);
  expect(findings[0]).toMatchObject({
    code: 'too-many-pages',
    message: expect.stringContaining('550 at most in 8.5 × 8.5 in on cream paper'),
  });
});
