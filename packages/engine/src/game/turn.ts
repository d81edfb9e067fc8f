import { isSolved } from '../rules/check.ts';
import { NONE } from '../rules/graph.ts';
import type { Action, Cause, GameEvent } from './action.ts';
import { runClock } from './clock.ts';
import { breaksRule, islandStates } from './feedback.ts';
import { canUndo, countIn, countsIn, type Game, isLocked, LIVES, MARK, type GameResult, SETTLE_MS } from './game.ts';
import { type UndoStep, type Edit, forgetLine, popChange, pushChange } from './history.ts';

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
      return redo(turn);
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
  if (game.unsettled) {
    put(turn, game.unsettled.line, game.unsettled.from, 'undo');
    game.unsettled = undefined;
    return;
  }
  let change: UndoStep;
  [change, game.past] = popChange(game.past);
  game.future = pushChange(game.future, change);
  for (const [line, from] of change) put(turn, line, from, 'undo');
}

function redo(turn: OpenTurn): void {
  const { game } = turn;
  let change: UndoStep;
  [change, game.future] = popChange(game.future);
  game.past = pushChange(game.past, change);
  for (const [line, , to] of change) put(turn, line, to, 'redo');
}

function settle(turn: OpenTurn): void {
  const { game } = turn;
  if (!game.unsettled) return;
  const { line, from } = game.unsettled;
  const held = game.lines[line];
  game.unsettled = undefined;
  if (held === from) return;

  game.past = pushChange(game.past, [[line, from, held]]);
  if (held <= countIn(from)) return;
  const wrong = isWrong(game, line);
  if (wrong) {
    game.mistakes++;
    turn.events.push({ kind: 'mistake', line, held });
    if (game.mode === 'lives') takeLife(turn, line);
  }
  if (wrong || game.faults[line] === held) game.faults = Object.assign([...game.faults], { [line]: wrong ? held : 0 });
}

function isWrong(game: Game, line: number): boolean {
  const { graph, mode, solution, lines } = game;
  if (mode === 'lives') return !!solution && lines[line] > solution[line];
  return breaksRule(graph, islandStates(graph, countsIn(game)), line);
}

function takeLife(turn: OpenTurn, line: number): void {
  const { game } = turn;
  put(turn, line, game.solution![line], 'mistake');
  game.past = forgetLine(game.past, line);
  if (game.mistakes >= LIVES) end(turn, 'lost');
  else if (isSolved(game.graph, countsIn(game))) end(turn, 'won');
}

function end({ game, events }: OpenTurn, result: GameResult): void {
  game.result = result;
  game.unsettled = undefined;
  events.push({ kind: 'end' });
}
