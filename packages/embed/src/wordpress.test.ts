import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { expect, it } from 'vitest';
import { planEmbed } from './plan.ts';
import { shortcodeOf, wordPressSteps } from './wordpress.ts';

const puzzle = puzzleOf('3..2/..../2.1.');

function plan(...[source, options]: Parameters<typeof planEmbed>) {
  const result = planEmbed(source, { until: 'all', ...options });
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

it('a shortcode has the puzzle and only what was chosen', () => {
  expect(shortcodeOf(plan({ puzzle, name: 'Tom & Zoë' }))).toBe('[hashi puzzle="4x3:3b2d2a1a" heading="Tom & Zoë"]');
  expect(shortcodeOf(plan({ puzzle }, { aids: 'off', colours: { sea: '#000' }, height: 400 }))).toBe(
    '[hashi puzzle="4x3:3b2d2a1a" aids="off" theme="dark" sea="#000" height="400"]',
  );
});

it('a shortcode carries the host’s words for the results', () => {
  expect(shortcodeOf(plan({ puzzle }, { resultsText: 'Join [free]', resultsLink: 'https://example.com/' }))).toBe(
    '[hashi puzzle="4x3:3b2d2a1a" results-text="Join \\x5bfree\\x5d" results-link="https://example.com/"]',
  );
});

it('a collection goes by the name that the steps give it', () => {
  const embed = plan({ title: 'Our Daily', entries: [{ puzzle, date: '2027-01-01' }] }, { timezone: 'Asia/Tokyo' });
  expect(shortcodeOf(embed)).toBe('[hashi collection="Our Daily"]');
  expect(wordPressSteps(embed).join()).toContain('name it “Our Daily”');
});
