import { readCode, writeCode } from '../formats/code.ts';
import { isRecord } from '../formats/json.ts';
import { blockerOf } from '../rules/bridges.ts';
import { buildGraph, NONE } from '../rules/graph.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { readClock } from './clock.ts';
import {
  countIn,
  createGame,
  type Game,
  GAME_LEVELS,
  type GameLevel,
  isLocked,
  LIVES,
  type MistakeMode,
  type GameResult,
  MOST_TRIALS,
  SETTLE_MS,
  type Trial,
} from './game.ts';
import { isHistory } from './history.ts';

const FORMAT = 'hashi-save/1';
/** Characters of undo history, enough for some 400,000 moves and more than a browser will store. */
const HISTORY_LIMIT = 2_000_000;

/** A game as plain JSON. Every later release opens it. */
export interface Save {
  readonly format: typeof FORMAT;
  /** The puzzle's code. */
  readonly code: string;
  readonly level?: GameLevel;
  readonly mode: MistakeMode;
  readonly started: boolean;
  /** Milliseconds in play. */
  readonly elapsed: number;
  readonly mistakes: number;
  readonly hints: number;
  readonly result?: GameResult;
  /** How the first play of this puzzle ended. */
  readonly firstResult?: GameResult;
  /** The position and the undo history. A finished game may leave it out. */
  readonly board?: {
    readonly lines: string;
    readonly faults: string;
    readonly past: string;
    readonly future: string;
    /** The open trials, outermost first: the position and the undo history from before each. */
    readonly trials?: readonly { readonly lines: string; readonly past: string }[];
    readonly unsettled?: readonly [line: number, from: number];
  };
}

export function writeSave(game: Game, now: number): Save {
  const { level, mode, started, mistakes, hints, result, firstResult, past, future, trials, unsettled } = game;
  return {
    format: FORMAT,
    code: writeCode(game.graph.puzzle),
    ...(level && { level }),
    mode,
    started,
    elapsed: readClock(game.clock, now),
    mistakes,
    hints,
    ...(result && { result }),
    ...(firstResult && { firstResult }),
    board: {
      lines: game.lines.join(''),
      faults: game.faults.join(''),
      past,
      future,
      ...(trials.length > 0 && { trials: trials.map((trial) => ({ ...trial, lines: trial.lines.join('') })) }),
      ...(unsettled && { unsettled: [unsettled.line, unsettled.from] }),
    },
  };
}

/** A finished game is kept as its result alone. */
export function shrinkSave(save: Save): Save {
  return save.result ? { ...save, board: undefined } : save;
}

/** Checks a save from outside. The game comes back paused and without its solution. */
export function readSave(save: unknown, now: number): Result<Game> {
  if (!isRecord(save) || typeof save.format !== 'string' || typeof save.code !== 'string') return damaged();
  if (save.format !== FORMAT) return fail('unsupported-version', `This release reads "${FORMAT}" and no other save.`);
  const puzzle = readCode(save.code);
  if (!puzzle.ok) return puzzle;

  const { mode, started, elapsed, mistakes, hints, result, firstResult, board } = save;
  if (
    (mode !== 'unlimited' && mode !== 'lives') ||
    typeof started !== 'boolean' ||
    !isTally(elapsed) ||
    !isTally(mistakes) ||
    !isTally(hints) ||
    !isGameResult(result) ||
    !isGameResult(firstResult) ||
    (mode === 'lives' && mistakes > (result ? LIVES : LIVES - 1))
  ) {
    return damaged();
  }
  const level = GAME_LEVELS.find((known) => known === save.level);
  const blank = { ...createGame(buildGraph(puzzle.value), mode), level };
  const game = { ...blank, started, paused: true, clock: { banked: elapsed }, mistakes, hints, result, firstResult };
  return result && board === undefined ? ok(game) : readBoard(game, board, now);
}

function readBoard(blank: Game, board: unknown, now: number): Result<Game> {
  const { graph } = blank;
  const { faults, future, trials = [], unsettled } = isRecord(board) ? board : ({} as Record<string, unknown>);
  if (!Array.isArray(trials) || trials.length > MOST_TRIALS) return damaged();
  const isDigits = (text: unknown, others: RegExp): text is string =>
    typeof text === 'string' && text.length === graph.lineCount && !others.test(text);
  // The board and each trial have a position and an undo history.
  const stages = [...(trials as unknown[]), board].map((stage) => (isRecord(stage) ? stage : {}));
  if (
    [future, ...stages.map(({ past }) => past)].some((text) => typeof text === 'string' && text.length > HISTORY_LIMIT)
  ) {
    return fail('history-too-long', `The undo history is over the limit of ${HISTORY_LIMIT} characters.`);
  }
  if (!isDigits(faults, /[^0-2]/) || !isHistory(future, graph.lineCount)) return damaged();

  const positions: Trial[] = [];
  for (const { lines, past } of stages) {
    if (!isDigits(lines, /[^0-3]/) || !isHistory(past, graph.lineCount)) return damaged();
    const held = Array.from(lines, Number);
    const counts = held.map(countIn);
    if (counts.some((count, line) => count > 0 && blockerOf(graph, counts, line) !== NONE)) return damaged();
    positions.push({ lines: held, past });
  }
  const game = { ...blank, ...positions.pop()!, faults: Array.from(faults, Number), future, trials: positions };
  if (unsettled === undefined) return ok(game);

  const [line, from] = Array.isArray(unsettled) ? (unsettled as unknown[]) : [];
  if (!isTally(line) || !isTally(from) || line >= graph.lineCount || from > 3) return damaged();
  if (game.result || isLocked(game, line) || game.lines[line] > 2) return damaged();
  return ok({ ...game, unsettled: { line, from, deadline: now + SETTLE_MS } });
}

export function isTally(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isGameResult(value: unknown): value is GameResult | undefined {
  return value === undefined || value === 'won' || value === 'lost';
}

function damaged(): Result<never> {
  return fail('bad-save', 'This is not a saved game, or it is damaged.');
}
