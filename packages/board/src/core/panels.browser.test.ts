import { expect } from 'chai';
import { centreOf, drawn, press, until } from '../testing/input.ts';
import { addToPage, mount, remount } from '../testing/player.ts';
import { EIGHT, EIGHT_SOLVED, TALL } from '../testing/puzzles.ts';

describe('starting', () => {
  it('opens on the settings, generates at Play, and offers Continue next time', async () => {
    const player = await mount('level="normal"');
    expect(player.text('label')).to.equal('Easy|Normal|Hard|Crazy|Fiendish|Usual|Large|Huge|Unlimited|3 lives');
    expect([player.text(':checked + span'), player.button('Continue')]).to.deep.equal([
      'Normal|Usual|Unlimited',
      undefined,
    ]);
    await player.choose('Hard', '3 lives', 'Play');
    await until(() => player.heard('ready').length === 2);
    expect(player.heard('ready')[1]).to.include({ level: 'hard', code: player.board.code });
    await press('h', 'h', 'h');

    const later = await remount(player);
    await later.choose('Continue');
    expect([later.board.code, later.board.bridges]).to.deep.equal([player.board.code, player.board.bridges]);
    expect([later.board.bridges.length, later.all('.lives').length]).to.deep.equal([1, 1]);
  });

  it('makes a large puzzle, and remembers the choices', async () => {
    const player = await mount();
    await player.choose('Normal', 'Large', '3 lives', 'Play');
    await until(() => player.board.code);
    expect(player.board.code).to.match(/^14x20:/);
    expect((await remount(player)).text(':checked + span')).to.equal('Normal|Large|3 lives');
  });

  it('says at once that a puzzle has no solution', async () => {
    const player = await mount('puzzle="3x1:1a2"');
    expect(player.heard('error').map(({ reason }) => reason)).to.deep.equal(['no-solution']);
    expect(player.text('[role=note]')).to.equal('This puzzle has no solution.');
  });

  it('shows a given puzzle at once, takes no focus, and keeps its panels inside', async () => {
    const player = await mount(`puzzle="${EIGHT}" heading="<b>Eight</b>" author="A. Setter"`);
    expect([player.all('.panel'), document.activeElement]).to.deep.equal([[], document.body]);
    expect(player.text('.caption > *')).to.equal('<b>Eight</b>|by A. Setter');
    await player.choose('Menu', 'How to play');
    const [inner, outer] = [player.all('.panel')[0], player.board].map((each) => each.getBoundingClientRect());
    expect([inner.left, inner.right, inner.bottom]).to.deep.equal([outer.left, outer.right, outer.bottom]);
  });
});

describe('the size', () => {
  it('follows from the width and the puzzle, fits the viewport, and stays as panels open', async () => {
    const player = await mount(`puzzle="${EIGHT}"`, 'width: 300px');
    const narrow = player.board.offsetHeight;
    await player.choose('Menu', 'How to play');
    expect([getComputedStyle(player.board).display, player.board.offsetHeight]).to.deep.equal(['block', narrow]);
    player.board.style.width = '340px';
    expect(player.board.offsetHeight).to.be.closeTo(narrow + 40, 1);
    player.board.puzzle = '2x20:1a1zk';
    await drawn();
    expect(player.board.offsetHeight).to.be.within(innerHeight - 20, innerHeight);
  });

  it('gives way in a narrow grid or flex column, and has a width where the parent shrinks to fit', async () => {
    const columns = ['display: grid; width: 300px', 'display: flex; width: 300px', 'float: left'].map((style) =>
      addToPage(`<div style="${style}"><article><hashi-board></hashi-board></article></div>`).querySelector('article')!,
    );
    await drawn();
    expect(columns.map(({ offsetWidth }) => offsetWidth)).to.deep.equal([300, 300, 560]);
  });

  it('stays the same from the settings through Play', async () => {
    const { board } = await mount('', 'width: 320px');
    const before = board.offsetHeight;
    await board.newGame();
    await drawn();
    expect(board.offsetHeight).to.equal(before);
  });

  it('turns a tall board in a wide room, unless its orientation is fixed', async () => {
    const player = await mount(`puzzle="${TALL}"`, 'width: 800px; height: 400px');
    const isTurned = () => Math.abs(centreOf(player.island('A')).y - centreOf(player.island('C')).y) < 1;
    expect([player.board.offsetHeight, isTurned()]).to.deep.equal([400, true]);
    player.board.orientation = 'fixed';
    await drawn();
    expect(isTurned()).to.equal(false);
  });

  it('is the height that a fallback picture reserved', async () => {
    const player = await mount(`puzzle="${EIGHT}"`, 'width: 400px');
    player.board.innerHTML = '<svg width="100%" height="555" display="block"></svg>';
    await drawn();
    expect([player.board.offsetHeight, getComputedStyle(player.board.children[0]).visibility]).to.deep.equal([
      555,
      'hidden',
    ]);
  });
});

