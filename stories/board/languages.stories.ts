import type { Meta } from '@storybook/web-components-vite';
import { board, type BoardArgs, boardMeta, type BoardStory, gallery } from '../support/board.ts';
import { type Player, playing } from '../support/player.ts';

const PHONE = 'width: 320px; height: 568px';

const SCREENS: readonly { caption: string; args?: BoardArgs; reach: (player: Player) => Promise<unknown> }[] = [
  { caption: 'New puzzle', args: { puzzle: '' }, reach: (player) => player.see('.panel.settings') },
  { caption: 'Hint', reach: (player) => player.askWhy() },
  { caption: 'Results', reach: (player) => player.win() },
  { caption: 'Menu', reach: (player) => player.press('status.menu') },
  { caption: 'Help', reach: (player) => player.press('status.menu', 'panel.help') },
  { caption: 'Statistics', reach: (player) => player.press('status.menu', 'panel.statistics') },
];

/**
 * A board speaks the language of its nearest `lang`, once that language's script is loaded. These boards are 320 px
 * wide, where long words fit worst. All languages but English are model-translated.
 */
const meta: Meta<BoardArgs> = {
  ...boardMeta,
  title: 'Board/Languages',
  render: (args) => gallery(SCREENS.map((screen) => [screen.caption, board({ ...args, ...screen.args }, PHONE)])),
  play: playing((player, index) => SCREENS[index].reach(player)),
};
export default meta;

export const English: BoardStory = { args: { lang: 'en' } };
export const German: BoardStory = { args: { lang: 'de' } };
export const French: BoardStory = { args: { lang: 'fr' } };
export const Spanish: BoardStory = { args: { lang: 'es' } };
export const Japanese: BoardStory = { args: { lang: 'ja' } };

/** The `messages` property replaces strings on one board. */
export const OwnWords: BoardStory = {
  name: 'Own words',
  args: {
    messages: {
      'action.hint': 'Nudge',
      'action.restart': 'Clear',
      'status.mistakes': { one: '{count} slip', other: '{count} slips' },
    },
  },
  render: (args) => board(args),
  play: playing((player) => player.see('[part~=button]', 'Nudge')),
};
