import { readFileSync } from 'node:fs';
import { countResult, createGame, type Game, NO_STATISTICS, recordAt } from '@hashi-kit/engine/internal/game';
import { writeCode } from '@hashi-kit/engine/internal/own-formats';
import { buildGraph, puzzleOf } from '@hashi-kit/engine/internal/rules';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GENERATED, Records } from '../../core/records.ts';
import { readProgressCode, writeProgressCode } from './code.ts';
import { gatherProgress, takeInProgress } from './stored-progress.ts';

/** With no local storage, each of these keeps its own in memory. */
function browser() {
  const records = new Records();
  records.store.enabled = false;
  const write = records.store.write.bind(records.store);
  records.store.write = (key, value) => (write(key, value), true);
  return records;
}

const gameOf = (puzzle: number): Game => ({
  ...createGame(buildGraph(puzzleOf(`1${'.'.repeat(puzzle + 1)}1`)), 'unlimited'),
  level: 'easy',
  started: true,
});
const codeOf = (game: Game) => writeCode(game.graph.puzzle);
const codeFrom = (records: Records) => writeProgressCode(gatherProgress(records));
const carry = (from: Records, to: Records) => takeInProgress(to, readProgressCode(codeFrom(from))!);

function finish(records: Records, puzzle: number, result: 'won' | 'lost', { hasLedger = true } = {}) {
  const game = gameOf(puzzle);
  if (records.loadGame(codeOf(game))) return false;
  if (hasLedger) records.countGame(game, result, 1000 + puzzle);
  else records.store.write(records.key('statistics'), countResult(records.statistics, 'easy', result, 1000 + puzzle));
  return records.saveGame(codeOf(game), { ...game, result, firstResult: result });
}

it('counts each puzzle once in three browsers, however progress is carried between them', async () => {
  const step = fc.record({
    at: fc.nat(2),
    to: fc.option(fc.nat(2), { freq: 2 }),
    puzzle: fc.nat(9),
    result: fc.constantFrom('won', 'lost'),
    hasLedger: fc.boolean(),
  });
  await fc.assert(
    fc.property(fc.array(step, { size: 'medium', maxLength: 30 }), (steps) => {
      const browsers = [browser(), browser(), browser()];
      const [played, won] = [new Set<number>(), new Set<number>()];
      for (const { at, to, puzzle, result, hasLedger } of steps) {
        if (to !== null) carry(browsers[at], browsers[to]);
        else if (finish(browsers[at], puzzle, result, { hasLedger })) {
          played.add(puzzle);
          if (result === 'won') won.add(puzzle);
        }
      }
      for (const at of [0, 1, 2, 0]) carry(browsers[at], browsers[(at + 1) % 3]);
      for (const records of browsers) {
        const { wins, losses, bestTime } = recordAt(records.statistics, 'easy');
        const fastest = won.size > 0 ? 1000 + Math.min(...won) : undefined;
        expect([wins, losses, bestTime]).toEqual([won.size, played.size - won.size, fastest]);
        expect(gatherProgress(records).given).toHaveLength(played.size);
      }
    }),
    { numRuns: 60 },
  );
});

it('adds up statistics that have no saves behind them, once, and carries the streak on', () => {
  const [here, there] = [browser(), browser()];
  const levels = (wins: number) => ({ easy: { wins, losses: 1, streak: wins, bestStreak: wins } });
  here.store.write(here.key('statistics'), { ...NO_STATISTICS, levels: levels(40) });
  there.store.write(there.key('statistics'), { ...NO_STATISTICS, levels: levels(2) });
  carry(here, there);
  finish(there, 0, 'won');
  for (let round = 0; round < 2; round++) expect([carry(there, here), carry(here, there)]).toEqual([true, true]);
  for (const { statistics } of [here, there]) {
    expect(statistics.levels.easy).toEqual({ wins: 43, losses: 2, streak: 41, bestStreak: 41, bestTime: 1000 });
  }
});

it('keeps the unfinished generated games of both sides, until one is finished on either', () => {
  const [here, there] = [browser(), browser()];
  const generated = (records: Records) => gatherProgress(records).generated.map(codeOf);
  here.saveGame(GENERATED, gameOf(1));
  there.saveGame(GENERATED, gameOf(2));
  carry(there, here);
  expect(generated(here)).toEqual([gameOf(1), gameOf(2)].map(codeOf));
  there.countGame(gameOf(2), 'lost');
  there.saveGame(GENERATED, gameOf(3));
  carry(there, here);
  expect(generated(here)).toEqual([gameOf(1), gameOf(3)].map(codeOf));
});

describe('a code', () => {
  const frozen = readFileSync(new URL('../../../../../tests/fixtures/saves/progress-1.txt', import.meta.url), 'utf8');
  const code = frozen.trim();

  it('of the first format opens whole', () => {
    const records = browser();
    takeInProgress(records, readProgressCode(frozen)!);
    expect(records.statistics).toMatchObject({
      levels: { easy: { wins: 8, bestTime: 41_000 } },
      days: { bestStreak: 6 },
    });
    const { given, generated, days } = gatherProgress(records);
    expect([given.length, generated.length, days['2027-01-26']]).toEqual([2, 2, 6]);
  });

  it.each([
    [
      'wrapped and quoted in a reply',
      `Here it is.\r\n> ${code.replace(/.{60}/g, '$&\r\n> ')}\r\n\r\nSent from my phone.`,
    ],
    ['saved as UTF-16', new TextDecoder().decode(Buffer.from(`\ufeff${code}`, 'utf16le'))],
  ])('is read when %s', (_, text) => {
    expect(writeProgressCode(readProgressCode(text)!)).toBe(writeProgressCode(readProgressCode(code)!));
  });

  it('is refused with any character changed or lost, or when cut short', async () => {
    await fc.assert(
      fc.property(fc.nat(code.length - 1), (at) => {
        const [head, tail] = [code.slice(0, at), code.slice(at + 1)];
        for (const text of [head, head + tail, head + (code[at] === 'a' ? 'b' : 'a') + tail]) {
          expect(readProgressCode(text)).toBeUndefined();
        }
      }),
      { numRuns: 100 },
    );
  });
});
