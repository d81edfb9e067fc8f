import { expect, it } from 'vitest';
import { EIGHT, EIGHT_SOLVED } from '../../packages/board/src/testing/puzzles.ts';
import { SCRIPT, tap, useSite } from './site.ts';

const site = useSite();

/** Notes each animation that the board starts, as an island's index or 'bridge', with its delay. */
const SPY = `<script>
  window.started = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    started.push([this.matches('.island') ? [...this.parentNode.children].indexOf(this) : 'bridge', timing.delay]);
    return animate.call(this, frames, timing);
  };
</script>`;

async function animationsOfAGame(reducedMotion: 'reduce' | 'no-preference') {
  const page = await site.open(`${SPY}<hashi-board puzzle="${EIGHT}"></hashi-board>${SCRIPT}`, { reducedMotion });
  await tap(page, ...EIGHT_SOLVED);
  await page.getByRole('dialog').waitFor();
  return page.evaluate<[number | 'bridge', number | undefined][]>('started');
}

it('grows each bridge as it is built, and runs a win through the network from the last one', async () => {
  const started = await animationsOfAGame('no-preference');
  expect(started.filter(([, delay]) => delay === undefined)).toHaveLength(EIGHT_SOLVED.length);
  const islands = started.filter(([what]) => what !== 'bridge').sort((a, b) => a[1]! - b[1]!);
  expect(islands.map(([island]) => 'ABCDEFGH'[island as number]).join('')).toBe('EHCBAGDF');
});

it('does neither under reduced motion', async () => {
  expect(await animationsOfAGame('reduce')).toEqual([]);
});
