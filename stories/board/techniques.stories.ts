import type { Technique } from '@hashi-kit/engine';
import type { Meta } from '@storybook/web-components-vite';
import { board, type BoardArgs, boardMeta, type BoardStory } from '../support/board.ts';
import { LANGUAGES } from '../support/languages.ts';
import { playing } from '../support/player.ts';
import { findAll } from '../support/until.ts';

/**
 * The techniques that hints explain and levels are graded by, easiest first. Each story follows the board's own hints
 * until one uses its technique. Crossing is plain to see and needs no hint, so it is shown by its lesson.
 */
const meta: Meta<BoardArgs> = {
  ...boardMeta,
  title: 'Board/Techniques',
  tags: ['autodocs'],
  render: (args) => board(args, 'width: 620px; height: 700px'),
};
export default meta;

function showing(technique: Technique, puzzle: string): BoardStory {
  return {
    args: { puzzle },
    parameters: { docs: { description: { story: LANGUAGES.en[`technique.${technique}.about`] } } },
    play: playing(async (player) => {
      const name = player.word(`technique.${technique}`);
      while (player.board.status !== 'won') {
        await player.askWhy();
        for (;;) {
          if (findAll(player.board, '[role=note] b').some(({ textContent }) => textContent === name)) return;
          if (findAll(player.board, '.count + :not([aria-disabled])').length === 0) break;
          await player.press('hint.next');
        }
        await player.board.hint();
      }
      throw new Error(`No hint for this puzzle uses ${technique}.`);
    }),
  };
}

function lesson(name: 'learn.offer' | `technique.${Technique}`): BoardStory {
  return {
    play: playing(async (player) => {
      for (const key of ['status.menu', 'panel.help', name] as const) await player.press(key);
      await player.see('hashi-lesson .words', 'A');
    }),
  };
}

export const FirstLesson: BoardStory = { ...lesson('learn.offer'), name: 'The first lesson' };
export const Counting: BoardStory = showing('counting', '7x7:3a4m6c32c2h3g2a4a3a2');
export const Crossing: BoardStory = lesson('technique.crossing');
export const PairIsolation: BoardStory = {
  ...showing('pair-isolation', '7x7:2c2a2g2a3c2i5a4a1g1a4a2b'),
  name: 'Pair isolation',
};
export const Connectivity: BoardStory = showing('connectivity', '7x7:2a4b2g1g3a3a3a3g1c2d2c2');
export const IslandAnalysis: BoardStory = {
  ...showing('island-analysis', '7x7:2b4b2g3c1a3g4b5b2g1b2a1a'),
  name: 'Island analysis',
};
export const LookAhead: BoardStory = {
  ...showing('look-ahead', '7x7:a3d3h3a4b31d2b1a2j2b3a3a'),
  name: 'Look-ahead',
};
