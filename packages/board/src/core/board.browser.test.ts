import { expect } from 'chai';
import { registerLanguage } from '../index.ts';
import { drawn, press, until } from '../testing/input.ts';
import { addToPage, mount } from '../testing/player.ts';
import { EIGHT, TALL } from '../testing/puzzles.ts';

describe('the element', () => {
  it('has a property for each attribute, whose missing value is the default', async () => {
    const { board } = await mount(`puzzle="${EIGHT}" mistakes="lives"`);
    expect(board).to.include({
      mistakes: 'lives',
      level: 'easy',
      storage: 'local',
      orientation: 'auto',
      controls: 'full',
    });
    board.removeAttribute('mistakes');
    board.theme = 'dark';
    await drawn();
    expect([board.mistakes, board.getAttribute('theme'), board.hasAttribute('level')]).to.deep.equal([
      'unlimited',
      'dark',
      false,
    ]);
  });

  it('tells the page of each step of a game, in events that bubble out of shadow roots', async () => {
    const holder = addToPage('').attachShadow({ mode: 'open' }).appendChild(document.createElement('div'));
    let ends = 0;
    document.addEventListener('hashi-end', () => ends++, { once: true });
    const player = await mount(`puzzle="${TALL}" mistakes="lives"`, undefined, holder);
    await player.tap('AB', 'AB');
    await player.winByHints();
    const events = player.events.map(({ type, detail: { code, level, name, date, elapsed, ...rest } }) => {
      expect([code, level, name, date, typeof elapsed]).to.deep.equal([TALL, 'easy', null, null, 'number']);
      return { type, ...rest };
    });
    expect(events).to.deep.equal([
      { type: 'ready', mistakeCount: 0 },
      { type: 'start', replay: false, mistakeCount: 0 },
      { type: 'change', mistakeCount: 0, bridge: [0, 0, 0, 2, 1], cause: 'build' },
      { type: 'change', mistakeCount: 0, bridge: [0, 0, 0, 2, 2], cause: 'build' },
      { type: 'mistake', mistakeCount: 1, bridge: [0, 0, 0, 2, 2] },
      { type: 'change', mistakeCount: 1, bridge: [0, 0, 0, 2, 1], cause: 'mistake' },
      { type: 'hint', mistakeCount: 1 },
      { type: 'change', mistakeCount: 1, bridge: [0, 0, 6, 0, 1], cause: 'hint' },
      { type: 'end', replay: false, gaveUp: false, mistakeCount: 1, result: 'won', hints: 1 },
    ]);
    expect(ends).to.equal(1);
  });

  it('is driven by its methods, and shows its status as a custom state', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    const { board } = player;
    await player.tap('AB', 'BC');
    board.restart();
    board.undo();
    board.undo();
    board.redo();
    board.pause();
    board.undo();
    await drawn();
    expect([player.built, board.matches(':state(paused)')]).to.deep.equal([['AB', 'BC'], true]);
    board.resume();
    expect(board.status).to.equal('playing');
    await board.newGame();
    expect([board.code, player.built, board.matches(':state(idle)')]).to.deep.equal([EIGHT, [], true]);
  });

  it('throws nothing when it is asked to act with no puzzle, or out of the page', async () => {
    for (const board of [document.createElement('hashi-board'), (await mount('puzzle="nonsense"')).board]) {
      for (const method of ['undo', 'redo', 'restart', 'pause', 'resume', 'hint'] as const) await board[method]();
      expect([board.save(), board.restore({}), board.code, board.bridges, board.elapsed]).to.deep.equal([
        null,
        false,
        null,
        [],
        0,
      ]);
    }
  });

  it('takes colours and the font from any ancestor, and styles through its parts', async () => {
    const holder = addToPage(
      '<style>hashi-board::part(island complete) { fill: rgb(1, 2, 3); transition: none }</style>',
    );
    holder.style.cssText = '--hashi-bridge: rgb(4, 5, 6); --hashi-font: serif';
    const player = await mount(`puzzle="${EIGHT}"`, undefined, holder);
    await player.tap('DF');
    const style = (selector: string) => getComputedStyle(player.all(selector)[0]);
    expect([style('.complete circle').fill, style('.bridge').stroke, style('.clue').fontFamily]).to.deep.equal([
      'rgb(1, 2, 3)',
      'rgb(4, 5, 6)',
      'serif',
    ]);
  });

  it('follows the page’s dark scheme unless it has a theme of its own', async () => {
    const holder = addToPage('');
    const player = await mount(`puzzle="${EIGHT}"`, undefined, holder);
    const sea = () => getComputedStyle(player.all('.frame')[0]).backgroundColor;
    const light = sea();
    holder.style.colorScheme = 'dark';
    expect(sea()).to.not.equal(light);
    player.board.theme = 'light';
    await drawn();
    expect(sea()).to.equal(light);
  });
});

