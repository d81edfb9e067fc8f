import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { canUndo, type Game } from './game.ts';
import { EMPTY_LEDGER, fingerprint } from './ledger.ts';
import { mergeProgress, type Progress, readProgress, writeProgress } from './progress.ts';
import { NO_STATISTICS } from './statistics.ts';
import { playOut, randomPlay } from './testing/random-play.ts';
import { Table } from './testing/table.ts';

const holding = (...given: Game[]): Progress => ({
  name: '',
  statistics: NO_STATISTICS,
  ledger: EMPTY_LEDGER,
  days: {},
  given,
  generated: [],
});

it('has the published FNV-1a values as its fingerprints, since stored ledgers depend on them', () => {
  expect(['', 'a', 'foobar'].map(fingerprint)).toEqual(['cbf29ce484222325', 'af63dc4c8601ec8c', '85944171f73967e8']);
});

it('goes on from the longer of two unfinished plays, and leads back to the other by undo', () => {
  const [short, long] = [new Table().tap('AB', 'DE').wait(), new Table().tap('BG').wait(9000)];
  const table = new Table();
  [table.game] = mergeProgress(holding(short.do('pause').game), holding(long.do('pause').game)).given;
  const positions = [table.game.lines];
  while (canUndo(table.game)) positions.push(table.do('undo').game.lines);
  expect([positions[0], positions[2], positions.length]).toEqual([long.game.lines, short.game.lines, 5]);
});

it('merges any two plays into a save that opens, and that meeting either again does not change', async () => {
  await fc.assert(
    fc.property(fc.tuple(randomPlay, randomPlay), (plays) => {
      const [ours, theirs] = plays.map((play) => {
        const { game } = playOut(play).wait().do('pause');
        return holding({ ...game, firstResult: game.result });
      });
      const merged = mergeProgress(ours, theirs);
      expect(readProgress(JSON.parse(JSON.stringify(writeProgress(merged)))).ok).toBe(true);
      for (const again of [ours, theirs, merged]) {
        expect(writeProgress(mergeProgress(merged, again))).toEqual(writeProgress(merged));
      }
    }),
    { numRuns: 100 },
  );
});
