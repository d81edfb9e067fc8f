import { type Entry, writeCollection } from '@hashi-kit/engine';
import type { Meta } from '@storybook/web-components-vite';
import { type BoardArgs, boardMeta, type BoardStory } from '../support/board.ts';
import { playing } from '../support/player.ts';
import { EASY, NORMAL, puzzleIn } from '../support/puzzles.ts';
import { serving } from '../support/server.ts';

/** `src` names a collection file. With dates it is a daily puzzle, and with none a list to play in order. */
const meta: Meta<BoardArgs> = {
  ...boardMeta,
  title: 'Board/Collections',
  tags: ['autodocs'],
  args: { src: 'samples/collection.json', storage: 'none' },
};
export default meta;

function servingEntries(src: string, entries: Entry[]): BoardStory {
  return { args: { src }, beforeEach: serving(src, () => new Response(writeCollection({ entries }))) };
}

/** The latest puzzle whose date has come. */
export const Daily: BoardStory = { play: playing() };

/** The earlier ones are in the menu, as a calendar with their levels and what is solved. */
export const Archive: BoardStory = {
  play: playing(async (player) => {
    await player.see('[part~=island]');
    await player.press('status.menu', 'panel.archive');
    await player.see('.panel.archive');
  }),
};

/** `start` opens an earlier puzzle, and keeps the archive. */
export const Start: BoardStory = {
  args: { start: 'No. 2' },
  play: playing((player) => player.see('[part~=caption]', 'No. 2')),
};

/** `entry` pins one puzzle, by its name or date. */
export const Pinned: BoardStory = {
  args: { entry: 'No. 2' },
  play: playing((player) => player.see('[part~=caption]', 'No. 2')),
};

/** With no dates, the results lead on to the next puzzle. */
export const List: BoardStory = {
  ...servingEntries('list.json', [
    { name: 'First', puzzle: puzzleIn(EASY) },
    { name: 'Second', puzzle: puzzleIn(NORMAL) },
  ]),
  play: playing(async (player) => {
    await player.see('[part~=island]');
    await player.win();
    await player.see('[part~=button]', player.word('action.next'));
  }),
};

/** A daily's results offer the nearest unsolved day, say when the next comes, and show the `results` slot. */
export const LeadingOn: BoardStory = {
  ...servingEntries('leading-on.json', [
    { date: '2020-01-01', puzzle: puzzleIn(NORMAL) },
    { date: '2020-01-02', puzzle: puzzleIn(EASY) },
    { date: '2999-01-01', puzzle: puzzleIn(NORMAL) },
  ]),
  name: 'Results that lead on',
  play: playing(async (player) => {
    player.board.innerHTML = '<a slot="results" href="#subscribe">Get the puzzle by email</a>';
    await player.see('[part~=island]');
    await player.win();
    await player.see('.next-time');
  }),
};

export const LongHeading: BoardStory = {
  ...servingEntries('long.json', [
    {
      name: 'The Harbour Regatta Weekend Special, No. 112',
      author: 'The Harbour Gazette puzzle desk',
      date: '2020-01-01',
      puzzle: puzzleIn(EASY),
    },
  ]),
  name: 'A long heading',
  play: playing((player) => player.see('[part~=caption]', 'Regatta')),
};

export const NothingDue: BoardStory = {
  ...servingEntries('future.json', [{ date: '2999-01-01', puzzle: puzzleIn(EASY) }]),
  name: 'Nothing due',
  play: playing((player) => player.see('.panel.error', player.word('error.nothing-due'))),
};
