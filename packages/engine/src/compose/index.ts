export { generate } from './generate.ts';
export type { GenerateOptions, ScoreRange, Style } from './options.ts';
export type { Numbered } from './number/nearest.ts';
export { numberIslands, type NumberOptions, type NumberResult } from './number/number.ts';
export type { NumberingProblem } from './number/obstacle.ts';
export type { CellChange, Edit } from './repair/edit.ts';
export { repair, type RepairOptions } from './repair/repair.ts';
export type { Suggestion } from './repair/suggestion.ts';
