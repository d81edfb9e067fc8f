import { describe, expect, it } from 'vitest';
import { canUndo, isLocked } from './game.ts';
import { readSave, writeSave } from './save.ts';
import { line, Table, WINNING_TAPS } from './testing/table.ts';

describe('a trial', () => {
  it('is undone as far as its start, and once kept is one step of undo', () => {
    const table = new Table().tap('AB').do('suppose').tap('BC').do('undo');
    expect(canUndo(table.game)).toBe(false);
    table.tap('AD', 'CE').do('keep').do('undo');
    expect(['AB', 'AD', 'CE'].map((name) => table.count(name))).toEqual([1, 0, 0]);
  });

  it('gives back a bridge that was taken away for one that crosses it', () => {
    for (const ending of [['drop'], ['keep', 'undo']] as const) {
      const table = new Table().tap('BG').do('suppose').tap('BG', 'BG', 'DE');
      for (const kind of ending) table.do(kind);
      expect([table.count('BG'), table.count('DE')]).toEqual([1, 0]);
    }
  });

  it('costs one mistake when it is kept, however many rules it breaks', () => {
    const table = new Table().do('suppose').tap('DF', 'DF', 'EH', 'EH').wait();
    expect(table.game.mistakes).toBe(0);
    expect(table.do('keep').game.mistakes).toBe(1);
  });

  it('with lives, costs one for its first wrong bridge, and is taken off the board', () => {
    const table = new Table('lives').do('suppose').tap('AB', 'GH', 'DE').do('keep');
    expect(['AB', 'GH', 'DE'].map((name) => [table.count(name), isLocked(table.game, line(name))])).toEqual([
      [0, false],
      [0, true],
      [0, false],
    ]);
    expect(table.game.mistakes).toBe(1);
  });

  it('wins at once if it solves the puzzle', () => {
    expect(new Table('lives').do('suppose').tap(...WINNING_TAPS).game).toMatchObject({ result: 'won', trials: [] });
  });

  it('is refused from a save if its bridges cross', () => {
    const save = writeSave(new Table().do('suppose').game, 0);
    const withTrials = (trials: unknown) => readSave({ ...save, board: { ...save.board, trials } }, 0).ok;
    expect(withTrials(save.board!.trials)).toBe(true);
    const crossed = [{ lines: '1'.repeat(save.board!.lines.length), past: '' }];
    expect([crossed, [null], 'text'].map(withTrials)).toEqual([false, false, false]);
  });
});

it('rewinds to the last position with no wrong bridge, and can redo the way back', () => {
  const table = new Table().tap('AB', 'DE', 'BC').do('rewind');
  expect(['AB', 'DE', 'BC'].map((name) => table.count(name))).toEqual([1, 0, 0]);
  expect(table.do('redo').count('DE')).toBe(1);
});
