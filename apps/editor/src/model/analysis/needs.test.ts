import { generate } from '@hashi-kit/engine/compose';
import { finish } from '@hashi-kit/engine/internal/rules';
import { expect, it } from 'vitest';
import { made } from '../../testing/drafts.ts';
import { analysing } from './analysis.ts';

it('raises hardly an alarm while sound puzzles are typed in, row by row', () => {
  const alarms = ['1', '2', '3', '4', '5', '6'].flatMap((seed) => {
    const whole = made(generate({ level: 'normal', seed }));
    return whole.islands.map((_, last) => {
      const { report, needs } = finish(
        analysing({ puzzle: { ...whole, islands: whole.islands.slice(0, last + 1) } }, { report() {} }),
      );
      return report.verdict === 'none' && !needs;
    });
  });
  expect(alarms.filter(Boolean).length / alarms.length).toBeLessThan(0.15);
});
