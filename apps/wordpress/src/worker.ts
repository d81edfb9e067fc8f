// Runs the engine off the page's thread, since a large puzzle can take seconds.
import { generate, grade, type Puzzle, readPuzzles, solve } from '@hashi-kit/engine';

const JOBS = {
  read: (input: string | Uint8Array) => readPuzzles(input),
  generate,
  grade: (puzzle: Puzzle) => {
    const { verdict, level } = grade(puzzle);
    return { verdict, level };
  },
  verdicts: (puzzles: readonly Puzzle[]) => puzzles.map((puzzle) => solve(puzzle).verdict),
};

export type Jobs = typeof JOBS;

addEventListener('message', ({ data }: MessageEvent<{ name: keyof Jobs; input: never }>) => {
  // An async job's rejection would not reach the page as an error unless it is reported.
  Promise.resolve(JOBS[data.name](data.input)).then((result) => postMessage(result), reportError);
});
