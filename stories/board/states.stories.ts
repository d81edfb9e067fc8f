import { drawSvg } from '@hashi-kit/scene';
import type { Meta } from '@storybook/web-components-vite';
import { html } from 'lit';
import { type BoardArgs, boardMeta, type BoardStory } from '../support/board.ts';
import { playing } from '../support/player.ts';
import { EASY, puzzleIn } from '../support/puzzles.ts';
import { serving } from '../support/server.ts';

/** Each of these is a live board, played into its state when the story opens. The state `lost` is under Mistakes. */
const meta: Meta<BoardArgs> = { ...boardMeta, title: 'Board/States', tags: ['autodocs'] };
export default meta;

/** No move has been made, and the clock has not started. */
export const Idle: BoardStory = { play: playing((player) => player.reach('idle')) };

/** Islands that have all their bridges are `complete`. */
export const Playing: BoardStory = {
  play: playing(async (player) => {
    await player.build(...player.solution.slice(0, 5));
    await player.reach('playing');
    await player.see('[part~=island][part~=complete]');
  }),
};

/** A `selected` island shows a guide to each neighbour that it can reach. */
export const Selected: BoardStory = {
  play: playing(async (player) => {
    await player.tap(2, 4);
    await player.see('[part~=island][part~=selected]');
  }),
};

/** A right click or a long press notes a line as empty. */
export const Marked: BoardStory = {
  play: playing(async (player) => {
    await player.mark([0, 2, 0, 6, 0]);
    await player.reach('playing');
  }),
};

/** A bridge that would cross another is refused, and the one in the way flashes. Drag down from the top 4 to see it. */
export const Blocked: BoardStory = {
  play: playing(async (player) => {
    await player.build([4, 0, 4, 4, 1], [2, 2, 6, 2, 1]);
    await player.see('[role=status]', player.word('say.blocked').split('{')[0]);
  }),
};

/** The first press of Hint shows where to look. Techniques shows the second, which says why. */
export const Hint: BoardStory = {
  play: playing(async (player) => {
    await player.press('action.hint');
    await player.see('[role=note]');
  }),
};

/** A pause stops the clock and hides the board. */
export const Paused: BoardStory = {
  play: playing(async (player) => {
    await player.build(player.solution[0]);
    player.board.pause();
    await player.reach('paused');
  }),
};

export const Menu: BoardStory = {
  play: playing(async (player) => {
    await player.press('status.menu');
    await player.see('.panel.menu');
  }),
};

export const Help: BoardStory = {
  play: playing(async (player) => {
    await player.press('status.menu', 'panel.help');
    await player.see('.panel.help');
  }),
};

export const Won: BoardStory = { play: playing((player) => player.win()) };

/** View board leaves the results for the finished network. */
export const WonBoard: BoardStory = {
  name: 'Won, viewing the board',
  play: playing(async (player) => {
    await player.win();
    await player.press('action.view');
  }),
};

export const Statistics: BoardStory = {
  play: playing(async (player) => {
    await player.win();
    await player.press('status.menu', 'panel.statistics');
    await player.see('.panel.statistics');
  }),
};

/** With no `puzzle` or `src`, the board asks for a level and makes its own puzzle. */
export const NewPuzzle: BoardStory = {
  name: 'New puzzle',
  args: { puzzle: '', level: 'normal' },
  play: playing((player) => player.see('.panel.settings')),
};

export const Generated: BoardStory = {
  args: { puzzle: '', level: 'normal' },
  play: playing(async (player) => {
    await player.press('action.play');
    await player.see('[part~=board] [part~=island]');
  }),
};

/** Starting another puzzle warns of the unfinished one, and offers to go back to it. */
export const Unfinished: BoardStory = {
  args: { puzzle: '' },
  play: playing(async (player) => {
    await player.press('action.play');
    await player.see('[part~=board] [part~=island]');
    await player.build(player.solution[0]);
    await player.press('status.menu', 'action.new');
    await player.see('.panel.settings', player.word('settings.warning'));
  }),
};

/** The server of this story never answers. */
export const Loading: BoardStory = {
  args: { puzzle: '', src: 'slow.json' },
  beforeEach: serving('slow.json', () => new Promise(() => {})),
  play: playing((player) => player.see('.panel.loading')),
};

/** Children show until the board is ready. Here the child is a picture of the puzzle, and the file never comes. */
export const Fallback: BoardStory = {
  render: () =>
    html`<hashi-board src="late.json" storage="none">
      <img src="data:image/svg+xml,${encodeURIComponent(drawSvg(puzzleIn(EASY)))}" alt="Today’s puzzle" width="100%" />
    </hashi-board>`,
  beforeEach: serving('late.json', () => new Promise(() => {})),
  parameters: { controls: { disable: true } },
  play: playing((player) => player.see('slot.waiting')),
};

/** Bad input fires `hashi-error`, and never throws into the page. */
export const BadCode: BoardStory = {
  name: 'Error: bad code',
  args: { puzzle: '7x7:3a3' },
  play: playing((player) => player.reach('error')),
};

export const LoadFailed: BoardStory = {
  name: 'Error: load failed',
  args: { puzzle: '', src: 'missing.json' },
  beforeEach: serving('missing.json', () => new Response(null, { status: 404 })),
  play: playing((player) => player.see('.panel.error', player.word('error.load-failed'))),
};

export const NoSolution: BoardStory = {
  name: 'No solution',
  args: { puzzle: '3x3:2a3c1a1' },
  play: playing((player) => player.see('[role=note]', player.word('error.no-solution'))),
};

/** `restore` refuses a damaged save, and the board keeps its game. */
export const BadSave: BoardStory = {
  name: 'Refused save',
  play: playing(async (player) => {
    await player.build(player.solution[0]);
    player.board.restore({ ...player.board.save(), board: 'damaged' });
    await player.see('[role=note]', player.word('error.save'));
  }),
};
