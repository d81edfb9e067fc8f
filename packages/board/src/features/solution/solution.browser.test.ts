import { expect } from 'chai';
import { drawn, press } from '../../testing/input.ts';
import { mount, type Player, remount } from '../../testing/player.ts';
import { EIGHT, EIGHT_SOLVED, TALL } from '../../testing/puzzles.ts';

const drawnBridges = (player: Player) => player.all('[part=board] [part~=bridge]').length;

describe('giving up', () => {
  it('asks first, then shows the solution and counts one loss', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.choose('Menu', 'Give up', 'Keep playing');
    expect(player.board.status).to.equal('idle');
    await player.choose('Menu', 'Give up', 'Show the solution');
    expect([player.board.status, drawnBridges(player)]).to.deep.equal(['lost', EIGHT_SOLVED.length]);
    expect(player.heard('end')).to.have.length(1);
    expect(player.heard('end')[0]).to.include({ result: 'lost', gaveUp: true, replay: false });
    const next = await remount(player);
    expect([next.text('#title'), next.figures.Losses]).to.deep.equal(['Given up', '1']);
  });

  it('goes step by step from the reader’s right bridges to the solution, and back', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap('EH', 'DE');
    await player.choose('Menu', 'Give up', 'Show it step by step');
    const first = player.text('[part=hint] p');
    expect([first.includes('needs'), player.all('.island.complete').length]).to.deep.equal([true, 1]);
    await press('n', 'n', 'p', 'p');
    expect(player.text('[part=hint] p')).to.equal(first);
    while (!player.text('[part=hint] p').includes('whole solution')) await press('n');
    await player.choose('Next', 'Next');
    expect(player.text('.count')).to.equal('9/9');
    expect([drawnBridges(player), player.built]).to.deep.equal([EIGHT_SOLVED.length, ['DE', 'EH']]);
  });

  it('is not offered under aids="off"', async () => {
    const player = await mount(`puzzle="${EIGHT}" aids="off"`);
    await player.choose('Menu');
    expect(player.button('Give up')).to.equal(undefined);
  });
});

it('lets the reader hide the clock for good, while the time is still kept', async () => {
  const player = await mount(`puzzle="${EIGHT}"`);
  await player.tap('AB');
  await player.choose('Menu', 'Settings', 'Show the clock');
  const next = await remount(player);
  expect([next.all('[role=timer]'), next.board.elapsed > 0]).to.deep.equal([[], true]);
});

it('leaves a screen reader no words of the last puzzle', async () => {
  const player = await mount(`puzzle="${EIGHT}"`);
  await player.tap('AB');
  player.board.puzzle = TALL;
  await drawn();
  expect(player.text('[role=status]')).to.equal('');
});
