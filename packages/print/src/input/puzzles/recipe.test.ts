import { grade, type Puzzle } from '@hashi-kit/engine';
import type { Size } from '@hashi-kit/engine/internal/rules';
import { expect, test } from 'vitest';
import { type PrintSettings, withDefaults } from '../settings/settings.ts';
import { generatingRecipe } from './recipe.ts';

function puzzlesOf(settings: PrintSettings, excluded: Puzzle[] = [], fits: (size: Size) => boolean = () => true) {
  const entries = excluded.map((puzzle) => ({ puzzle }));
  const work = generatingRecipe(withDefaults(settings, 0), { exclude: entries, fits });
  for (;;) {
    const { done, value } = work.next();
    if (!done) continue;
    if (!value.ok) throw new Error(value.error.message);
    return value.value.entries.map(({ puzzle }) => puzzle);
  }
}

test('a print-style batch takes the largest board that fits, up to its level’s size', () => {
  const recipe = [
    { level: 'easy', count: 1, style: 'print' },
    { level: 'crazy', count: 1, style: 'print' },
    { level: 'crazy', count: 1, style: 'print', symmetry: 'mirror' },
    { level: 'crazy', count: 1, style: 'print', symmetry: 'quarter' },
    { level: 'easy', count: 1, style: 'print', size: '12x12', islands: 44 },
    { level: 'easy', count: 1 },
  ] as const;
  const puzzles = puzzlesOf({ recipe }, [], ({ width, height }) => width <= 10 && height <= 11);
  expect(puzzles.map(({ width, height }) => `${width}x${height}`).join()).toBe('9x9,10x11,9x11,10x10,12x12,7x7');
  expect(puzzles[4].islands).toHaveLength(44);
});

test('a batch climbs through its range of scores without a leap', () => {
  const recipe = [{ level: 'hard', count: 10, style: 'print', score: '140-240' }] as const;
  const scores = [140, ...puzzlesOf({ recipe, order: 'given' }).map((puzzle) => grade(puzzle).score!), 240];
  const rises = scores.slice(1).map((score, index) => score - scores[index]);
  expect(Math.min(...rises)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...rises)).toBeLessThan(30);
});

test('a longer batch keeps the puzzles of a shorter one, unless they are excluded', () => {
  const settings = (count: number): PrintSettings => ({ recipe: [{ level: 'normal', count, style: 'print' }] });
  const first = puzzlesOf(settings(2));
  expect(puzzlesOf(settings(3)).slice(0, 2)).toEqual(first);
  for (const puzzle of puzzlesOf(settings(2), first)) expect(first).not.toContainEqual(puzzle);
});
