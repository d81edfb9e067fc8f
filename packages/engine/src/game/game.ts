import type { Counts, Graph } from '../rules/graph.ts';
import type { Clock } from './clock.ts';
import type { History } from './history.ts';

export type MistakeMode = 'unlimited' | 'lives';
export type GameResult = 'won' | 'lost';

/** The levels that statistics are kept for. Saves name them, so the list can only grow. */
export const GAME_LEVELS = ['easy', 'normal', 'hard', 'crazy', 'fiendish', 'ungraded'] as const;
export type GameLevel = (typeof GAME_LEVELS)[number];

export const LIVES = 3;
/** How long a change stays open after its last tap, in milliseconds. */
export const SETTLE_MS = 1000;
/** What a line holds, in place of a count, when the player has noted it as empty. */
export const MARK = 3;

/** A run of taps on one line that has not been judged yet. */
export interface Unsettled {
  readonly line: number;
  /** What the line held before the first tap. */
  readonly from: number;
  /** The time at which it settles by itself. */
  readonly deadline: number;
}

/** Trials nest this deep. */
export const MOST_TRIALS = 9;

/** Where the game stood when a trial was opened. The trial has an undo history of its own. */
export interface Trial {
  readonly lines: readonly number[];
  readonly past: History;
}

/** One play of one puzzle. Times are milliseconds on any clock that the caller keeps to. */
export interface Game {
  readonly graph: Graph;
  readonly mode: MistakeMode;
  /** The puzzle's only solution. Lives are judged by it. */
  readonly solution?: Counts;
  /** Missing while it is being found, and if the puzzle is not unique. */
  readonly level?: GameLevel;
  /** By line: 0 to 2 bridges, or MARK. */
  readonly lines: readonly number[];
  /** By line: the count that was judged a mistake, or 0. With lives, such a line is locked. */
  readonly faults: readonly number[];
  readonly unsettled?: Unsettled;
  readonly past: History;
  readonly future: History;
  /** The open trials, outermost first. While there is one, nothing is judged. */
  readonly trials: readonly Trial[];
  readonly clock: Clock;
  readonly started: boolean;
  readonly paused: boolean;
  readonly mistakes: number;
  readonly hints: number;
  readonly result?: GameResult;
  /** How the first play of this puzzle ended. Only that play counts in the statistics. */
  readonly firstResult?: GameResult;
}

export function createGame(graph: Graph, mode: MistakeMode): Game {
  const empty = new Array<number>(graph.lineCount).fill(0);
  return {
    graph,
    mode,
    lines: empty,
    faults: empty,
    past: '',
    future: '',
    trials: [],
    clock: { banked: 0 },
    started: false,
    paused: false,
    mistakes: 0,
    hints: 0,
  };
}

/** The number of bridges on a line that holds this. */
export function countIn(held: number): number {
  return held === MARK ? 0 : held;
}

export function countsIn({ lines }: Game): number[] {
  return lines.map(countIn);
}

export function isLocked({ mode, faults }: Game, line: number): boolean {
  return mode === 'lives' && faults[line] > 0;
}

/** Whether any line has more bridges than the solution. */
export function hasWrongBridge({ lines, solution }: Game): boolean {
  return !!solution && lines.some((held, line) => countIn(held) > solution[line]);
}

/** Whether the game was lost by the player's own choice, and not with the last life. */
export function isGivenUp({ result, mode, mistakes }: Game): boolean {
  return result === 'lost' && (mode !== 'lives' || mistakes < LIVES);
}

export function canUndo({ past, unsettled, lines, result }: Game): boolean {
  return !result && (past !== '' || (!!unsettled && lines[unsettled.line] !== unsettled.from));
}

export function canRedo({ future, result }: Game): boolean {
  return !result && future !== '';
}

export function canRestart(game: Game): boolean {
  return !game.result && game.lines.some((held, line) => held > 0 && !isLocked(game, line));
}
