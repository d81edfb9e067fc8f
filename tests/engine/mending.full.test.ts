import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { describe, expect, it } from 'vitest';
import { measureNetworks, measureNumbering, measureSpoilt } from '../../bench/repair.ts';
import { hasSharedPuzzles, readSharedLines } from '../support/shared-puzzles.ts';

const MOST = 0.95;

describe.skipIf(!hasSharedPuzzles)('published puzzles', () => {
  const sample = (stride: number) =>
    readSharedLines('published.jsonl').flatMap(({ rows }, index) => (index % stride === 0 ? [puzzleOf(rows)] : []));

  it('are mended in one edit after one slip', () => {
    const { met, puzzles } = measureSpoilt(sample(7));
    expect(met / puzzles).toBeGreaterThanOrEqual(MOST);
  });

  it('are numbered again after their clues are erased, mostly at the level asked for', () => {
    const [unique, ...byLevel] = measureNumbering(sample(23));
    expect(unique.met).toBe(unique.puzzles);
    for (const { met, puzzles } of byLevel) expect(met / puzzles).toBeGreaterThanOrEqual(0.8);
  });
});

it('makes random networks unique within three edits', () => {
  const { met, puzzles } = measureNetworks(40);
  expect(met / puzzles).toBeGreaterThanOrEqual(MOST);
});
