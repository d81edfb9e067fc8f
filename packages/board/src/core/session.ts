import { writeCode } from '@hashi-kit/engine/formats';
import {
  act,
  type Action,
  countResult,
  createGame,
  type Game,
  type GameEvent,
  type GameLevel,
  type MistakeMode,
  readClock,
  recordAt,
} from '@hashi-kit/engine/internal/game';
import { levelling } from '@hashi-kit/engine/internal/grade';
import { buildGraph, type Graph, type Task } from '@hashi-kit/engine/internal/rules';
import { solving } from '@hashi-kit/engine/internal/solve';
import type { Puzzle } from '@hashi-kit/engine/rules';
import type { Solved, Verdict } from '@hashi-kit/engine/solve';
import { GENERATED, type Records } from './records.ts';
import type { Timers } from './timers.ts';

export interface SessionListener {
  /** The game has changed, perhaps with nothing to tell. */
  onTurn(events: readonly GameEvent[]): void;
  /** A puzzle has been solved and graded. */
  onReady(): void;
  /** Lives were asked for, but there is no one solution to judge by. */
  onNotUnique(): void;
}

/** The game on the board: it owns the settling timer, saves every move and counts the result. */
export class Session {
  game?: Game;
  code?: string;
  /** Missing until the solver is done. */
  verdict?: Verdict;
  /** Settles when the puzzle has been solved and graded, or replaced. */
  analysed?: Promise<void>;
  /** Whether the win just now was the fastest at its level. */
  isRecord = false;

  readonly #timers: Timers;
  readonly #records: Records;
  readonly #listener: SessionListener;
  #slot = GENERATED;
  #mode: MistakeMode = 'unlimited';
  #solutions: readonly number[][] = [];

  constructor(timers: Timers, records: Records, listener: SessionListener) {
    this.#timers = timers;
    this.#records = records;
    this.#listener = listener;
  }

  /** Shows a given puzzle, with its saved progress. */
  openGiven(puzzle: Puzzle): void {
    this.close();
    this.#slot = writeCode(puzzle);
    this.#open(this.#records.loadGame(this.#slot) ?? createGame(buildGraph(puzzle), this.#mode));
  }

  /** Shows a generated game, new or continued, in place of the saved one. */
  openGenerated(game: Game): void {
    this.#slot = GENERATED;
    this.#mode = game.mode;
    this.#open(game);
    this.#save();
  }

  /** Puts another play of the same puzzle in place of this one. */
  replace(game: Game): void {
    const { graph, level, firstResult } = this.game!;
    this.isRecord = false;
    this.game = { ...game, graph, level: level ?? game.level, firstResult: firstResult ?? game.firstResult };
    this.#fitToVerdict();
    this.#save();
  }

  /** Starts the puzzle afresh. Only the first play counts, and giving it up is a loss. */
  replay(): void {
    this.#catchUp();
    this.giveUp(this.game);
    const { graph, started, firstResult } = this.game!;
    this.replace({ ...createGame(graph, this.#mode), firstResult: firstResult ?? (started ? 'lost' : undefined) });
  }

  giveUp(game: Game | undefined): void {
    if (isAtStake(game)) this.#records.count((all) => countResult(all, game.level ?? 'ungraded', 'lost'));
  }

  close(): void {
    this.send({ kind: 'pause' });
    this.#timers.cancel('analysis');
    this.game = this.code = this.verdict = undefined;
  }

  /** The mode for games that have not had their first move. */
  setMode(mode: MistakeMode): void {
    this.#mode = mode;
    if (this.game) this.#fitToVerdict();
  }

  /** Storage has been allowed: a game under way goes into it, and otherwise a saved one comes out. */
  syncWithStorage(): void {
    if (!this.game) return;
    const saved = !this.game.started && this.#slot !== GENERATED && this.#records.loadGame(this.#slot);
    if (saved) this.replace(saved);
    else if (this.game.started) this.#save();
  }

  send(action: Action): void {
    const before = this.game;
    const isPassive = ['settle', 'pause', 'resume'].includes(action.kind);
    if (!before || (before.mode === 'lives' && !before.solution && !isPassive)) return;
    const now = performance.now();
    const { game, events } = act(before, action, now);
    this.game = game;
    if (game.unsettled)
      this.#timers.after('settle', game.unsettled.deadline - now, () => this.send({ kind: 'settle' }));
    else this.#timers.cancel('settle');

    if (game.result && !before.result) this.#finish(now);
    else if (!isPassive) this.#save();
    // Of boards that share a save the last move wins, so a clock that stops must not overwrite it.
    else if (before.clock.since !== undefined && !this.#records.isTaken(this.#slot)) this.#save();
    this.#listener.onTurn(events);
  }

  #open(game: Game): void {
    this.game = game;
    this.code = writeCode(game.graph.puzzle);
    this.verdict = undefined;
    this.isRecord = false;
    this.#fitToVerdict();
    const task = analysing(game.graph, ({ verdict, solutions }) => {
      this.verdict = verdict;
      this.#solutions = solutions;
      this.#fitToVerdict();
      this.#listener.onTurn([]);
    });
    this.analysed = this.#timers.run('analysis', task, (level) => {
      this.game = { ...this.game!, level };
      this.#listener.onReady();
    });
  }

  /** Brings the game into line with the mode asked for and with what the solver has found so far. */
  #fitToVerdict(): void {
    let game = this.game!;
    if (!game.started) game = { ...game, mode: this.#mode };
    const [solution] = this.verdict ? this.#solutions : [];
    // A finished game is stored without its bridges.
    if (solution && game.result === 'won' && !game.lines.some(Boolean)) game = { ...game, lines: solution };
    if (this.verdict === 'unique') game = { ...game, solution };
    const isUnfair = game.mode === 'lives' && this.verdict && !game.solution;
    this.game = isUnfair ? { ...game, mode: 'unlimited' } : game;
    if (isUnfair) this.#listener.onNotUnique();
  }

  #finish(now: number): void {
    this.#catchUp();
    const game = this.game!;
    const { level = 'ungraded', result, firstResult } = game;
    if (!firstResult) {
      const time = result === 'won' && game.hints === 0 ? readClock(game.clock, now) : undefined;
      this.#records.count((all) => {
        this.isRecord = time !== undefined && time < (recordAt(all, level).bestTime ?? Infinity);
        return countResult(all, level, result!, time);
      });
      this.game = { ...game, firstResult: result };
    }
    this.#save();
  }

  /** Learns whether another board has finished this puzzle meanwhile, so that it counts once. */
  #catchUp(): void {
    const theirs = this.#records.isTaken(this.#slot) && this.#records.loadGame(this.#slot);
    if (theirs && theirs.firstResult && writeCode(theirs.graph.puzzle) === this.code) {
      this.game = { ...this.game!, firstResult: theirs.firstResult };
    }
  }

  #save(): void {
    this.#catchUp();
    this.#records.saveGame(this.#slot, this.game!);
  }
}

/** Solves and then grades. The verdict is handed over early, since lives and hints wait for it and not for the level. */
function* analysing(graph: Graph, onSolved: (solved: Solved<number[]>) => void): Task<GameLevel | undefined> {
  const solved = yield* solving(graph);
  onSolved(solved);
  return solved.verdict === 'unique' ? ((yield* levelling(graph, 'standard')) as GameLevel) : undefined;
}

/** Whether leaving this game for another would count as a loss. */
export function isAtStake(game: Game | undefined): game is Game {
  return !!game?.started && !game.result && !game.firstResult;
}
