export { generate } from './generate.ts';
export type { GenerateOptions } from './request.ts';
export type { Numbered } from './number/nearest.ts';
export { numberIslands, type NumberOptions, type NumberResult } from './number/number.ts';
export type { NumberingProblem } from './number/obstacle.ts';
export type { CellChange, Edit } from './repair/edit.ts';
export { repair, type RepairOptions } from './repair/repair.ts';
export type { Suggestion } from './repair/suggestion.ts';
