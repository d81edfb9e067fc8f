import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { describe, expect, it } from 'vitest';
import { contrastWarnings, DEFAULT_COLOURS } from './colours.ts';
import { WAYS } from './kit.ts';
import { planEmbed } from './plan.ts';
import { addressWarnings, dateWarnings, verdictWarnings } from './warnings.ts';

const puzzle = puzzleOf('1.1');

describe('warnings', () => {
  it('name each puzzle that is not unique', () => {
    const warnings = verdictWarnings([{ puzzle }, { puzzle, name: 'B' }, { puzzle }], ['unique', 'none', 'unknown']);
    expect(warnings).toEqual([
      expect.stringMatching(/^Puzzle 2 \(B\) has no sol/),
      expect.stringMatching(/^Puzzle 3 was/),
    ]);
  });

  it('tell of a hole that is still to come', () => {
    const dated = (today: string, ...dates: (string | undefined)[]) =>
      dateWarnings(
        dates.map((date, index) => ({ puzzle: { ...puzzle, height: 5 + index }, date })),
        today,
      );
    expect(dated('2027-01-01', undefined, undefined)).toEqual([]);
    expect(dated('2027-01-01', '2027-01-02', undefined, '2027-01-01')).toEqual([]);
    expect(dated('2027-01-02', '2027-01-01', '2027-01-03')).toEqual([expect.stringContaining('for 2027-01-02')]);
    expect(dated('2027-01-03', '2027-01-01', '2027-01-03')).toEqual([]);
  });

  it('tell of a puzzle that comes on two days', () => {
    expect(dateWarnings(['2027-01-01', '2027-01-02'].map((date) => ({ puzzle, date })))).toEqual([
      expect.stringContaining('2027-01-01 and 2027-01-02 have the same puzzle'),
    ]);
  });

  it('tell of a number that comes on two days', () => {
    const days = [5, 6].map((day) => ({ puzzle: { ...puzzle, height: day }, date: `2027-01-0${day}`, name: 'No. 5' }));
    expect(dateWarnings(days, '2027-01-06')).toEqual(['2027-01-05 and 2027-01-06 are both called No. 5.']);
  });

  it('tell of a lone puzzle that would be shown before its date', () => {
    const lone = [{ puzzle, date: '2027-01-02' }];
    expect(dateWarnings(lone, '2027-01-01')).toEqual([expect.stringContaining('shown at once')]);
    expect(dateWarnings(lone, '2027-01-02')).toEqual([]);
  });

  it.each([
    ['', ['script', 'iframe', 'picture']],
    ['/hashi/', ['picture']],
    ['https://example.com/hashi', []],
  ])('tell which ways need more of an address than "%s"', (baseUrl, ways) => {
    const plan = planEmbed({ puzzle }, { baseUrl });
    const warned = WAYS.filter(({ id }) => plan.ok && addressWarnings(plan.value, id).length > 0);
    expect(warned.map(({ id }) => id)).toEqual(ways);
  });

  it('tell of colours that are too alike, by the figures of WCAG', () => {
    expect([DEFAULT_COLOURS.light, DEFAULT_COLOURS.dark].flatMap(contrastWarnings)).toEqual([]);
    const onWhite = (ink: string) => contrastWarnings({ ...DEFAULT_COLOURS.light, sea: '#fff', island: '#fff', ink });
    expect(onWhite('#767676')).toEqual([]);
    expect(onWhite('#777')[0]).toContain('the contrast is 4.4');
  });
});