describe('the top line and the menu', () => {
  it('has the menu button, then the clock, the level, the size and the mistakes', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    expect(player.text('[part=status] > *')).to.equal('Menu|0:00|Normal|5×5|0 mistakes');
    const lefts = player.all('[part=status] > *').map((each) => each.getBoundingClientRect().left);
    expect(lefts).to.deep.equal(lefts.toSorted((a, b) => a - b));
  });

  it('leaves out the clock, or everything but the board, when asked', async () => {
    const player = await mount(`puzzle="${EIGHT}" clock="off"`);
    expect(player.all('[role=timer]')).to.have.length(0);
    player.board.controls = 'none';
    await drawn();
    expect(player.all('button, [part=status]')).to.have.length(0);
  });

  it('runs the clock from the first move, and stops it and hides the board under the menu and a pause', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    const { board } = player;
    expect(board.elapsed).to.equal(0);
    await player.tap('AB');
    await until(() => player.text('[role=timer]') !== '0:00');
    await player.choose('Menu');
    const stopped = board.elapsed;
    await player.choose('Pause');
    expect([board.status, board.elapsed, getComputedStyle(player.island('A')).visibility]).to.deep.equal([
      'paused',
      stopped,
      'hidden',
    ]);
    await player.choose('Resume');
    expect([board.status, board.elapsed > stopped, player.focused]).to.deep.equal([
      'playing',
      true,
      player.island('A'),
    ]);
  });

  it('stops the clock and settles the last change in a hidden tab', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    const setHidden = (value: boolean) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    await player.tap('FG');
    setHidden(true);
    const [stopped, mistakes] = [player.board.elapsed, player.board.mistakeCount];
    await drawn();
    const later = player.board.elapsed;
    setHidden(false);
    Reflect.deleteProperty(document, 'hidden');
    expect([later, mistakes]).to.deep.equal([stopped, 1]);
    await until(() => player.board.elapsed > stopped);
  });

  for (const [how, hide] of Object.entries({
    'under display: none': 'display: none',
    'under visibility: hidden': 'visibility: hidden',
    'out of view': 'margin-top: 3000px',
  })) {
    it(`stops the clock while the board is ${how}`, async () => {
      const player = await mount(`puzzle="${EIGHT}"`);
      const { board } = player;
      await player.tap('AB');
      board.parentElement!.style.cssText = hide;
      let stopped = -1;
      await until(() => stopped === (stopped = board.elapsed));
      board.parentElement!.style.cssText = '';
      await until(() => board.elapsed > stopped);
      expect(board.status).to.equal('playing');
    });
  }

  it('wakes a sound that the system has suspended', async () => {
    const { resume } = AudioContext.prototype;
    let resumed = 0;
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'interrupted', configurable: true });
    AudioContext.prototype.resume = () => Promise.resolve(void resumed++);
    try {
      const player = await mount(`puzzle="${EIGHT}"`);
      await player.choose('Menu', 'Sound', 'Resume');
      await player.tap('AB');
      expect(resumed).to.equal(1);
    } finally {
      Reflect.deleteProperty(AudioContext.prototype, 'state');
      Object.assign(AudioContext.prototype, { resume });
    }
  });

  it('explains the six rules with pictures, the techniques and the tips, and closes on Escape', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.choose('Menu', 'How to play');
    expect(player.all('.rules li > hashi-surface > svg')).to.have.length(6);
    expect(player.text('.help'))
      .to.contain('A double counts as two')
      .and.contain('Look-ahead')
      .and.contain('Never guess');
    await press('Escape');
    expect(player.all('.panel')).to.have.length(0);
  });

  it('is silent until sound is switched on, and remembers the choice', async () => {
    const { start } = AudioScheduledSourceNode.prototype;
    let tones = 0;
    AudioScheduledSourceNode.prototype.start = () => void tones++;
    const { stop } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.stop = () => {};
    try {
      const player = await mount(`puzzle="${EIGHT}"`);
      await player.tap('AB');
      expect(tones).to.equal(0);
      await player.choose('Menu', 'Sound');
      await (await remount(player)).tap('BC');
      expect(tones).to.equal(1);
    } finally {
      Object.assign(AudioScheduledSourceNode.prototype, { start, stop });
    }
  });
});

