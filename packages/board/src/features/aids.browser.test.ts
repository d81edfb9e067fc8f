import { expect } from 'chai';
import { click, drawn, press, until } from '../testing/input.ts';
import { mount, remount } from '../testing/player.ts';
import { EIGHT } from '../testing/puzzles.ts';

describe('a trial', () => {
  it('is explained once, is drawn apart, costs no life, and is dropped whole', async () => {
    const player = await mount(`puzzle="${EIGHT}" mistakes="lives"`);
    await player.tap('AB');
    await player.choose('Menu', 'Suppose', 'Start a trial');
    await player.tap('FG', 'DE', 'BC');
    expect([player.all('.bridge.trial').length, player.statesOf('F')]).to.deep.equal([3, ['complete', 'isolated']]);
    expect(player.island('F').getAttribute('aria-label')).to.contain('1 bridge, on trial');
    await player.choose('Drop');
    expect([player.built, player.board.mistakeCount]).to.deep.equal([['AB'], 0]);
    await player.choose('Menu', 'Suppose');
    expect([player.all('.panel'), player.text('.on-trial')]).to.deep.equal([[], 'Trial']);
  });

  it('nests, lasts over a reload, and is judged when the outermost is kept', async () => {
    const first = await mount(`puzzle="${EIGHT}"`);
    first.island('A').focus();
    await press('t', 'Shift+ArrowRight', 't');
    await first.tap('FG');
    const player = await remount(first);
    expect(player.text('.on-trial')).to.equal('Trial 2');
    await player.choose('Keep');
    expect([player.text('[role=status]'), player.board.mistakeCount]).to.deep.equal(['Trial kept.', 0]);
    await press('k');
    expect([player.built, player.board.mistakeCount, player.all('.trial')]).to.deep.equal([['AB', 'FG'], 1, []]);
  });

  it('allows no hint and no Check', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap('DE');
    await press('t', 'h', 'c');
    await player.board.hint();
    expect([player.heard('hint'), player.all('.panel')]).to.deep.equal([[], []]);
  });
});

describe('Check', () => {
  it('says that all is right, and counts as one hint however often it is asked', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap('AB');
    await player.choose('Menu', 'Check');
    expect(player.text('h2')).to.equal('Nothing is wrong so far.');
    await press('Escape', 'c');
    expect(player.board.save()!.hints).to.equal(1);
  });

  it('says that something is wrong, but not what, and goes back to the last right position', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap('AB', 'DE', 'BC');
    await press('c');
    expect([player.text('h2'), player.all('.wrong')]).to.deep.equal(['Something is wrong.', []]);
    await player.choose('Go back');
    expect(player.built).to.deep.equal(['AB']);
  });
});

it('offers no hint, Check or trial under aids="off"', async () => {
  const player = await mount(`puzzle="${EIGHT}" aids="off"`);
  await player.tap('DE');
  await press('t', 'h', 'c');
  await player.board.hint();
  expect([player.heard('hint'), player.all('.panel, .on-trial'), player.button('Hint')]).to.deep.equal([
    [],
    [],
    undefined,
  ]);
  await player.choose('Menu');
  expect([player.button('Suppose'), player.button('Check')]).to.deep.equal([undefined, undefined]);
});

describe('groups', () => {
  it('shows and tells what is joined to the chosen island', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap('AB', 'BC', 'DF');
    await click(player.island('A'));
    expect([...'BCDF'].map((letter) => player.statesOf(letter).includes('joined'))).to.deep.equal([
      true,
      true,
      false,
      false,
    ]);
    expect(player.text('[role=status]')).to.equal('Selected. In a group of 3 islands');
  });

  it('gives each a colour and a sign of its own, by a setting that is remembered', async () => {
    const first = await mount(`puzzle="${EIGHT}"`);
    await first.tap('AB', 'DF');
    await first.choose('Menu', 'Settings', 'Colour the groups');
    const player = await remount(first);
    const signs = () => player.all('.group-sign').map((sign) => getComputedStyle(sign).fill);
    const [ab, df] = signs();
    expect([signs().length, ab === df]).to.deep.equal([2, false]);
    await player.tap('CE', 'BC');
    expect([signs(), player.statesOf('E')]).to.deep.equal([[ab, df], player.statesOf('A')]);
  });
});

it('leaves finished and overfilled islands unmarked, by a setting that is remembered', async () => {
  const first = await mount(`puzzle="${EIGHT}"`);
  await first.tap('DF', 'EH', 'EH');
  await first.choose('Menu', 'Settings', 'Mark finished');
  const player = await remount(first);
  expect([player.statesOf('F'), player.statesOf('H'), player.all('.underline')]).to.deep.equal([[], [], []]);
});

it('keeps the zoom, and what is in view, over a reload', async () => {
  const first = await mount(`puzzle="40x40:1a1${'z'.repeat(61)}k"`);
  await first.choose('Zoom in', 'Zoom in', 'Zoom in');
  first.all('[part=board]')[0].scrollTo(70, 30);
  await drawn();
  const before = first.island('A').getBoundingClientRect();
  const player = await remount(first);
  await until(() => player.island('A').getBoundingClientRect().width > 20);
  const after = player.island('A').getBoundingClientRect();
  for (const measure of ['x', 'y', 'width'] as const) expect(after[measure]).to.be.closeTo(before[measure], 1);
});
