import { numberIslands } from '@hashi-kit/engine/compose';
import { writeRows } from '@hashi-kit/engine/rules';
import { expect, it } from 'vitest';
import { touchingPairs } from '../../../model/draft/layout.ts';
import { made, refusal } from '../../../testing/drafts.ts';
import { unknownLetters } from './letters.ts';
import { figureLayout, FIGURES, textLayout } from './stencils.ts';

it.each(Object.entries(FIGURES))('lays out a %s that can be numbered', (_, figure) => {
  for (const across of [5, 7, 9, 13]) {
    const layout = made(figureLayout(figure, across));
    expect(touchingPairs(layout)).toEqual([]);
    expect(numberIslands(layout, { level: 'easy' })).toMatchObject({ ok: true });
  }
});

it.each(['ABCDEF', 'GHIJKL', 'MNOPQR', 'STUVW', 'XYZ 01', '23456789'])(
  'spells %s so that it can be numbered',
  (text) => {
    expect(numberIslands(made(textLayout(text)), { level: 'easy' })).toMatchObject({ ok: true });
  },
);

it('drops accents and case, and refuses a text with nothing to draw', () => {
  expect(writeRows(made(textLayout('ç')))).toEqual(writeRows(made(textLayout('C'))));
  expect(refusal(textLayout('…'))).toBe('empty-shape');
});

it.each([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789', 'VX', 'LOVE', 'HAPPY 40TH MAX'])('can number %s', (text) => {
  expect(numberIslands(made(textLayout(text)))).toMatchObject({ ok: true });
});

it('sets letters three times as far apart as their islands, and long texts on several lines', () => {
  expect(writeRows(made(textLayout('TT')))[0]).toBe('?.?.?.....?.?.?');
  expect(made(textLayout('HAPPY BIRTHDAY')).height).toBe(23);
  expect(unknownLetters('Zoë & Al!')).toEqual(['&', '!']);
});
