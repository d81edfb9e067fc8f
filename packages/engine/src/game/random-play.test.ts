import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { blockerOf } from '../rules/bridges.ts';
import { isSolved } from '../rules/check.ts';
import { NONE } from '../rules/graph.ts';
import { canUndo, countIn, countsIn, isLocked, LIVES, MOST_TRIALS } from './game.ts';
import { playOut, randomPlay } from './testing/random-play.ts';
import { GRAPH, SOLUTION } from './testing/table.ts';

it('keeps every game legal, in both modes', async () => {
  await fc.assert(
    fc.property(randomPlay, (play) => {
      playOut(play, ({ game, events }) => {
        const counts = countsIn(game);
        const hasLives = game.mode === 'lives';
        const faults = counts.filter((count, line) => {
          if (count > 2 || (count > 0 && blockerOf(GRAPH, counts, line) !== NONE)) return true;
          if (isLocked(game, line)) return count !== SOLUTION[line];
          const judged = game.trials.length > 0 ? countIn(game.trials[0].lines[line]) : count;
          return hasLives && judged > SOLUTION[line] && game.unsettled?.line !== line;
        });
        expect(faults).toEqual([]);
        expect(game.mistakes).toBe(events.filter(({ kind }) => kind === 'mistake').length);
        const isLost = hasLives && game.mistakes === LIVES;
        expect(game.result).toBe(isLost ? 'lost' : isSolved(GRAPH, counts) ? 'won' : undefined);
      });
    }),
  );
});

it('leaves only locked lines when everything is undone', async () => {
  await fc.assert(
    fc.property(randomPlay, (play) => {
      const table = playOut(play);
      while (table.game.trials.length > 0) table.do('drop');
      fc.pre(!table.game.result);
      const { mistakes } = table.game;
      while (canUndo(table.game)) table.do('undo');
      expect(table.game.lines).toEqual(SOLUTION.map((count, line) => (isLocked(table.game, line) ? count : 0)));
      expect(table.game.mistakes).toBe(mistakes);
    }),
  );
});

it('leaves no trace of a trial that is dropped, whatever was done in it', async () => {
  await fc.assert(
    fc.property(randomPlay, randomPlay, (before, { moves }) => {
      const table = playOut(before).wait();
      const { lines, faults, past, trials, mistakes, result } = table.game;
      fc.pre(!result && trials.length < MOST_TRIALS);
      table.do('suppose');
      for (const [pause, move] of moves) {
        const isLeaving = ['keep', 'drop'].includes(move.kind) && table.game.trials.length === trials.length + 1;
        if (!isLeaving) table.wait(pause).send(move);
      }
      fc.pre(!table.game.result);
      while (table.game.trials.length > trials.length) table.do('drop');
      expect(table.game).toMatchObject({ lines, faults, past, trials, mistakes, future: '' });
    }),
  );
});
