export {
  type CellChange,
  type Edit,
  generate,
  type GenerateOptions,
  type Numbered,
  type NumberingProblem,
  numberIslands,
  type NumberOptions,
  type NumberResult,
  repair,
  type RepairOptions,
  type Suggestion,
} from './compose/index.ts';
export {
  type ClassicLevel,
  type Contradiction,
  type Ladder,
  type Level,
  LEVELS,
  type LineBounds,
  type StandardLevel,
  type Step,
  type Technique,
} from './deduce/index.ts';
export {
  type Collection,
  type Entry,
  type Format,
  readCode,
  readCollection,
  type Reading,
  type ReadOptions,
  readPuzzleFile,
  readPuzzles,
  readRows,
  writeCode,
  writeCollection,
  writePuzzLink,
  writeTatham,
} from './formats.ts';
export { grade, type GradeOptions, type Report } from './grade/index.ts';
export {
  type Bridge,
  type Cell,
  createPuzzle,
  type Island,
  isSolution,
  LIMITS,
  type Line,
  type Problem,
  type Puzzle,
  type Result,
  type Symmetry,
  writeRows,
} from './rules/index.ts';
export { solve, type Solved, type SolveOptions, type Verdict } from './solve/index.ts';
export { describeStep } from './text/index.ts';
