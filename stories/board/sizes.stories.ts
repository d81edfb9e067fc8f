import { LEVELS } from '@hashi-kit/engine';
import type { Meta } from '@storybook/web-components-vite';
import { board, type BoardArgs, boardMeta, type BoardStory, gallery } from '../support/board.ts';
import { playing } from '../support/player.ts';
import { generated, HARD } from '../support/puzzles.ts';

/** The element is a block whose height follows from its width and the puzzle. A CSS `height` wins. */
const meta: Meta<BoardArgs> = { ...boardMeta, title: 'Board/Sizes', tags: ['autodocs'], play: playing() };
export default meta;

export const Phone: BoardStory = { args: { puzzle: HARD }, render: (args) => board(args, 'width: 320px') };

/** In a wide room the board turns a quarter if that makes it bigger, and the buttons move to the side. */
export const Landscape: BoardStory = {
  args: { puzzle: HARD },
  render: (args) => board(args, 'width: 667px; height: 375px'),
};

/** `orientation="fixed"` keeps it upright. */
export const Upright: BoardStory = { ...Landscape, args: { puzzle: HARD, orientation: 'fixed' } };

export const Thumbnail: BoardStory = { args: { controls: 'none' }, render: (args) => board(args, 'width: 200px') };

export const FullWidth: BoardStory = {
  name: 'Full width',
  args: { puzzle: HARD },
  render: (args) => board(args, 'width: auto'),
};

/** Where cells are too small to tap, the board offers zoom. */
export const Dense: BoardStory = {
  args: { puzzle: generated({ level: 'easy', width: 30, height: 30 }) },
  render: (args) => board(args, 'width: 560px'),
  play: playing((player) => player.see('[part~=button]', player.word('action.zoom-in'))),
};

const BY_LEVEL = LEVELS.standard.map((level) => [level, generated({ level, seed: level })] as const);

/** The sizes that the board generates. */
export const Levels: BoardStory = {
  render: (args) => gallery(BY_LEVEL.map(([level, puzzle]) => [level, board({ ...args, puzzle }, 'width: 320px')])),
};
