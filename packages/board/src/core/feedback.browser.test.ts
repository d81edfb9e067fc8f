import { LEVELS } from '@hashi-kit/engine/deduce';
import { expect } from 'chai';
import { drawn, press, until } from '../testing/input.ts';
import { mount } from '../testing/player.ts';
import { AMBIGUOUS, EIGHT, EIGHT_SOLVED } from '../testing/puzzles.ts';

describe('feedback', () => {
  it('shows complete, overfilled and cut-off islands, each by a shape of its own', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap('AB', 'AD', 'AD', 'FG', 'EH', 'EH');
    expect([...'ABFH'].map((letter) => player.statesOf(letter))).to.deep.equal([
      ['complete'],
      [],
      ['complete', 'isolated'],
      ['over'],
    ]);
    expect(player.island('H').querySelector('.underline')).to.not.equal(null);
    expect(player.island('F').querySelector('.ring[stroke-dasharray]')).to.not.equal(null);
  });

  it('settles a change by itself, and draws a mistake red until it is mended', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap('FG');
    await until(() => player.all('[part~=bridge][part~=wrong]').length);
    expect(player.text('.mistakes')).to.equal('1 mistake');
    await player.choose('Undo');
    expect([player.all('.wrong'), player.board.mistakeCount]).to.deep.equal([[], 1]);
  });

  it('locks a wrong line at its true count with lives, and loses at the third', async () => {
    const player = await mount(`puzzle="${EIGHT}" mistakes="lives"`);
    await player.tap('AB', 'AB', 'DE', 'AB');
    expect(player.built).to.deep.equal(['AB']);
    expect([player.all('[part~=bridge][part~=locked]').length, player.all('.cross.locked').length]).to.deep.equal([
      1, 2,
    ]);
    expect(player.all('.lives')[0].getAttribute('aria-label')).to.equal('1 life left');
    await player.tap('FG');
    await player.seeResults();
    expect([player.board.status, player.text('h2'), player.figures.Losses]).to.deep.equal([
      'lost',
      'Out of lives',
      '1',
    ]);
    await player.choose('Show solution');
    expect(player.all('[part~=bridge]')).to.have.length(EIGHT_SOLVED.length);
  });

  it('plays a puzzle that is not unique as unlimited, with an error and no hints', async () => {
    const player = await mount(`puzzle="${AMBIGUOUS}" mistakes="lives"`);
    expect(player.heard('error').map(({ reason }) => reason)).to.deep.equal(['not-unique']);
    expect(player.text('.note')).to.contain('mistakes are unlimited');
    await player.board.hint();
    await player.tap('AB', 'AB', 'CD', 'CD', 'AC', 'BD');
    expect(player.heard('end')).to.have.length(1);
    expect(player.heard('end')[0]).to.include({ result: 'won', level: null, hints: 0 });
  });

  it('fixes the mistakes mode at the first move', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    player.board.mistakes = 'lives';
    await player.tap('AB');
    player.board.mistakes = 'unlimited';
    await drawn();
    expect(player.all('.lives')).to.have.length(1);
  });

  it('undoes, redoes and restarts from buttons under the board, or beside it when wide', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap('AB', 'BC');
    await player.choose('Restart', 'Undo', 'Undo', 'Undo', 'Redo');
    expect(player.built).to.deep.equal(['AB']);
    const boxes = () =>
      [player.button('Undo'), player.all('[part=board]')[0]].map((each) => each.getBoundingClientRect());
    expect(boxes()[0].top).to.be.at.least(boxes()[1].bottom);
    player.board.style.width = '900px';
    await drawn();
    expect(boxes()[0].left).to.be.at.least(boxes()[1].right);
  });
});

describe('a hint', () => {
  it('shows where, then why, then makes the move', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.choose('Hint');
    expect(player.text('.hint p')).to.equal('Counting Look at A.');
    expect(player.statesOf('A')).to.deep.equal(['hinted']);
    await player.choose('Why?');
    expect(player.text('.hint p')).to.contain('A needs 3. Its other lines can take only 2, so it has at least one');
    expect(player.built).to.deep.equal([]);
    await player.choose('Do it');
    expect([player.built.length, player.all('.hint'), player.heard('hint').length]).to.deep.equal([1, [], 1]);
  });

  it('points first at a wrong bridge', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap('DE');
    await press('h');
    expect(player.text('.hint p')).to.equal('Something is wrong in line AB.');
    await press('h', 'h');
    expect(player.built).to.deep.equal([]);
  });

  it('gives the steps that a deduction rests on', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    while (player.all('.paged').length === 0 && player.board.status !== 'won') {
      await player.board.hint();
      await player.board.updateComplete;
    }
    expect(player.text('.hint p')).to.contain('Joining two 1s would cut them off');
    await player.choose('Next');
    expect(player.text('.hint p')).to.contain('Counting A needs 1');
    await press('p');
    expect(player.text('.count')).to.equal('1 / 2');
  });

  it('zooms a dense board in on the island to look at', async () => {
    const player = await mount(`puzzle="40x40:${'z'.repeat(60)}1zl1"`);
    await player.choose('Hint');
    const [island, room] = ['.island.hinted', '[part=board]'].map((part) =>
      player.all(part)[0].getBoundingClientRect(),
    );
    expect(island.width).to.be.above(24);
    expect([island.left >= room.left, island.right <= room.right, island.bottom <= room.bottom]).to.not.include(false);
  });

  it('goes away at the next move, and is not offered under hints="off"', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.choose('Hint');
    await player.tap('BG');
    expect(player.all('.hint')).to.have.length(0);
    player.board.hints = 'off';
    await player.board.hint();
    await drawn();
    expect([player.button('Hint'), player.heard('hint').length]).to.deep.equal([undefined, 1]);
  });

  for (const level of LEVELS.standard) {
    it(`wins a generated ${level} puzzle when followed to the end, and sets no record`, async () => {
      const player = await mount();
      await player.board.newGame({ level, mistakes: 'lives' });
      await player.winByHints();
      expect(player.heard('end')[0]).to.include({ result: 'won', level, mistakeCount: 0 });
      await player.seeResults();
      expect(player.figures).to.include({ Wins: '1', 'Best time': '–' });
    });
  }
});
