export { isSolution } from './check.ts';
export { LIMITS } from './limits.ts';
export { type Bridge, type Cell, createPuzzle, type Island, type Line, type Puzzle } from './puzzle.ts';
export type { ErrorCode } from './error-code.ts';
export type { Problem, Result } from './result.ts';
export { writeRows } from './rows.ts';
export type { Symmetry } from './transform.ts';
