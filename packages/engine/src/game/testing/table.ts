import { buildGraph, lineBetween } from '../../rules/graph.ts';
import { puzzleOf } from '../../rules/rows.ts';
import type { Action, GameEvent } from '../action.ts';
import { countsIn, createGame, type Game, type MistakeMode, SETTLE_MS } from '../game.ts';
import { act } from '../turn.ts';

/**
 *     A . B . C      3 . 3 . 3
 *     D . . . E      3 . . . 3      BG crosses DE.
 *     F . G . H      1 . 1 . 1
 */
export const GRAPH = buildGraph(puzzleOf('3.3.3/...../3...3/...../1.1.1'));

/** A line by the letters of its islands. */
export function line(name: string) {
  const [a, b] = [...name].map((letter) => 'ABCDEFGH'.indexOf(letter));
  return lineBetween(GRAPH, a, b);
}

export const WINNING_TAPS = ['AB', 'AD', 'AD', 'BC', 'BG', 'CE', 'CE', 'DF', 'EH'];
export const SOLUTION = GRAPH.first.map((_, index) => WINNING_TAPS.filter((name) => line(name) === index).length);

function freshGame(mode: MistakeMode): Game {
  return { ...createGame(GRAPH, mode), solution: SOLUTION };
}

/** A game with a clock that moves only when told to. */
export class Table {
  game: Game;
  now = 0;
  events: GameEvent[] = [];

  constructor(mode: MistakeMode = 'unlimited') {
    this.game = freshGame(mode);
  }

  send(action: Action) {
    const turn = act(this.game, action, this.now);
    this.game = turn.game;
    this.events.push(...turn.events);
    return this;
  }

  do(kind: 'undo' | 'redo' | 'restart' | 'hint' | 'pause' | 'resume' | 'suppose' | 'keep' | 'drop' | 'rewind') {
    return this.send({ kind });
  }

  tap(...names: string[]) {
    for (const name of names) this.send({ kind: 'step', line: line(name) });
    return this;
  }

  mark(name: string) {
    return this.send({ kind: 'mark', line: line(name) });
  }

  /** Lets time pass, and fires the settling timer as the element would. */
  wait(milliseconds = SETTLE_MS) {
    this.now += milliseconds;
    return this.game.unsettled && this.now >= this.game.unsettled.deadline ? this.send({ kind: 'settle' }) : this;
  }

  count(name: string) {
    return countsIn(this.game)[line(name)];
  }
}
