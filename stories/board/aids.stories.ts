import type { Meta } from '@storybook/web-components-vite';
import { type BoardArgs, boardMeta, type BoardStory } from '../support/board.ts';
import { type Player, playing } from '../support/player.ts';

/** The tools for hard puzzles. They are in the menu, and `aids="off"` leaves out hints, Check, trials and giving up. */
const meta: Meta<BoardArgs> = { ...boardMeta, title: 'Board/Aids', tags: ['autodocs'] };
export default meta;

async function startTrial(player: Player): Promise<void> {
  await player.build(...player.solution.slice(0, 3));
  await player.press('status.menu', 'action.suppose', 'trial.start');
  await player.build(...player.solution.slice(3, 6));
}

/** The first time, Suppose says what a trial is. */
export const TrialExplained: BoardStory = {
  name: 'Trial, explained',
  play: playing(async (player) => {
    await player.press('status.menu', 'action.suppose');
    await player.see('.panel.trial');
  }),
};

/** Bridges built in a trial are dashed, and are not judged until the trial is kept. */
export const Trial: BoardStory = {
  play: playing(async (player) => {
    await startTrial(player);
    await player.see('[part~=bridge][part~=trial]');
  }),
};

/** The outer trial's bridges have longer dashes. */
export const NestedTrial: BoardStory = {
  name: 'Trial in a trial',
  play: playing(async (player) => {
    await startTrial(player);
    await player.press('action.suppose');
    await player.build(...player.solution.slice(6, 8));
    await player.see('.bridge.outer');
  }),
};

export const CheckRight: BoardStory = {
  name: 'Check: nothing wrong',
  play: playing(async (player) => {
    await player.build(player.solution[0]);
    await player.press('status.menu', 'action.check');
    await player.see('.panel.check', player.word('check.right'));
  }),
};

/** Check does not say which bridge is wrong, and offers the way back. */
export const CheckWrong: BoardStory = {
  name: 'Check: something wrong',
  play: playing(async (player) => {
    const [row, col, row2, col2] = player.solution.find((bridge) => bridge[4] === 1)!;
    await player.build([row, col, row2, col2, 2]);
    await player.press('status.menu', 'action.check');
    await player.see('.panel.check', player.word('check.wrong'));
  }),
};

/** Choosing an island shows everything that is `joined` to it. */
export const JoinedGroup: BoardStory = {
  name: 'Group of the chosen island',
  play: playing(async (player) => {
    await player.build(...player.solution.slice(0, 6));
    await player.tap(player.solution[0][0], player.solution[0][1]);
    await player.see('[part~=island][part~=joined]');
  }),
};

/** Each group has a sign as well as a colour. */
export const GroupColours: BoardStory = {
  name: 'Group colours',
  play: playing(async (player) => {
    await player.build(...player.solution.filter((_, index) => index % 2 === 0));
    await player.press('status.menu', 'panel.options', 'groups.colour', 'action.close');
    await player.see('.group-sign');
  }),
};

export const Settings: BoardStory = {
  play: playing(async (player) => {
    await player.press('status.menu', 'panel.options');
    await player.see('.panel.options');
  }),
};

export const UnmarkedIslands: BoardStory = {
  name: 'Finished islands left unmarked',
  play: playing(async (player) => {
    await player.build(...player.solution.slice(0, 5));
    await player.press('status.menu', 'panel.options', 'options.marks', 'action.close');
    await player.reach('playing');
  }),
};

/** With `tapping="keep"`, the first island stays chosen after it has built. */
export const KeepTapping: BoardStory = {
  name: 'Keeping the first island',
  args: { tapping: 'keep' },
  play: playing(async (player) => {
    const [row, col, row2, col2] = player.solution[0];
    await player.tap(row, col);
    await player.tap(row2, col2);
    await player.see('[part~=bridge]');
    await player.see('[part~=island][part~=selected]');
  }),
};

export const GiveUp: BoardStory = {
  name: 'Giving up',
  play: playing(async (player) => {
    await player.press('status.menu', 'action.give-up');
    await player.see('.panel.give-up');
  }),
};

/** The steps lead on from those of the reader's bridges that are right. */
export const StepByStep: BoardStory = {
  name: 'The solution, step by step',
  play: playing(async (player) => {
    await player.build(...player.solution.slice(0, 3));
    await player.press('status.menu', 'action.give-up', 'give-up.watch', 'hint.next');
    await player.see('[part=hint]');
  }),
};

/** It is offered under Statistics, unless `storage` is `none`. Here the reader has pasted no whole code. */
export const Transfer: BoardStory = {
  name: 'Moving to another browser',
  args: { storage: 'local', name: 'transfer-story' },
  play: playing(async (player) => {
    await player.press('status.menu', 'panel.statistics', 'panel.transfer', 'transfer.take');
    await player.see('.answer', player.word('transfer.damaged'));
  }),
};

export const Contest: BoardStory = {
  name: 'No aids, for a contest',
  args: { aids: 'off' },
  play: playing(async (player) => {
    await player.press('status.menu');
    await player.see('.panel.menu');
  }),
};
