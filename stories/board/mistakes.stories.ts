import type { Bridge } from '@hashi-kit/engine';
import { buildGraph, countsOf, endsOf } from '@hashi-kit/engine/internal/rules';
import type { Meta } from '@storybook/web-components-vite';
import { type BoardArgs, boardMeta, type BoardStory } from '../support/board.ts';
import { type Player, playing } from '../support/player.ts';
import { AMBIGUOUS, NORMAL, puzzleIn } from '../support/puzzles.ts';

/**
 * With `mistakes="unlimited"`, a move is a mistake only if it visibly breaks a rule. With `mistakes="lives"`, each
 * bridge is checked against the solution. Either way a change is judged a second after its last tap.
 */
const meta: Meta<BoardArgs> = { ...boardMeta, title: 'Board/Mistakes', tags: ['autodocs'] };
export default meta;

const LIVES = { mistakes: 'lives', puzzle: NORMAL };

/** Doubles lines that the solution has single. */
async function loseLives(player: Player, lives: number): Promise<void> {
  const graph = buildGraph(puzzleIn(player.board.code!));
  const wrong = Array.from(countsOf(graph, player.solution)).flatMap((count, line): Bridge[] =>
    count === 1 ? [[...endsOf(graph, line), 2]] : [],
  );
  await player.see('[part~=board]:not([aria-busy])');
  await player.build(...wrong.slice(0, lives));
  await player.mistakes(lives);
}

/** The 1 is `over` its clue. The bridge stays, for the player to mend. */
export const TooManyBridges: BoardStory = {
  name: 'Unlimited: too many bridges',
  play: playing(async (player) => {
    await player.build([0, 2, 0, 6, 2]);
    await player.mistakes(1);
    await player.see('[part~=island][part~=over]');
  }),
};

/** The two 2s are complete, and `isolated` from the rest. */
export const CutOff: BoardStory = {
  name: 'Unlimited: cut off',
  args: { puzzle: '7x7:2c2a2g2a3c2i5a4a1g1a4a2b' },
  play: playing(async (player) => {
    await player.build([0, 0, 0, 4, 2]);
    await player.mistakes(1);
    await player.see('[part~=island][part~=isolated]');
  }),
};

/** A wrong bridge that breaks no rule goes unmarked, until the player asks for a hint. */
export const FoundByHint: BoardStory = {
  name: 'Unlimited: found by a hint',
  args: { puzzle: NORMAL },
  play: playing(async (player) => {
    const [row1, col1, row2, col2] = player.solution.find(([row, , , , count]) => count === 1 && row > 0)!;
    await player.build([row1, col1, row2, col2, 2]);
    await player.askWhy();
    await player.see('[role=note]', player.word('hint.wrong-why').split('{')[0]);
  }),
};

export const ThreeLives: BoardStory = {
  name: 'Lives: all three',
  args: LIVES,
  play: playing((player) => player.see('.lives')),
};

/** A wrong bridge costs a life. Its line is set to the true count, and `locked`. */
export const LifeLost: BoardStory = {
  name: 'Lives: one lost',
  args: LIVES,
  play: playing(async (player) => {
    await loseLives(player, 1);
    await player.see('[part~=bridge][part~=locked]');
  }),
};

/** The third mistake ends the game, in the state `lost`. */
export const Lost: BoardStory = {
  name: 'Lives: lost',
  args: LIVES,
  play: playing(async (player) => {
    await loseLives(player, 3);
    await player.reach('lost');
    await player.see('.panel.results');
  }),
};

export const Solution: BoardStory = {
  name: 'Lives: the solution',
  args: LIVES,
  play: playing(async (player) => {
    await loseLives(player, 3);
    await player.press('action.solution');
  }),
};

/** Lives need exactly one solution. This puzzle has more, so the board fires `hashi-error` and plays as Unlimited. */
export const NotUnique: BoardStory = {
  name: 'Lives: not unique',
  args: { ...LIVES, puzzle: AMBIGUOUS },
  play: playing((player) => player.see('[role=note]', player.word('error.not-unique'))),
};
