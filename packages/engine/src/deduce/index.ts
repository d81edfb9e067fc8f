export { type ClassicLevel, type Ladder, type Level, LEVELS, type StandardLevel } from './ladder.ts';
export type { Contradiction, LineBounds, Step, Technique } from './step.ts';
