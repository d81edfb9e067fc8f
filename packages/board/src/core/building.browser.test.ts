import { expect } from 'chai';
import { CAN_RIGHT_CLICK, centreOf, click, drag, drawn, inAnInstant, press, until } from '../testing/input.ts';
import { addToPage, mount, remount } from '../testing/player.ts';
import { EIGHT, TALL } from '../testing/puzzles.ts';

describe('the picture', () => {
  it('shows numbered discs in reading order on a dotted sea, and a double as two parallel lines', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    expect(player.text('[part~=island]')).to.equal('3|3|3|3|3|1|1|1');
    expect(player.all('.dot')[0].getAttribute('d')!.match(/M/g)).to.have.length(5);
    await player.tap('AD', 'AD');
    const [a, b] = player.all('[part~=bridge]').map(centreOf);
    expect(a.y).to.be.closeTo(b.y, 0.1);
    expect(Math.abs(a.x - b.x)).to.be.above(6);
  });

  it('redraws only what a move changes', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap('AB');
    const touched = new Set<Element | null>();
    const observer = new MutationObserver((records) => {
      for (const { target, attributeName } of records) {
        if (attributeName !== 'tabindex') touched.add((target as Element).closest('.island'));
      }
    });
    observer.observe(player.all('[part=board]')[0], { subtree: true, attributes: true, childList: true });
    await player.tap('EH');
    touched.delete(null);
    expect([...touched]).to.have.members([player.island('E'), player.island('H')]);
  });
});

describe('the pointer', () => {
  it('steps a line through 0, 1, 2 and 0 by a drag, a tap on the water, or a tap on each island', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    const gestures = [
      () => drag([centreOf(player.island('A')), player.water('AB')]),
      () => player.tap('AB'),
      () => click(player.island('A')).then(() => click(player.island('B'))),
    ];
    await inAnInstant(async () => {
      for (const gesture of gestures) {
        for (const count of [1, 2, 0]) {
          await gesture();
          expect(player.built).to.deep.equal(Array(count).fill('AB'));
        }
      }
    });
  });

  it('builds just the pairs that are tapped, with a double by A B A B or A B B A', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    for (const letter of 'ABBCCEECADAD') await click(player.island(letter));
    expect([player.built, player.all('.selected')]).to.deep.equal([['AB', 'AD', 'AD', 'BC', 'CE', 'CE'], []]);
  });

  it('keeps the first island under tapping="keep", until the reader’s own switch says otherwise', async () => {
    const player = await mount(`puzzle="${EIGHT}" tapping="keep"`);
    for (const letter of 'ADDBAC') await click(player.island(letter));
    expect([player.built, player.statesOf('C')]).to.deep.equal([['AB', 'AD', 'AD'], ['selected']]);
    await player.choose('Menu', 'Settings', 'Keep the first island');
    const next = await remount(player);
    for (const letter of 'CEEH') await click(next.island(letter));
    expect(next.built).to.deep.equal(['AB', 'AD', 'AD', 'CE', 'EH']);
  });

  it('rings the chosen island even where a hint lights it', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.choose('Hint');
    await click(player.island('A'));
    expect(player.statesOf('A')).to.deep.equal(['hinted', 'selected']);
  });

  it('builds the right line under an ancestor that is turned and scaled', async () => {
    const holder = addToPage('');
    holder.style.cssText = 'width: 400px; margin-left: 100px; transform: rotate(90deg) scale(0.8)';
    const player = await mount(`puzzle="${EIGHT}"`, undefined, holder);
    await drag([centreOf(player.island('A')), centreOf(player.island('D'))]);
    await player.tap('BC');
    expect(player.built).to.deep.equal(['AD', 'BC']);
  });

  it('keeps a drag from an island from whatever holds the board, and passes on one from the water', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    let presses = 0;
    for (const type of ['pointerdown', 'mousedown']) player.board.addEventListener(type, () => presses++);
    await drag([centreOf(player.island('A')), centreOf(player.island('B'))]);
    expect([player.built, presses]).to.deep.equal([['AB'], 0]);
    await drag([player.water('DE'), centreOf(player.island('E'))]);
    expect([player.built, presses]).to.deep.equal([['AB'], 2]);
  });

  it('builds nothing when a drag comes back to its island or leads nowhere', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    const start = centreOf(player.island('D'));
    await drag([start, player.water('DE'), start]);
    await drag([centreOf(player.island('E')), { x: 600, y: start.y }]);
    expect(player.built).to.deep.equal([]);
  });

  it('guides a chosen island to the neighbours it can reach, until a second tap or Escape', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap('BG');
    for (const letGo of [() => click(player.island('D')), () => press('Escape')]) {
      await click(player.island('D'));
      expect(player.statesOf('D')).to.deep.equal(['selected']);
      expect(player.all('[part~=guide]')).to.have.length(2);
      await letGo();
      expect([player.statesOf('D'), player.all('[part~=guide]')]).to.deep.equal([[], []]);
    }
  });

  it('takes a tap where two lines cross for the one with a bridge, else for the nearer', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    const { x, y } = player.water('DE', 0.5);
    await click({ x: x + 2, y: y + 15 });
    await click({ x: x + 15, y: y + 2 });
    expect(player.built).to.deep.equal(['BG', 'BG']);
    await click({ x, y });
    await click({ x: x + 15, y: y + 2 });
    expect(player.built).to.deep.equal(['DE']);
  });

  it('refuses a crossing with a red flash, and counts no mistake', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap('BG');
    let flashed = false;
    const watch = () => (flashed ||= player.all('[part~=guide][part~=refused]').length > 0);
    new MutationObserver(watch).observe(player.board.shadowRoot!, { subtree: true, childList: true });
    await player.tap('DE');
    await until(() => player.all('.refused').length === 0);
    expect([flashed, player.built, player.board.mistakeCount]).to.deep.equal([true, ['BG'], 0]);
  });

  (CAN_RIGHT_CLICK ? it : it.skip)('marks a line as empty by a right click', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    await click(player.water('AB'), 2);
    expect([player.all('.cross').length, player.built]).to.deep.equal([2, []]);
  });

  it('forgets a press when the puzzle is swapped under it', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    player.board.addEventListener('pointerdown', () => (player.board.puzzle = TALL));
    await player.tap('AB');
    expect([player.board.code, player.built]).to.deep.equal([TALL, []]);
  });

  it('takes the click that assistive technology makes for a tap', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    for (const letter of 'AB') player.island(letter).dispatchEvent(new MouseEvent('click', { bubbles: true }));
    await drawn();
    expect(player.built).to.deep.equal(['AB']);
  });

  it('zooms and pans a board too dense for 24 px targets', async () => {
    const player = await mount(`puzzle="40x40:1a1${'z'.repeat(61)}k"`);
    await player.choose('Zoom in', 'Zoom in', 'Zoom in', 'Zoom in');
    expect(player.island('A').getBoundingClientRect().width).to.be.above(24);
    const middle = centreOf(player.all('[part=board]')[0]);
    const before = centreOf(player.island('A'));
    await drag([middle, { x: middle.x + 20, y: middle.y + 10 }, { x: middle.x + 100, y: middle.y + 50 }]);
    expect(centreOf(player.island('A')).x - before.x).to.be.closeTo(100, 2);
    await press('Home');
    await player.tap('AB');
    expect(player.board.status).to.equal('won');
  });
});

