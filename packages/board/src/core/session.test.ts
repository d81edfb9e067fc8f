import {
  act,
  countsIn,
  createGame,
  type Game,
  hasWrongBridge,
  type MistakeMode,
} from '@hashi-kit/engine/internal/game';
import { buildGraph, puzzleOf } from '@hashi-kit/engine/internal/rules';
import * as fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { GENERATED, Records } from './records.ts';
import { Session } from './session.ts';
import { Timers } from './timers.ts';

/** Two 2s above two 1s: small enough that random play often wins or loses it. */
const SMALL = puzzleOf('2.2/.../1.1');
const OTHER = puzzleOf('2.3/.../..1');

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** A browser with empty storage and a clock that moves only when told to. It gives the means to open tabs. */
function browser(mode: MistakeMode = 'unlimited') {
  const stored = new Map<string, string>();
  const time = { now: 0 };
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  });
  vi.spyOn(performance, 'now').mockImplementation(() => time.now);
  const ignore = () => {};
  function openTab() {
    const timers = new Timers({ addController: ignore } as never);
    const session = new Session(timers, new Records(), {
      onTurn: ignore,
      onReady: ignore,
      onUnsound: ignore,
      onNewerSave: ignore,
    });
    session.setMode(mode);
    return session;
  }
  const counted = () => {
    const levels = Object.values(new Records().statistics.levels);
    const total = (field: 'wins' | 'losses') => levels.reduce((sum, level) => sum + level[field], 0);
    return { wins: total('wins'), losses: total('losses') };
  };
  return { time, openTab, counted };
}

const action = fc.oneof(
  { weight: 6, arbitrary: fc.record({ kind: fc.constantFrom('step', 'step', 'mark'), line: fc.nat(3) }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constantFrom('undo', 'redo', 'suppose', 'keep', 'drop', 'hint') }) },
);

it('plays one game, counted once, whichever of two tabs each move is made in', async () => {
  const moves = fc.array(fc.record({ tab: fc.nat(1), wait: fc.constantFrom(0, 1500), isTold: fc.boolean(), action }), {
    size: 'medium',
  });
  await fc.assert(
    fc.property(fc.constantFrom('unlimited', 'lives'), moves, (mode, moves) => {
      const { time, openTab, counted } = browser(mode);
      const tabs = [openTab(), openTab()];
      for (const tab of tabs) tab.openGiven(SMALL);
      const essence = (game: Game) => [game.lines, game.past, game.trials, game.mistakes, game.hints];
      let alone = tabs[0].game!;
      const playAlone = (move: Parameters<typeof act>[1]) => (alone = act(alone, move, time.now).game);

      for (const { tab, wait, isTold, action } of moves) {
        if (alone.result) break;
        tabs[tab].send(action);
        playAlone(action);
        // The other tab may or may not hear of the save before its own next move.
        if (isTold) tabs[1 - tab].send({ kind: 'pause' });
        time.now += wait;
        if (wait) {
          for (const each of [tabs[1 - tab], tabs[tab]]) each.send({ kind: 'settle' });
          playAlone({ kind: 'settle' });
        }
        expect(essence(tabs[tab].game!)).toEqual(essence(alone));
      }
      for (const tab of alone.result ? tabs : []) {
        tab.send({ kind: 'step', line: 0 });
        expect(tab.game!.result).toBe(alone.result);
      }
      for (const tab of alone.result ? tabs : []) tab.replay();
      expect(counted()).toEqual({ wins: Number(alone.result === 'won'), losses: Number(alone.result === 'lost') });
    }),
    { numRuns: 100 },
  );
});

it('leaves a run of taps to the tab that is making it', () => {
  const { openTab } = browser('lives');
  const [here, there] = [openTab(), openTab()];
  for (const tab of [here, there]) tab.openGiven(SMALL);
  for (let tap = 0; tap < 3; tap++) {
    here.send({ kind: 'step', line: 0 });
    there.send({ kind: 'pause' });
  }
  here.send({ kind: 'settle' });
  expect([here.game!.mistakes, hasWrongBridge(here.game!), countsIn(here.game!)]).toEqual([0, false, [0, 0, 0, 0]]);
});

it('does not let a generated puzzle that was given up in one tab be won in another', () => {
  const { openTab, counted } = browser();
  const fresh = (puzzle: typeof SMALL): Game => ({ ...createGame(buildGraph(puzzle), 'unlimited'), level: 'easy' });
  const [older, newer] = [openTab(), openTab()];
  older.openGenerated(fresh(SMALL));
  for (const line of [0, 1]) older.send({ kind: 'step', line });
  newer.abandon(new Records().loadGame(GENERATED));
  newer.openGenerated(fresh(OTHER));
  newer.send({ kind: 'step', line: 0 });

  older.send({ kind: 'step', line: 2 });
  expect([older.code, older.game!.lines, counted()]).toEqual([newer.code, newer.game!.lines, { wins: 0, losses: 1 }]);
});
