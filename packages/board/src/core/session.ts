import { writeCode } from '@hashi-kit/engine/internal/own-formats';
import {
  act,
  type Action,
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
import type { Problem, Puzzle } from '@hashi-kit/engine/rules';
import type { Solved, Verdict } from '@hashi-kit/engine/solve';
import { GENERATED, type Records } from './records.ts';
import type { Timers } from './timers.ts';

export interface SessionListener {
  /** The game has changed, perhaps with nothing to tell. */
  onTurn(events: readonly GameEvent[]): void;
  /** A puzzle has been solved and graded. */
  onReady(): void;
  /** The puzzle has no solution, or lives were asked for and there is no one solution to judge by. */
  onUnsound(problem: Problem): void;
  /** Progress made in another tab, or on another board, has taken the place of the game. */
  onNewerSave(): void;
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
  /** Whether the last move was made in a puzzle that had been finished before. */
  isReplay = false;

  readonly #timers: Timers;
  readonly #records: Records;
  readonly #listener: SessionListener;
  #slot = GENERATED;
  #mode: MistakeMode = 'unlimited';
  #solutions: readonly number[][] = [];
  /** The save that the game on this board continues. Undefined if it must be read again before a move. */
  #version?: string | null;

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
    const { graph, level, firstResult = this.#savedGame()?.firstResult } = this.game!;
    this.isRecord = false;
    this.game = { ...game, graph, level: level ?? game.level, firstResult: firstResult ?? game.firstResult };
    this.#fitToVerdict();
    this.#save();
  }

  /** Starts the puzzle afresh. Only the first play counts, and giving it up is a loss. */
  replay(): void {
    const saved = this.#records.loadGame(this.#slot);
    if (saved && !this.#savedGame()) {
      // Another tab has put a newer puzzle in the slot that generated ones share, and has counted this one.
      this.#slot = this.code!;
      this.game = { ...this.game!, firstResult: this.game!.firstResult ?? 'lost' };
    } else this.#loadNewerSave(true);
    this.abandon(this.game);
    const { graph, started, firstResult } = this.game!;
    this.replace({ ...createGame(graph, this.#mode), firstResult: firstResult ?? (started ? 'lost' : undefined) });
  }

  /** Counts a game that is left for another as a loss. */
  abandon(game: Game | undefined): void {
    if (isAtStake(game)) this.#records.countGame(game, 'lost');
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
    const isPassive = ['settle', 'pause', 'resume'].includes(action.kind);
    const { code } = this;
    this.#loadNewerSave(!isPassive);
    const before = this.game;
    // A move that was meant for one puzzle is not made on another.
    if (code !== this.code && !isPassive) return;
    if (!before || (before.mode === 'lives' && !before.solution && !isPassive)) return;
    const now = performance.now();
    const { game, events } = act(before, action, now);
    this.game = game;
    this.isReplay = !!before.firstResult;
    if (game.unsettled)
      this.#timers.after('settle', game.unsettled.deadline - now, () => this.send({ kind: 'settle' }));
    else this.#timers.cancel('settle');

    const hasStopped = before.clock.since !== undefined && game.clock.since === undefined;
    if (game.result && !before.result) this.#finish(now);
    else if (
      this.#version !== undefined &&
      !before.result &&
      (!isPassive || hasStopped || game.unsettled !== before.unsettled)
    )
      this.#save();
    // The clock is looked at every second, which is no reason to draw the board again.
    if (!isPassive || events.length > 0 || game.clock !== before.clock || game.unsettled !== before.unsettled) {
      this.#listener.onTurn(events);
    }
  }

  #open(game: Game): void {
    this.game = game;
    this.#version = this.#records.versionOf(this.#slot);
    this.code = writeCode(game.graph.puzzle);
    this.verdict = undefined;
    this.isRecord = false;
    this.#fitToVerdict();
    const task = analysing(game.graph, ({ verdict, solutions }) => {
      this.verdict = verdict;
      this.#solutions = solutions;
      if (verdict === 'none') this.#listener.onUnsound({ code: 'no-solution', message: 'The puzzle has no solution.' });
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
    if (isUnfair)
      this.#listener.onUnsound({ code: 'not-unique', message: 'Lives need a puzzle with exactly one solution.' });
  }

  #finish(now: number): void {
    const game = this.game!;
    const { level = 'ungraded', result, firstResult } = game;
    if (!firstResult) {
      const time = result === 'won' && game.hints === 0 ? readClock(game.clock, now) : undefined;
      this.isRecord = time !== undefined && time < (recordAt(this.#records.statistics, level).bestTime ?? Infinity);
      this.#records.countGame(game, result!, time);
      this.game = { ...game, firstResult: result };
    }
    this.#save();
  }

  /** Continues from what another board has saved since this one last did, so that neither loses the other's moves. */
  #loadNewerSave(isForMove: boolean): void {
    const { game: ours } = this;
    if (!ours || this.#version === this.#records.versionOf(this.#slot)) return;
    const saved = this.#records.loadGame(this.#slot);
    this.#version = this.#records.versionOf(this.#slot);
    const isSamePuzzle = saved && writeCode(saved.graph.puzzle) === this.code;
    if (!saved || (ours.result && !isSamePuzzle)) return;

    // A run of taps that is still open there is theirs to settle, unless the player has come over here.
    const isTheirs = saved.unsettled && !isForMove;
    const theirs = { ...saved, paused: ours.paused, unsettled: isTheirs ? undefined : saved.unsettled };
    const isNews = !isSamePuzzle || theirs.result !== ours.result || theirs.lines.join() !== ours.lines.join();
    if (this.#slot === GENERATED) this.#mode = theirs.mode;
    if (isSamePuzzle) {
      const { graph, level = theirs.level, lines } = ours;
      // The other board may have stood still while the player thought here.
      const thought = theirs.started && !theirs.result && !ours.result ? readClock(ours.clock, performance.now()) : 0;
      const clock = { banked: Math.max(theirs.clock.banked, thought) };
      this.game = { ...theirs, graph, level, clock, lines: isNews ? theirs.lines : lines };
      this.#fitToVerdict();
    } else this.#open(theirs);
    if (isTheirs) this.#version = undefined;
    if (isNews) this.#listener.onNewerSave();
  }

  /** What is saved of the puzzle on the board. */
  #savedGame(): Game | undefined {
    const saved = this.#records.loadGame(this.#slot);
    return saved && writeCode(saved.graph.puzzle) === this.code ? saved : undefined;
  }

  #save(): void {
    this.#records.saveGame(this.#slot, this.game!);
    this.#version = this.#records.versionOf(this.#slot);
  }
}

/** Solves and then grades. The verdict is handed over early, since lives and hints wait for it and not for the level. */
export function* analysing(graph: Graph, onSolved: (solved: Solved<number[]>) => void): Task<GameLevel | undefined> {
  const solved = yield* solving(graph);
  onSolved(solved);
  return solved.verdict === 'unique' ? ((yield* levelling(graph, 'standard')) as GameLevel) : undefined;
}

/** Whether leaving this game for another would count as a loss. */
export function isAtStake(game: Game | undefined): game is Game {
  return !!game?.started && !game.result && !game.firstResult;
}
