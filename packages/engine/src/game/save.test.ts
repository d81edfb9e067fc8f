import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blockerOf } from '../rules/bridges.ts';
import { NONE } from '../rules/graph.ts';
import { countsIn, type Game } from './game.ts';
import { readSave, shrinkSave, writeSave } from './save.ts';
import { playOut, randomPlay } from './testing/random-play.ts';
import { line, SOLUTION, Table, WINNING_TAPS } from './testing/table.ts';
import { act } from './turn.ts';

function reopen(save: unknown, now = 0): Game {
  const read = readSave(JSON.parse(JSON.stringify(save)), now);
  if (!read.ok) throw new Error(read.error.message);
  return read.value;
}

const codeOf = (save: unknown) => {
  const read = readSave(save, 0);
  return read.ok ? 'read' : read.error.code;
};

const sound = writeSave(new Table().tap('AB', 'BG').game, 0);
const withBoard = (board: object) => ({ ...sound, board: { ...sound.board, ...board } });

describe('a save', () => {
  it('changes nothing when it is restored', async () => {
    await fc.assert(
      fc.property(randomPlay, (play) => {
        const { game, now } = playOut(play);
        const save = writeSave(game, now);
        const restored = { ...reopen(save, now), solution: SOLUTION };
        expect(writeSave(restored, now)).toEqual(save);
        for (const kind of ['undo', 'redo', 'settle'] as const) {
          const [original, copy] = [game, restored].map((each) => writeSave(act(each, { kind }, now).game, now));
          expect(copy).toEqual(original);
        }
      }),
    );
  });

  it('shrinks to its result once the game is over, and not before', () => {
    const won = writeSave(new Table().tap(...WINNING_TAPS).game, 0);
    expect(shrinkSave(won).board).toBeUndefined();
    expect(reopen(shrinkSave(won)).result).toBe('won');
    expect(shrinkSave(sound)).toBe(sound);
  });

  it.each([
    ['nothing', null, 'bad-save'],
    ['a later version', { ...sound, format: 'hashi-save/2' }, 'unsupported-version'],
    ['a board past the limits', { ...sound, code: '99999x99999:a' }, 'board-too-large'],
    ['a history past the limits', withBoard({ past: ' 1'.repeat(1_000_001) }), 'history-too-long'],
    ['an unfinished game with no board', { ...sound, board: undefined }, 'bad-save'],
    ['a negative time', { ...sound, elapsed: -1 }, 'bad-save'],
    ['a fourth life', { ...sound, mode: 'lives', mistakes: 3 }, 'bad-save'],
    ['too few lines', withBoard({ lines: '1' }), 'bad-save'],
    ['crossing bridges', withBoard({ lines: SOLUTION.with(line('DE'), 1).join('') }), 'bad-save'],
    ['a history of other lines', withBoard({ past: ' zzz' }), 'bad-save'],
    ['an empty edit', withBoard({ past: ' 1,' }), 'bad-save'],
    ['an unsettled line that is not there', withBoard({ unsettled: [99, 0] }), 'bad-save'],
  ])('is refused with %s', (_, save, code) => {
    expect(codeOf(save)).toBe(code);
  });

  it('gives a legal game or a coded error, however it is damaged', async () => {
    const junk = fc.oneof(
      fc.jsonValue(),
      fc.nat(12),
      fc.stringMatching(/^[0-3]{10}$/),
      fc.stringMatching(/^( [0-4]?[0-9a-z](,[0-3][0-9a-z])?)*$/),
      fc.tuple(fc.nat(12), fc.nat(4)),
    );
    const field = fc.constantFrom(...Object.keys(sound), 'level', 'result', 'firstResult');
    const boardField = fc.constantFrom('lines', 'faults', 'past', 'future', 'unsettled');
    await fc.assert(
      fc.property(randomPlay, fc.oneof(field, boardField, boardField), junk, (play, name, value) => {
        const save = writeSave(playOut(play).game, 0);
        const read = readSave({ ...save, board: { ...save.board, [name]: value }, [name]: value }, 0);
        if (!read.ok) return void expect(read.error.code).toMatch(/^[a-z-]+$/);
        let game: Game = { ...read.value, solution: SOLUTION };
        for (const [, action] of play.moves) {
          game = act(game, action, 0).game;
          const counts = countsIn(game);
          expect(counts.some((count, at) => count > 0 && blockerOf(game.graph, counts, at) !== NONE)).toBe(false);
        }
        expect(codeOf(writeSave(game, 0))).toBe('read');
      }),
    );
  });
});
