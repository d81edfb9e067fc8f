// Solving as a person does, without guessing. `Bounds` holds the fewest and the most bridges that each line may still
// carry, at first 0 and 2, and a technique is a reason to narrow them. A 3 with two neighbours can get at most 2 from
// either, so counting raises the minimum of both its lines to 1. A puzzle is solved when every minimum meets its maximum.
//
// A ladder lists techniques from the easiest up, and a puzzle's level is that of the highest rung that it needs. There
// are two ways up a ladder. `trace.ts` takes one step at a time and keeps the evidence, for hints and explanations.
// `climb.ts` sweeps the whole board and keeps nothing, for the generator, which needs only the level.
export { type ClassicLevel, type Ladder, type Level, LEVELS, type StandardLevel } from './ladder.ts';
export type { Contradiction, LineBounds, Step, Technique } from './step.ts';
