// Runs the engine off the page's thread, since a large puzzle can take seconds.
import { type GenerateOptions, grade, type Puzzle, readPuzzleFile, type Result, solve } from '@hashi-kit/engine';
import { DistinctPuzzles } from '@hashi-kit/engine/internal/compose';
import { finish, ok } from '@hashi-kit/engine/internal/rules';

function generate({
  count,
  known,
  ...options
}: GenerateOptions & { count: number; known: readonly Puzzle[] }): Result<Puzzle[]> {
  const distinct = new DistinctPuzzles();
  for (const puzzle of known) distinct.exclude(puzzle);
  const puzzles: Puzzle[] = [];
  while (puzzles.length < count) {
    const next = finish(distinct.next({ ...options, seed: `${options.seed}/${puzzles.length}` }));
    if (!next.ok) return next;
    puzzles.push(next.value);
  }
  return ok(puzzles);
}

const JOBS = {
  read: ({ input, encoding }: { input: string | Uint8Array; encoding?: string }) => readPuzzleFile(input, { encoding }),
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
