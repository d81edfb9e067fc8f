import { expect } from 'chai';
import { drawn } from '../testing/input.ts';
import { addToPage, mount } from '../testing/player.ts';
import { AMBIGUOUS, EIGHT, TALL } from '../testing/puzzles.ts';

const COLLECTION = JSON.stringify({ puzzles: [{ rows: ['2.2'] }, { rows: ['1.?.1'], name: 'Open' }] });

const VALUES: Record<string, unknown[]> = {
  puzzle: [EIGHT, EIGHT, TALL, AMBIGUOUS, '', '', null, 'nonsense', '1x1:a', '2x1:11', '3x1:1a2'],
  src: ['', '', `data:,${encodeURIComponent(COLLECTION)}`, 'data:,{}'],
  entry: ['', '', 'Open'],
  mistakes: ['lives', 'unlimited', undefined],
  storage: ['local', 'none'],
  name: ['', 7],
  controls: ['full', 'full', 'none'],
  messages: [undefined, 'text', { title: null }],
};

// A test fails if anything throws, or a promise is rejected, while it runs.
it('survives a seeded run of any calls, attributes, keys, buttons and damaged saves', async () => {
  // The menu's Print would open a dialog that stops the page.
  window.print = () => {};
  let state = 1;
  const pick = <T>(choices: readonly T[]) => choices[(state = (state * 48271) % 0x7fffffff) % choices.length];
  const player = await mount();
  const { board } = player;
  const homes = [addToPage(''), addToPage('')];
  let save: object | null = null;

  const pressKey = () => {
    const key = pick(['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp', 'Enter', 'Escape', 'x', 'z', 'h', '+']);
    const event = new KeyboardEvent('keydown', { key, shiftKey: pick([true, true, false]), bubbles: true });
    pick(player.all('[part=board] [part~=island]'))?.dispatchEvent(event);
  };
  const pressButton = () => pick(player.all('button').filter((button) => !button.closest('[inert]')))?.click();
  const deeds = [
    ...[pressKey, pressKey, pressKey, pressKey, pressKey, pressButton, pressButton, pressButton],
    () => board[pick(['undo', 'redo', 'restart', 'pause', 'resume', 'resume', 'hint', 'hint', 'newGame'] as const)](),
    () => (save = board.save()),
    () =>
      board.restore({ ...save, ...pick([{}, {}, { result: 'won' }, { mode: 'lives' }, { board: 1 }, { code: TALL }]) }),
    () => pick(homes).append(board),
    () => {
      const name = pick(Object.keys(VALUES));
      Object.assign(board, { [name]: pick(VALUES[name]) });
    },
  ];

  const seen = new Set<string>();
  for (let deed = 1; deed <= 800; deed++) {
    const chosen = pick(deeds);
    // A script can act at any moment, but a person only on what has been drawn.
    if (chosen === pressKey || chosen === pressButton) await new Promise((resolve) => setTimeout(resolve));
    void chosen();
    await (deed % 100 === 0 ? drawn() : pick([undefined, board.updateComplete]));
    seen.add(board.status);
  }
  await drawn();
  expect([...seen]).to.include.members(['idle', 'playing', 'paused', 'won', 'error']);
}).timeout(180_000);
