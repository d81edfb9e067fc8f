import { isSolved } from '../rules/check.ts';
import { NONE } from '../rules/graph.ts';
import type { Action, Cause, Happening } from './action.ts';
import { runClock } from './clock.ts';
import { breaksRule, islandStates } from './feedback.ts';
import { canUndo, countIn, countsIn, type Game, isLocked, LIVES, MARK, type Outcome, SETTLE_MS } from './game.ts';
import { type Change, type Edit, forgetLine, popChange, pushChange } from './history.ts';

export interface Turn {
  readonly game: Game;
  readonly happenings: readonly Happening[];
}

/** A turn while it is worked out. The game and its lists are copies, so the caller's are never touched. */
type Draft = { -readonly [Field in keyof Game]: Game[Field] } & { lines: number[] };
interface Work {
  readonly game: Draft;
  readonly happenings: Happening[];
}

/** Does one action at the time `now`. The caller sends `settle` when `game.unsettled.deadline` comes. */
export function act(before: Game, action: Action, now: number): Turn {
  if (before.result) return { game: before, happenings: [] };
  const work: Work = { game: { ...before, lines: [...before.lines] }, happenings: [] };
  const { game, happenings } = work;
  if (!keepsChangeOpen(game, action, now)) settle(work);
  if (!game.result) perform(work, action, now);
  if (!game.result && isSolved(game.graph, countsIn(game))) end(work, 'won');
  const clock = runClock(game.clock, game.started && !game.paused && !game.result, now);
  // A position that has not changed stays the same list, so that nothing is drawn again.
  const lines = happenings.some(({ kind }) => kind === 'change') ? game.lines : before.lines;
  return { game: { ...game, clock, lines }, happenings };
}

function keepsChangeOpen({ unsettled, lines }: Game, action: Action, now: number): boolean {
  if (!unsettled || now >= unsettled.deadline) return false;
  // A run of taps that came back to where it began is no change, so undo goes on to the one before.
  if (action.kind === 'undo') return lines[unsettled.line] !== unsettled.from;
  return action.kind === 'resume' || (action.kind === 'step' && action.line === unsettled.line);
}

function perform(work: Work, action: Action, now: number): void {
  const { game } = work;
  switch (action.kind) {
    case 'step':
      return step(work, action.line, now);
    case 'mark':
      return move(work, [action.line], game.lines[action.line] === MARK ? 0 : MARK, 'mark');
    case 'follow':
      return move(work, [action.line], action.count, 'hint');
    case 'restart': {
      const used = [...game.lines.keys()].filter((line) => game.lines[line] > 0 && !isLocked(game, line));
      return move(work, used, 0, 'restart');
    }
    case 'undo':
      return undo(work);
    case 'redo':
      return redo(work);
    case 'hint':
      game.hints++;
      work.happenings.push({ kind: 'hint' });
      return;
    case 'pause':
    case 'resume':
      game.paused = action.kind === 'pause';
  }
}

/** Sets a line, unless it is locked or a bridge is in the way. Every move goes through here, so every game is legal. */
function put(work: Work, line: number, held: number, cause: Cause): boolean {
  const { game, happenings } = work;
  const blocker = game.graph.crossings[line].find((other) => countIn(held) && countIn(game.lines[other])) ?? NONE;
  if (isLocked(game, line) || blocker !== NONE) {
    happenings.push({ kind: 'refusal', line, blocker: isLocked(game, line) ? NONE : blocker });
    return false;
  }
  if (!game.started) happenings.push({ kind: 'start' });
  game.started = true;
  game.lines[line] = held;
  happenings.push({ kind: 'change', line, held, cause });
  return true;
}

function step(work: Work, line: number, now: number): void {
  const { game } = work;
  const held = game.lines[line];
  if (!put(work, line, (countIn(held) + 1) % 3, 'build')) return;
  game.unsettled = { line, from: game.unsettled?.from ?? held, deadline: now + SETTLE_MS };
  game.future = '';
}

/** A change that is complete at once, and never judged. */
function move(work: Work, lines: readonly number[], held: number, cause: Cause): void {
  const { game } = work;
  const change = lines
    .map((line): Edit => [line, game.lines[line], held])
    .filter(([line, from]) => from !== held && put(work, line, held, cause));
  if (change.length === 0) return;
  game.past = pushChange(game.past, change);
  game.future = '';
}

function undo(work: Work): void {
  const { game } = work;
  if (!canUndo(game)) return;
  if (game.unsettled) {
    put(work, game.unsettled.line, game.unsettled.from, 'undo');
    game.unsettled = undefined;
    return;
  }
  let change: Change;
  [change, game.past] = popChange(game.past);
  game.future = pushChange(game.future, change);
  for (const [line, from] of change) put(work, line, from, 'undo');
}

function redo(work: Work): void {
  const { game } = work;
  let change: Change;
  [change, game.future] = popChange(game.future);
  game.past = pushChange(game.past, change);
  for (const [line, , to] of change) put(work, line, to, 'redo');
}

function settle(work: Work): void {
  const { game } = work;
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
    work.happenings.push({ kind: 'mistake', line, held });
    if (game.mode === 'lives') takeLife(work, line);
  }
  if (wrong || game.faults[line] === held) game.faults = game.faults.with(line, wrong ? held : 0);
}

function isWrong(game: Game, line: number): boolean {
  const { graph, mode, solution, lines } = game;
  if (mode === 'lives') return !!solution && lines[line] > solution[line];
  return breaksRule(graph, islandStates(graph, countsIn(game)), line);
}

function takeLife(work: Work, line: number): void {
  const { game } = work;
  put(work, line, game.solution![line], 'mistake');
  game.past = forgetLine(game.past, line);
  if (game.mistakes >= LIVES) end(work, 'lost');
  else if (isSolved(game.graph, countsIn(game))) end(work, 'won');
}

function end({ game, happenings }: Work, result: Outcome): void {
  game.result = result;
  game.unsettled = undefined;
  happenings.push({ kind: 'end' });
}
