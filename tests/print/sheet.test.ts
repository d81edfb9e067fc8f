import { grade, readRows, writeRows } from '@hashi-kit/engine';
import { buildGraph } from '@hashi-kit/engine/internal/rules';
import { frameSentence, inEnglish, traceFrames } from '@hashi-kit/engine/internal/text';
import { expect, test } from 'vitest';
import { entriesOf, printed, valueOf } from './printing.ts';

const [{ puzzle }] = entriesOf(1, ['fiendish'], { width: 8, height: 8 });
const { steps, solutions } = grade(puzzle);

test('one puzzle makes an A4 sheet with the rules, and its answer on a second page', async () => {
  const { pages, report } = await printed([{ puzzle, name: 'Monday', author: 'A. Setter' }]);
  expect(report).toMatchObject({ passed: true, layout: 'sheet', pages: 2, spine: null });
  expect([pages[0].width, pages[0].height].map(Math.round)).toEqual([595, 842]);
  expect(pages[0].text).toMatch(/^Monday by A\. Setter FIENDISH Answer p\. 2 HOW TO PLAY/);
  expect(pages[0].boards).toMatchObject([{ rows: writeRows(puzzle), bridges: [], dots: 64 }]);
  expect(pages[1].boards).toMatchObject([{ rows: writeRows(puzzle), bridges: solutions[0] }]);
});

test('a sheet can be bare', async () => {
  const { pages } = await printed([{ puzzle }], { dots: false, omit: ['title', 'rules', 'answers', 'page-numbers'] });
  expect(pages).toMatchObject([{ text: '', boards: [{ dots: 0 }] }]);
});

test('each sheet of several puzzles stands alone, and they keep their order', async () => {
  const entries = entriesOf(6, ['hard', 'easy']);
  const { pages } = await printed(entries, { layout: 'sheet', perPage: 4, title: 'Friday', omit: ['answers'] });
  expect(pages.map(({ text }) => /^Friday .*HOW TO PLAY/.test(text))).toEqual([true, true]);
  expect(pages.flatMap(({ boards }) => boards.map(({ rows }) => rows))).toEqual(
    entries.map((entry) => writeRows(entry.puzzle)),
  );
});

test('a walkthrough shows every step with its sentence, follows each look-ahead, and ends solved', async () => {
  const { pages } = await printed([{ puzzle }], { layout: 'walkthrough' });
  // Panels stand side by side, so a panel's lines are those under its label.
  const panels = pages.flatMap(({ words }) =>
    words
      .filter(({ text }) => /^Step \d+ ·/.test(text))
      .map((label) =>
        words
          .filter(({ x, y }) => x === label.x && y >= label.y)
          .map(({ text }) => text)
          .join(' '),
      ),
  );
  const frames = traceFrames(buildGraph(puzzle), steps);
  frames.forEach((ofStep, index) => {
    const words = panels.filter((text) => text.startsWith(`Step ${index + 1} ·`)).join(' ');
    for (const frame of ofStep) expect(words).toContain(frameSentence(frame, inEnglish));
  });
  const chains = steps.filter((step) => step.technique === 'look-ahead' && step.evidence.chain.length > 0);
  const boards = pages.flatMap((page) => page.boards);
  expect(chains.length).toBeGreaterThan(0);
  expect(boards).toHaveLength(
    1 + steps.reduce((sum, { technique }, index) => sum + (technique === 'look-ahead' ? 2 : frames[index].length), 0),
  );
  expect(boards.some(({ dashedLines }) => dashedLines > 0)).toBe(true);
  expect(boards.at(-1)!.bridges).toEqual(solutions[0]);
});

test('unnumbered islands print as question marks', async () => {
  const { pages } = await printed([{ puzzle: valueOf(readRows(['1.?', '...', '..2'])) }]);
  expect(pages[0].boards[0].rows).toEqual(['1.?', '...', '..2']);
});

test.each(['sheet', 'book', 'walkthrough'] as const)(
  'a %s of an empty board is still a PDF, if the user insists',
  async (layout) => {
    const { pages, report } = await printed([{ puzzle: { width: 1, height: 1, islands: [] } }], {
      layout,
      hints: true,
    });
    expect(report.findings).toMatchObject([{ code: 'not-unique', pages: [expect.any(Number)] }]);
    expect(pages).toHaveLength(report.pages);
  },
);