describe('the keyboard', () => {
  it('has the board as one tab stop', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    player.button('Menu').focus();
    await press('Tab');
    expect(player.focused).to.equal(player.island('A'));
    await press('ArrowDown', 'Tab');
    expect(player.focused).to.equal(player.button('Undo'));
    await press('Shift+Tab');
    expect(player.focused).to.equal(player.island('D'));
  });

  it('moves with arrows, builds with Shift, and undoes and redoes with Z, without scrolling the page', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    addToPage('<div style="height: 3000px"></div>');
    player.island('A').focus();
    await press('ArrowRight', 'Shift+ArrowDown', 'Shift+ArrowRight', 'Shift+ArrowLeft', 'ArrowDown', ' ', 'PageDown');
    expect(player.built).to.deep.equal(['AB', 'BC', 'BG']);
    await press('z', 'Control+z', 'z');
    expect(player.built).to.deep.equal([]);
    await press('Shift+Z', 'Control+Shift+Z');
    expect([player.built, scrollY]).to.deep.equal([['BC', 'BG'], 0]);
  });

  it('taps pairs with Enter as a finger does', async () => {
    const player = await mount(`puzzle="${EIGHT}"`);
    player.island('A').focus();
    await press('Enter', 'ArrowDown', 'Enter', 'Enter', 'ArrowDown', 'Enter');
    expect([player.built, player.all('.selected')]).to.deep.equal([['AD', 'DF'], []]);
  });

  it('marks a line as empty, and takes the mark away, by X and an arrow', async () => {
    const player = await mount(`puzzle="${EIGHT}" mistakes="lives"`);
    player.island('A').focus();
    await press('x', 'ArrowRight');
    expect(player.all('.cross')).to.have.length(2);
    await press('x', 'ArrowRight');
    expect([player.all('.cross'), player.board.mistakeCount]).to.deep.equal([[], 0]);
    expect(player.heard('change').map(({ cause }) => cause)).to.deep.equal(['mark', 'mark']);
  });

  it('acts only while the focus is in this board', async () => {
    const field = addToPage('<input aria-label="Comment">').firstElementChild as HTMLInputElement;
    const player = await mount(`puzzle="${EIGHT}"`);
    await player.tap('AB');
    await click(field);
    await press('z');
    expect([field.value, player.built]).to.deep.equal(['z', ['AB']]);
  });

  it('follows the picture when the board is turned, and says positions as they are shown', async () => {
    const player = await mount(`puzzle="${TALL}"`, 'width: 800px; height: 400px');
    player.island('A').focus();
    expect(player.island('A').getAttribute('aria-label')).to.equal(
      '2 at row 1, column 7. 0 bridges. Left to 1: 0 bridges. Down to 1: 0 bridges',
    );
    await press('Shift+ArrowLeft');
    expect(player.board.bridges).to.deep.equal([[0, 0, 6, 0, 1]]);
  });
});
