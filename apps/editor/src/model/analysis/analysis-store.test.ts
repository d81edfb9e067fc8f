import { finish, puzzleOf } from '@hashi-kit/engine/internal/rules';
import { describe, expect, it } from 'vitest';
import { draftFrom } from '../../testing/drafts.ts';
import { storesWithManualEngine } from '../../testing/manual-engine.ts';
import { SAMPLE } from '../draft/sample.ts';
import { analysing } from './analysis.ts';
import { verdictWords } from './verdict-words.ts';

describe('AnalysisStore', () => {
  it('drops the verdict at an edit, cancels the work, and ignores a late answer', async () => {
    const { document, analysis, waiting, settle } = storesWithManualEngine(draftFrom('1.1'));
    await settle();
    expect(analysis.report?.verdict).toBe('unique');

    document.edit('Edit', draftFrom('1.2'));
    expect(analysis.report).toBeUndefined();
    document.edit('Edit', draftFrom('2.2'));
    const [overtaken, latest] = waiting;
    expect(overtaken.signal?.aborted).toBe(true);
    await overtaken.answer();
    expect(analysis.report).toBeUndefined();
    await latest.answer();
    expect(analysis.report?.solutions).toEqual([[[0, 0, 0, 2, 2]]]);
  });

  it('keeps the verdict through an edit that leaves the puzzle alone', async () => {
    const { document, analysis, waiting, settle } = storesWithManualEngine(draftFrom('1.1'));
    await settle();
    document.edit('Rename', { ...document.draft, name: 'Pair' });
    expect([analysis.report?.verdict, waiting]).toEqual(['unique', []]);
  });

  it('reports a worker that fails, and can try again', async () => {
    const { analysis, waiting, settle } = storesWithManualEngine(draftFrom('1.1'));
    waiting.shift()?.fail(new Error('Out of memory.'));
    await expect.poll(() => analysis.state.failure).toBe('Out of memory.');
    analysis.tryHarder();
    await settle();
    expect(analysis.state).toMatchObject({ failure: undefined, analysis: { report: { verdict: 'unique' } } });
  });
});

describe('verdictWords', () => {
  function told(puzzle = SAMPLE.puzzle, budget?: number) {
    const { heading, detail } = verdictWords(
      { ...SAMPLE, puzzle },
      finish(analysing({ puzzle, budget }, { report() {} })),
    );
    return `${heading}. ${detail}`;
  }

  it.each([
    ['...', /^No puzzle yet/],
    ['?.?/.../?.?', /^Waiting for numbers. 4 islands/],
    ['?../.../..?', /^Unfinished. .* needs a neighbour in its row or column. 1 other is waiting too/],
    ['4.2/.../...', /^Unfinished. The 4 at row 1, column 1 needs a neighbour for 2 more bridges.$/],
    ['1.1.../...2.2', /^Unfinished. 2 islands share no row or column.* Add an island/],
    ['1.2../...../.....', /^Unfinished. The 2 at .* for 1 more bridge/],
    ['2.2../...../2.1../...../.....', /^Unfinished. The clues add up to 7.* Add islands/],
    ['5.2../...../.....', /^No solution. The 5 at row 1, column 1 is too big/],
    ['2.2/.../2.1', /^No solution. The clues add up to 7/],
    ['3.3/.../3.3', /^Several solutions. They differ on the 4 highlighted lines/],
    ['3.3/.../3.?', /^Several solutions. They differ .* 1 island has no number.$/],
    ['2.2/.../2.2', /^One solution. It needs the rule/],
    ['1.1', /^One solution. It does not need the rule/],
  ])('explains %s', (rows, words) => expect(told(puzzleOf(rows))).toMatch(words));

  it('does not guess when the budget runs out', () => {
    expect(told(SAMPLE.puzzle, 1)).toMatch(/^Too hard to settle. .* one solution, several or none/);
  });
});
