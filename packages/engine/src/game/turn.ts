import { isSolved } from '../rules/check.ts';
import { NONE } from '../rules/graph.ts';
import type { Action, Cause, GameEvent } from './action.ts';
import { runClock } from './clock.ts';
import { breaksRule, islandStates } from './feedback.ts';
import {
  canUndo,
  countIn,
  countsIn,
  type Game,
  isLocked,
  LIVES,
  MARK,
  MOST_TRIALS,
  hasWrongBridge,
  type GameResult,
  SETTLE_MS,
} from './game.ts';
import { type UndoStep, type Edit, changesOf, forgetLine, popChange, pushChange } from './history.ts';

export interface Turn {
  readonly game: Game;
  readonly events: readonly GameEvent[];
}

/** A turn while it is worked out. The game and its lists are copies, so the caller's are never touched. */
type MutableGame = { -readonly [Field in keyof Game]: Game[Field] } & { lines: number[] };
interface OpenTurn {
  readonly game: MutableGame;
  readonly events: GameEvent[];
}

/** Does one action at the time `now`. The caller sends `settle` when `game.unsettled.deadline` comes. */
export function act(before: Game, action: Action, now: number): Turn {
  if (before.result) return { game: before, events: [] };
  const turn: OpenTurn = { game: { ...before, lines: [...before.lines] }, events: [] };
  const { game, events } = turn;
  if (!keepsChangeOpen(game, action, now)) settle(turn);
  if (!game.result) perform(turn, action, now);
  if (!game.result && isSolved(game.graph, countsIn(game))) end(turn, 'won');
  const clock = runClock(game.clock, game.started && !game.paused && !game.result, now);
  // A position that has not changed stays the same list, so that nothing is drawn again.
  const lines = events.some(({ kind }) => kind === 'change') ? game.lines : before.lines;
  return { game: { ...game, clock, lines }, events };
}

function keepsChangeOpen({ unsettled, lines }: Game, action: Action, now: number): boolean {
  if (!unsettled || now >= unsettled.deadline) return false;
  // A run of taps that came back to where it began is no change, so undo goes on to the one before.
  if (action.kind === 'undo') return lines[unsettled.line] !== unsettled.from;
  return action.kind === 'resume' || (action.kind === 'step' && action.line === unsettled.line);
}

function perform(turn: OpenTurn, action: Action, now: number): void {
  const { game } = turn;
  switch (action.kind) {
    case 'step':
      return step(turn, action.line, now);
    case 'mark':
      return move(turn, [action.line], game.lines[action.line] === MARK ? 0 : MARK, 'mark');
    case 'follow':
      return move(turn, [action.line], action.count, 'hint');
    case 'restart': {
      const used = [...game.lines.keys()].filter((line) => game.lines[line] > 0 && !isLocked(game, line));
      return move(turn, used, 0, 'restart');
    }
    case 'undo':
      return undo(turn);
    case 'redo':
      return redo(turn, now);
    case 'suppose':
      return suppose(turn);
    case 'keep':
      return keep(turn);
    case 'drop':
      return drop(turn);
    case 'rewind':
      while (game.trials.length === 0 && hasWrongBridge(game) && canUndo(game)) undo(turn);
      return;
    case 'give-up':
      game.started = true;
      return end(turn, 'lost');
    case 'hint':
      game.hints++;
      turn.events.push({ kind: 'hint' });
      return;
    case 'pause':
    case 'resume':
      game.paused = action.kind === 'pause';
  }
}

/** Sets a line, unless it is locked or a bridge is in the way. Every move goes through here, so every game is legal. */
function put(turn: OpenTurn, line: number, held: number, cause: Cause): boolean {
  const { game, events } = turn;
  const blocker = game.graph.crossings[line].find((other) => countIn(held) && countIn(game.lines[other])) ?? NONE;
  if (isLocked(game, line) || blocker !== NONE) {
    events.push({ kind: 'refusal', line, blocker: isLocked(game, line) ? NONE : blocker });
    return false;
  }
  if (!game.started) events.push({ kind: 'start' });
  game.started = true;
  game.lines[line] = held;
  events.push({ kind: 'change', line, held, cause });
  return true;
}

function step(turn: OpenTurn, line: number, now: number): void {
  const { game } = turn;
  const held = game.lines[line];
  if (!put(turn, line, (countIn(held) + 1) % 3, 'build')) return;
  game.unsettled = { line, from: game.unsettled?.from ?? held, deadline: now + SETTLE_MS };
  game.future = '';
}

/** A change that is complete at once, and never judged. */
function move(turn: OpenTurn, lines: readonly number[], held: number, cause: Cause): void {
  const { game } = turn;
  const change = lines
    .map((line): Edit => [line, game.lines[line], held])
    .filter(([line, from]) => from !== held && put(turn, line, held, cause));
  if (change.length === 0) return;
  game.past = pushChange(game.past, change);
  game.future = '';
}

function undo(turn: OpenTurn): void {
  const { game } = turn;
  if (!canUndo(game)) return;
  let change: UndoStep;
  if (game.unsettled) change = [[game.unsettled.line, game.unsettled.from, game.lines[game.unsettled.line]]];
  else [change, game.past] = popChange(game.past);
  game.unsettled = undefined;
  game.future = pushChange(game.future, change);
  revert(turn, change);
}