describe('results and statistics', () => {
  it('lights the islands at a win, and shows the figures with a star for a record', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap(...EIGHT_SOLVED);
    expect(player.all('.island.won')).to.have.length(8);
    await player.seeResults();
    await player.choose('View board', 'Results');
    const time = player.text('[role=timer]');
    expect(player.figures).to.deep.equal({
      ...{ Mistakes: '0', Hints: '0', Board: '5×5', 'Best time': time },
      ...{ Wins: '1', Losses: '0', 'Win rate': '100%', 'Win streak': '1', 'Best streak': '1' },
    });
    expect([player.text('.record'), player.text('code'), player.text('.time')]).to.deep.equal([
      'New record',
      EIGHT,
      `Time ${time}`,
    ]);
  });

  it('counts a given puzzle once: not again at a reload, nor at Play again', async () => {
    const first = await mount(`puzzle="${TALL}"`);
    await first.tap('AB', 'AC');
    const player = await remount(first);
    expect([player.board.status, player.built, player.heard('end')]).to.deep.equal(['won', ['AB', 'AC'], []]);
    await player.choose('Play again');
    await player.tap('AB', 'AC');
    await player.seeResults();
    expect([player.figures.Wins, player.text('.record')]).to.deep.equal(['1', '']);
  });

  it('offers the result as text to copy by hand where there is no clipboard', async () => {
    Object.defineProperty(navigator, 'clipboard', { value: undefined, configurable: true });
    const player = await mount(`puzzle="${TALL}" heading="No. 1" clock="off"`);
    await player.tap('AB', 'AC');
    await player.seeResults();
    await player.choose('Copy result');
    Reflect.deleteProperty(navigator, 'clipboard');
    expect((player.focused as HTMLTextAreaElement).value).to.equal(
      `Hashi · No. 1 · Easy · 3×7\nSolved! · 0 mistakes\n${location.href}`,
    );
  });

  it('warns that a new puzzle loses an unfinished one, and counts that at its own level', async () => {
    const player = await mount();
    await player.board.newGame({ level: 'hard' });
    await player.board.newGame({ level: 'normal' });
    for (let press = 0; press < 3; press++) await player.board.hint();
    await player.choose('Menu', 'New puzzle');
    expect(player.text('form p')).to.contain('as a loss');
    await player.choose('Easy', 'Play');
    await until(() => player.text('.level') === 'Easy');
    await player.choose('Menu', 'Statistics');
    expect([player.text('h3'), player.figures.Losses]).to.deep.equal(['Easy|Normal', '1']);
  });

  it('charges nothing when the host swaps the puzzle, and keeps the progress', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap('AB');
    for (const code of [TALL, EIGHT]) {
      player.board.puzzle = code;
      await drawn();
    }
    await player.choose('Menu', 'Statistics');
    expect([player.figures.Losses, player.built]).to.deep.equal(['0', ['AB']]);
  });
});
