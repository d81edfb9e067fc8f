export type { Action, Happening } from './action.ts';
export { readClock } from './clock.ts';
export { breaksRule, islandStates } from './feedback.ts';
export {
  canRedo,
  canRestart,
  canUndo,
  countIn,
  countsIn,
  createGame,
  type Game,
  GAME_LEVELS,
  type GameLevel,
  isLocked,
  LIVES,
  MARK,
  type MistakeMode,
} from './game.ts';
export { readSave, type Save, shrinkSave, writeSave } from './save.ts';
export {
  countDay,
  countResult,
  dayStreak,
  NO_STATISTICS,
  readStatistics,
  recordAt,
  type Statistics,
} from './statistics.ts';
export { act } from './turn.ts';