function revert(turn: OpenTurn, change: UndoStep): void {
  putAll(
    turn,
    change.map(([line, from]) => [line, from]),
    'undo',
  );
}

/** Lines that lose their bridges go first, since they may be in the way of the others. */
function putAll(turn: OpenTurn, settings: [line: number, held: number][], cause: Cause): void {
  for (const [line, held] of settings.sort((a, b) => countIn(a[1]) - countIn(b[1]))) put(turn, line, held, cause);
}

function redo(turn: OpenTurn, now: number): void {
  const { game } = turn;
  let change: UndoStep;
  [change, game.future] = popChange(game.future);
  putAll(
    turn,
    change.map(([line, , to]) => [line, to]),
    'redo',
  );
  // A mistake that was undone before it settled comes back unsettled, or it would never be judged.
  if (isUnjudgedMistake(game, change))
    game.unsettled = { line: change[0][0], from: change[0][1], deadline: now + SETTLE_MS };
  else game.past = pushChange(game.past, change);
}

/** Only the last change that was made can have escaped judgement, and one that was judged wrong has left its fault. */
function isUnjudgedMistake(game: Game, change: UndoStep): boolean {
  if (change.length !== 1 || game.future !== '' || game.trials.length > 0) return false;
  const [[line, from, to]] = change;
  return countIn(to) > countIn(from) && game.faults[line] !== to && wrongAmong(game, [line]).length > 0;
}

function settle(turn: OpenTurn): void {
  const { game } = turn;
  if (!game.unsettled) return;
  const { line, from } = game.unsettled;
  const held = game.lines[line];
  game.unsettled = undefined;
  if (held === from) return;

  game.past = pushChange(game.past, [[line, from, held]]);
  if (game.trials.length === 0 && held > countIn(from)) judge(turn, [line]);
}

/** Judges lines whose counts were raised by one change. However many are wrong, it is one mistake. */
function judge(turn: OpenTurn, raised: readonly number[]): void {
  const { game } = turn;
  const wrong = wrongAmong(game, raised);
  game.faults = game.faults.map((fault, line) => {
    // With lives a fault locks its line, so it is noted once the line has been put right.
    if (wrong.includes(line) && game.mode !== 'lives') return game.lines[line];
    return fault === game.lines[line] && raised.includes(line) ? 0 : fault;
  });
  if (wrong.length > 0) countMistake(turn, wrong[0], game.lines[wrong[0]]);
}

function wrongAmong(game: Game, raised: readonly number[]): number[] {
  const { graph, mode, solution, lines } = game;
  if (mode === 'lives') return raised.filter((line) => solution && lines[line] > solution[line]);
  const states = islandStates(graph, countsIn(game));
  return raised.filter((line) => breaksRule(graph, states, line));
}

function countMistake(turn: OpenTurn, line: number, held: number): void {
  const { game } = turn;
  game.mistakes++;
  turn.events.push({ kind: 'mistake', line, held });
  if (game.mode !== 'lives') return;
  put(turn, line, game.solution![line], 'mistake');
  game.faults = Object.assign([...game.faults], { [line]: held });
  game.past = forgetLine(game.past, line);
  if (game.mistakes >= LIVES) end(turn, 'lost');
  else if (isSolved(game.graph, countsIn(game))) end(turn, 'won');
}

function suppose({ game, events }: OpenTurn): void {
  if (game.trials.length >= MOST_TRIALS) return;
  game.trials = [...game.trials, { lines: [...game.lines], past: game.past }];
  game.past = game.future = '';
  events.push({ kind: 'suppose' });
}

/** Closes the innermost trial, and gives what it changed as one step. The lines are in the order of play. */
function closeTrial({ game, events }: OpenTurn, kind: 'keep' | 'drop'): UndoStep {
  const trial = game.trials.at(-1)!;
  const touched = changesOf(game.past).flatMap((change) => change.map(([line]) => line));
  const edits = [...new Set([...touched, ...game.lines.keys()])]
    .map((line): Edit => [line, trial.lines[line], game.lines[line]])
    .filter(([, from, to]) => from !== to);
  game.trials = game.trials.slice(0, -1);
  game.past = trial.past;
  game.future = '';
  events.push({ kind });
  return edits;
}

function drop(turn: OpenTurn): void {
  if (turn.game.trials.length > 0) revert(turn, closeTrial(turn, 'drop'));
}

function keep(turn: OpenTurn): void {
  const { game } = turn;
  if (game.trials.length === 0) return;
  const change = closeTrial(turn, 'keep');
  const raised = change.filter(([, from, to]) => countIn(to) > countIn(from)).map(([line]) => line);
  const isJudged = game.trials.length === 0;
  const wrong = isJudged && game.mode === 'lives' ? wrongAmong(game, raised).at(0) : undefined;
  if (wrong === undefined) {
    game.past = pushChange(game.past, change);
    if (isJudged) judge(turn, raised);
    return;
  }
  // The first wrong bridge costs one life, and the trial that rested on it goes.
  const held = game.lines[wrong];
  revert(turn, change);
  countMistake(turn, wrong, held);
}

function end({ game, events }: OpenTurn, result: GameResult): void {
  game.result = result;
  game.trials = [];
  game.unsettled = undefined;
  events.push({ kind: 'end' });
}
