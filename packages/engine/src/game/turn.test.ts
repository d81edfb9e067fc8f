import { describe, expect, it } from 'vitest';
import { NONE } from '../rules/graph.ts';
import { readClock } from './clock.ts';
import { islandStates } from './feedback.ts';
import { canRedo, canRestart, canUndo, countsIn, isGivenUp, isLocked, MARK } from './game.ts';
import { GRAPH, line, Table, WINNING_TAPS } from './testing/table.ts';

describe('building', () => {
  it('steps a line through 0, 1, 2 and 0', () => {
    const table = new Table();
    expect([1, 2, 3].map(() => table.tap('AB').count('AB'))).toEqual([1, 2, 0]);
  });

  it('refuses a bridge that would cross another, and counts no mistake', () => {
    const table = new Table().tap('BG', 'DE').wait();
    expect(table.events.at(-1)).toEqual({ kind: 'refusal', line: line('DE'), blocker: line('BG') });
    expect([table.count('DE'), table.game.mistakes]).toEqual([0, 0]);
  });

  it('keeps marks as notes that are never checked and block nothing', () => {
    const table = new Table('lives').mark('AB').mark('DE').tap('BG').wait();
    expect([table.game.lines[line('AB')], table.count('BG'), table.game.mistakes]).toEqual([MARK, 1, 0]);
    expect(table.mark('DE').game.lines[line('DE')]).toBe(0);
    expect(table.tap('AB').wait().count('AB')).toBe(1);
    expect(table.do('undo').game.lines[line('AB')]).toBe(MARK);
  });

  it('tells complete, overfilled and cut-off islands apart', () => {
    const { game } = new Table().tap('FG', 'EH', 'EH', 'AD', 'AD', 'AB');
    const states = ['complete', 'open', 'open', 'open', 'open', 'isolated', 'isolated', 'over'];
    expect(islandStates(GRAPH, countsIn(game))).toEqual(states);
  });
});

describe('settling', () => {
  it('judges a change a second after its last tap', () => {
    const table = new Table().tap('DF').wait(900).tap('DF').wait(999);
    expect(table.game.mistakes).toBe(0);
    expect(table.wait(1).game.mistakes).toBe(1);
  });

  it.each(['hint', 'restart', 'pause', 'redo'] as const)('settles before a %s', (kind) => {
    expect(new Table().tap('FG').do(kind).game.mistakes).toBe(1);
  });

  it('settles before another line is tested for crossing', () => {
    const table = new Table('lives').tap('DE', 'BG');
    expect([table.count('DE'), table.count('BG'), table.game.mistakes]).toEqual([0, 1, 1]);
  });

  it('settles an overdue change even if the timer has not fired', () => {
    const table = new Table().tap('FG');
    table.now += 5000;
    expect(table.do('undo').game.mistakes).toBe(1);
  });

  it('takes an unsettled change back unjudged on undo, and returns it on redo', () => {
    const table = new Table('lives').tap('AB', 'AD', 'AD').do('undo').do('undo').wait();
    expect([table.game.lines.some(Boolean), canRedo(table.game)]).toEqual([false, true]);
    table.do('redo').do('redo').wait();
    expect([table.count('AB'), table.count('AD'), table.game.mistakes, canRedo(table.game)]).toEqual([1, 2, 0, false]);
  });

  it.each(['lives', 'unlimited'] as const)('judges a mistake once it is redone and left to settle, with %s', (mode) => {
    const table = new Table(mode).tap('FG').do('undo').wait().do('redo').do('undo').wait();
    expect(table.game.mistakes).toBe(0);
    expect([table.do('redo').count('FG'), table.wait().game.mistakes]).toEqual([1, 1]);
    expect(table.do('undo').do('redo').wait().game.mistakes).toBe(1);
  });

  it('charges nothing for cycling through 2 back to 0, or for clearing a line', () => {
    const table = new Table('lives').tap('FG', 'FG', 'FG').wait();
    expect(canUndo(table.game)).toBe(false);
    table.tap('AB').wait().tap('AB', 'AB').wait();
    expect([table.count('AB'), table.game.mistakes]).toEqual([0, 0]);
  });

  it('does not judge a change that lowered the count', () => {
    const table = new Table().tap('FG', 'FG').wait().tap('FG', 'FG').wait();
    expect([table.count('FG'), table.game.mistakes]).toEqual([1, 1]);
  });

  it('wins at once with the winning bridge, and takes no more moves', () => {
    const table = new Table().tap(...WINNING_TAPS);
    expect([table.game.result, table.events.at(-1)]).toEqual(['won', { kind: 'end' }]);
    expect(table.tap('EH').do('undo').count('EH')).toBe(1);
  });
});