describe('a guest on a page', () => {
  it('shares no keys, clock or panel with another board', async () => {
    const row = addToPage('');
    row.style.display = 'flex';
    const [first, second] = [
      await mount(`puzzle="${EIGHT}"`, undefined, row),
      await mount(`puzzle="${TALL}"`, undefined, row),
    ];
    await first.tap('AB');
    expect(second.board.elapsed).to.equal(0);
    await second.tap('AB');
    await press('z');
    await second.choose('Menu');
    expect([first.built, second.built, first.board.status]).to.deep.equal([['AB'], [], 'playing']);
  });

  it('keeps its game when it is moved', async () => {
    const player = await mount(`puzzle="${EIGHT}" storage="none"`);
    await player.tap('AB');
    addToPage('').append(player.board);
    await drawn();
    await player.tap('BC');
    expect([player.built, player.board.status, player.heard('ready').length]).to.deep.equal([
      ['AB', 'BC'],
      'playing',
      1,
    ]);
    await until(() => player.text('[role=timer]') !== '0:00');
  });

  it('announces moves, refusals, mistakes, hints and the win', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    const said = () => player.text('[role=status]');
    await player.tap('BG');
    expect(said()).to.equal('Column 3 from row 1 to 5: 1 bridge. The 1 at row 5, column 3: complete.');
    await player.tap('DE');
    expect(said()).to.equal('Blocked by the bridge in column 3 from row 1 to 5.');
    await player.tap('FG');
    await until(() => said() === 'Mistake in row 5 from column 1 to 3. 1 mistake.');
    await player.choose('Hint');
    expect(said()).to.contain('Something is wrong');
    await player.winByHints();
    expect(said()).to.match(/Solved!$/);
  });
});

describe('languages', () => {
  const mistakes = { one: '{count} błąd', few: '{count} błędy', many: '{count} błędów', other: '{count} błędu' };

  it('speaks the nearest lang, with its plural rules, whenever its file arrives', async () => {
    const holder = addToPage('');
    holder.lang = 'pl-PL';
    const player = await mount(`puzzle="${EIGHT}"`, undefined, holder);
    const spoken = () => [player.text('.mistakes'), player.all('.frame')[0].lang];
    expect(spoken()).to.deep.equal(['0 mistakes', 'en']);
    registerLanguage('pl', { 'status.mistakes': mistakes });
    await drawn();
    expect(spoken()).to.deep.equal(['0 błędów', 'pl-PL']);
    player.board.lang = 'en-GB';
    await drawn();
    expect(spoken()).to.deep.equal(['0 mistakes', 'en-GB']);
  });

  it('lets a host override strings for one board, and ignores what is no string', async () => {
    const [player, other] = [await mount(`puzzle="${EIGHT}" lang="not a tag"`), await mount(`puzzle="${EIGHT}"`)];
    player.board.messages = { 'action.undo': '<i>Back</i>', 'action.redo': 7, 'status.mistakes': {} } as object;
    await drawn();
    expect(player.text('[part=controls] button')).to.equal('<i>Back</i>|Redo|Restart|Hint');
    expect(other.text('[part=controls] button')).to.equal('Undo|Redo|Restart|Hint');
  });
});
