import { expect } from 'chai';
import { drawn, press } from '../testing/input.ts';
import { addToPage, mount, remount } from '../testing/player.ts';
import { EIGHT, TALL } from '../testing/puzzles.ts';

const KEY = `hashi:${EIGHT}:`;

async function pair(first: string, second: string) {
  const row = addToPage('');
  row.style.display = 'flex';
  return [await mount(first, undefined, row), await mount(second, undefined, row)];
}

/** Runs a test while one of storage's methods throws. */
async function failing(method: 'getItem' | 'setItem', test: () => Promise<void>) {
  const original = Storage.prototype[method];
  Storage.prototype[method] = () => {
    throw new DOMException('Refused');
  };
  try {
    await test();
  } finally {
    Object.assign(Storage.prototype, { [method]: original });
  }
}

describe('saving', () => {
  it('keeps bridges, marks, the clock, the history, lives, locks and hints', async () => {
    const player = await mount(`puzzle="${EIGHT}" mistakes="lives"`);
    await player.tap('BC', 'DE', 'AD');
    await press('End', 'x', 'ArrowLeft');
    await player.choose('Hint', 'Menu');
    const later = await remount(player);
    expect({ ...later.board.save(), elapsed: 0 }).to.deep.equal({ ...player.board.save(), elapsed: 0 });
    expect(later.board.elapsed).to.be.at.least(player.board.elapsed);
    await later.choose('Undo', 'Undo');
    expect([later.built, later.board.mistakeCount, later.all('.cross').length]).to.deep.equal([['BC'], 1, 2]);
  });

  it('gives a corrected puzzle, or a board of another name, no stale progress', async () => {
    await (await mount(`puzzle="${EIGHT}"`)).tap('AB');
    const others = await pair(`puzzle="${EIGHT.replace(/1$/, '2')}"`, `puzzle="${EIGHT}" name="sidebar"`);
    expect(others.map(({ built }) => built)).to.deep.equal([[], []]);
  });

  it('keeps the moves of both when two boards share a save', async () => {
    const [first, second] = await pair(`puzzle="${EIGHT}"`, `puzzle="${EIGHT}"`);
    await first.tap('AB');
    await second.tap('BC');
    second.board.remove();
    expect((await remount(first)).built).to.deep.equal(['AB', 'BC']);
  });

  it('loses no board’s statistics, and counts one puzzle once', async () => {
    const players = [...(await pair(`puzzle="${TALL}"`, `puzzle="${TALL}"`)), await mount('puzzle="3x1:1a1"')];
    for (const player of players) await player.winByHints();
    await players[0].seeResults();
    expect(players[0].figures.Wins).to.equal('2');
  });

  it('shrinks a finished game to its result', async () => {
    await (await mount(`puzzle="${EIGHT}"`)).winByHints();
    expect(JSON.parse(localStorage[KEY])).to.include({ result: 'won' }).and.not.have.property('board');
  });

  for (const method of ['getItem', 'setItem'] as const) {
    it(`plays on, with statistics for the visit, when storage refuses ${method}`, () =>
      failing(method, async () => {
        const player = await mount(`puzzle="${TALL}"`);
        await player.tap('AB', 'AC');
        await player.seeResults();
        expect(player.figures.Wins).to.equal('1');
      }));
  }

  it('keeps aside each save that it cannot read', async () => {
    const unreadable = ['{"format":"hashi-save/2"', '['.repeat(100_000) + ']'.repeat(100_000)];
    for (const text of unreadable) {
      localStorage[KEY] = text;
      const player = await mount(`puzzle="${EIGHT}"`);
      await player.tap('AB');
      player.board.remove();
    }
    expect([1, 2].map((serial) => localStorage[`unreadable-${serial}:${KEY}`])).to.deep.equal(unreadable);
  });

  it('does not overwrite an unreadable save that there was no room to move', async () => {
    localStorage[KEY] = 'damaged';
    let player!: Awaited<ReturnType<typeof mount>>;
    await failing('setItem', async () => void (player = await mount(`puzzle="${EIGHT}"`)));
    await player.tap('AB');
    expect([player.built, localStorage[KEY]]).to.deep.equal([['AB'], 'damaged']);
  });

  it('touches storage only while it is allowed', async () => {
    const player = await mount(`puzzle="${EIGHT}" storage="none"`);
    await player.tap('AB');
    expect(localStorage.length).to.equal(0);
    player.board.storage = 'local';
    await drawn();
    const stored = localStorage[KEY];
    player.board.storage = 'none';
    await player.tap('BC');
    expect(localStorage[KEY]).to.equal(stored);

    const later = await remount(player);
    expect(later.built).to.deep.equal([]);
    later.board.storage = 'local';
    await drawn();
    expect(later.built).to.deep.equal(['AB']);
  });
});

describe('save and restore', () => {
  it('carry a game from one board to another as plain JSON', async () => {
    const [from, to] = await pair(`puzzle="${EIGHT}" storage="none"`, 'storage="none"');
    await from.tap('AB', 'BC');
    expect(to.board.restore(JSON.parse(JSON.stringify(from.board.save())))).to.equal(true);
    to.board.undo();
    expect([to.board.code, to.board.status, to.built]).to.deep.equal([EIGHT, 'playing', ['AB']]);
  });

  it('work on a board that is not yet in the page, and agree with a puzzle that was just set', async () => {
    const player = await mount(`puzzle="${EIGHT}" storage="none"`);
    await player.tap('AB');
    const board = Object.assign(document.createElement('hashi-board'), { puzzle: EIGHT, storage: 'none' });
    expect(board.restore(player.board.save())).to.equal(true);
    player.board.after(board);
    await drawn();
    expect([board.status, board.bridges]).to.deep.equal(['playing', player.board.bridges]);
    board.puzzle = TALL;
    expect([board.code, board.bridges]).to.deep.equal([TALL, []]);
  });

  it('refuse a bad save with a message and an event, and leave the game as it was', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap('AB');
    const save = player.board.save();
    const other = (await mount(`puzzle="${TALL}"`)).board.save();
    for (const bad of [undefined, 'text', { ...save, code: '99999x99999:a' }, other]) {
      expect(player.board.restore(bad)).to.equal(false);
    }
    await drawn();
    const reasons = player.heard('error').map(({ reason }) => reason);
    expect(reasons).to.deep.equal(['bad-save', 'bad-save', 'board-too-large', 'other-puzzle']);
    expect([player.built, player.text('[role=note]')]).to.deep.equal([['AB'], 'The saved game could not be opened.']);
  });
});
