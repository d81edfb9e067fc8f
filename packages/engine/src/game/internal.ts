export type { Action, GameEvent } from './action.ts';
export { readClock } from './clock.ts';
export * from './feedback.ts';
export * from './game.ts';
export * from './ledger.ts';
export * from './progress.ts';
export { readSave, type Save, shrinkSave, writeSave } from './save.ts';
export * from './statistics.ts';
export { act } from './turn.ts';
