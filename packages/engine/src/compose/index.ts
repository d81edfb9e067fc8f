// Making puzzles. Each job starts from an answer and not from clues: a `Network` of bridges that do not cross and that
// join every island. Its clues are the counts at each island, so the puzzle always has a solution. What is left is to
// make that solution the only one, and as hard to find as was asked.
//
// A `Target` measures how far off the clues are, mostly by the lines that the level's techniques leave open. `annealing`
// changes one of those lines, mends the network round it, and keeps the change if the measure is no worse. Four islands
// in a square with single bridges all round have the clues 2, 2, 2, 2; making the top bridge a double gives 3, 3, 2, 2,
// which is another puzzle on the same layout. When no line is left open, the puzzle is unique and on its level.
//
//   generate/  chooses the islands' places too, in one of two styles
//   number/    keeps the setter's places, and the clues that are given
//   repair/    starts from a faulty puzzle, and changes as little as it can
export { generate } from './generate/generate.ts';
export type { GenerateOptions, ScoreRange, Style } from './generate/options.ts';
export type { Numbered } from './number/nearest.ts';
export { numberIslands, type NumberOptions, type NumberResult } from './number/number.ts';
export type { NumberingProblem } from './number/obstacle.ts';
export type { CellChange, Edit } from './repair/edit.ts';
export { repair, type RepairOptions } from './repair/repair.ts';
export type { Suggestion } from './repair/suggestion.ts';