describe('unlimited mistakes', () => {
  it('counts overfilling an island and sealing a group', () => {
    const { game } = new Table().tap('FG', 'EH', 'EH').wait();
    expect([game.mistakes, game.faults[line('FG')], game.faults[line('EH')]]).toEqual([2, 1, 2]);
    expect(isLocked(game, line('FG'))).toBe(false);
  });

  it('lets a wrong bridge that breaks no rule pass', () => {
    expect(new Table().tap('DE').wait().game.mistakes).toBe(0);
  });
});

describe('three lives', () => {
  it('sets a wrong line to its true count and locks it', () => {
    const table = new Table('lives').tap('AB', 'AB', 'DE').wait();
    expect([table.count('AB'), table.count('DE'), table.game.mistakes]).toEqual([1, 0, 2]);
    expect(table.tap('AB').events.at(-1)).toEqual({ kind: 'refusal', line: line('AB'), blocker: NONE });
    expect(table.mark('DE').game.lines[line('DE')]).toBe(0);
  });

  it('takes no life for one bridge on a double line', () => {
    expect(new Table('lives').tap('AD').wait().game.mistakes).toBe(0);
  });

  it('loses at the third mistake, and drops the move that settled it', () => {
    const table = new Table('lives').tap('DE', 'FG', 'GH', 'AB');
    expect([table.game.result, table.count('AB')]).toEqual(['lost', 0]);
  });

  it('wins when a corrected line completes the puzzle', () => {
    const table = new Table('lives').tap(...WINNING_TAPS.slice(1, -1));
    table.game = { ...table.game, lines: table.game.lines.with(line('EH'), 1).with(line('AB'), 2) };
    table.game = { ...table.game, unsettled: { line: line('AB'), from: 0, deadline: 0 } };
    expect(table.wait().game).toMatchObject({ result: 'won', mistakes: 1 });
  });
});

describe('undo, redo and restart', () => {
  it('takes back one change at a time, to the start, and redoes them', () => {
    const table = new Table().tap('AD', 'AD', 'AB').wait();
    expect([table.do('undo').count('AB'), table.count('AD')]).toEqual([0, 2]);
    expect([table.do('undo').count('AD'), canUndo(table.game)]).toEqual([0, false]);
    expect([table.do('redo').do('redo').count('AB'), table.count('AD')]).toEqual([1, 2]);
  });

  it('goes past a run of taps that changed nothing', () => {
    expect(new Table().tap('AB', 'BC', 'BC', 'BC').do('undo').count('AB')).toBe(0);
  });

  it('neither adds nor refunds a mistake', () => {
    const table = new Table().tap('FG').wait();
    expect([table.do('undo').game.mistakes, table.do('redo').wait().game.mistakes]).toEqual([1, 1]);
  });

  it('leaves locked lines alone, and spends no undo on them', () => {
    const table = new Table('lives').tap('BC', 'AB').wait().tap('AB').wait().do('undo');
    expect([table.count('AB'), table.count('BC'), canUndo(table.game)]).toEqual([1, 0, false]);
  });

  it('restarts in one step that can be undone, keeping locks, mistakes and the clock', () => {
    const table = new Table('lives').tap('AB', 'AB', 'BC').mark('DE').wait(5000).do('restart');
    expect(table.game.lines).toEqual(GRAPH.first.map((_, index) => Number(index === line('AB'))));
    expect([table.game.mistakes, readClock(table.game.clock, 5000), canRestart(table.game)]).toEqual([1, 5000, false]);
    expect([table.do('undo').count('BC'), table.game.lines[line('DE')]]).toEqual([1, MARK]);
  });

  it('holds 10,000 moves in a few characters each, and undoes them all', () => {
    const table = new Table();
    for (let move = 0; move < 10_000; move++) table.tap(['AB', 'CE', 'AD'][move % 3]);
    expect(table.wait().game.past.length).toBeLessThanOrEqual(30_000);
    for (let move = 0; move < 10_000; move++) table.do('undo');
    expect([table.game.lines.some(Boolean), canUndo(table.game)]).toEqual([false, false]);
  });
});

it('tells giving up, even before a move or inside a trial, from losing the last life', () => {
  const games = [new Table(), new Table('lives').tap('DE').do('suppose')].map(
    (table) => table.send({ kind: 'give-up' }).game,
  );
  for (const game of games) expect([game.result, game.trials, isGivenUp(game)]).toEqual(['lost', [], true]);
  expect(isGivenUp(new Table('lives').tap('DE', 'FG', 'GH').wait().game)).toBe(false);
});

describe('the clock', () => {
  it('starts with the first move and runs only in play', () => {
    const table = new Table().wait(7000).do('hint').wait(1000).tap('AB').wait(2000).do('pause').wait(60_000);
    expect(readClock(table.game.clock, table.now)).toBe(2000);
    table.do('resume').wait(500);
    table.tap(...WINNING_TAPS.slice(1)).wait(9000);
    expect(readClock(table.game.clock, table.now)).toBe(2500);
  });
});
