// Runs the engine off the page's thread, since a large puzzle can take seconds.
import {
  type Collection,
  type GenerateOptions,
  grade,
  type Puzzle,
  readPuzzleFile,
  type Result,
  solve,
} from '@hashi-kit/engine';
import { DistinctPuzzles } from '@hashi-kit/engine/internal/compose';
import { finish, ok } from '@hashi-kit/engine/internal/rules';
import { findingPlan } from '@hashi-kit/engine/internal/schedule';

function generate({
  requests,
  known,
}: {
  requests: readonly GenerateOptions[];
  known: readonly Puzzle[];
}): Result<Puzzle[]> {
  const distinct = new DistinctPuzzles();
  for (const puzzle of known) distinct.exclude(puzzle);
  const puzzles: Puzzle[] = [];
  for (const request of requests) {
    const next = finish(distinct.next(request));
    if (!next.ok) return next;
    postMessage({ progress: puzzles.push(next.value) });
  }
  return ok(puzzles);
}

const JOBS = {
  read: ({ input, encoding }: { input: string | Uint8Array; encoding?: string }) => readPuzzleFile(input, { encoding }),
  generate,
  grade: (puzzles: readonly Puzzle[]) =>
    puzzles.map((puzzle) => grade(puzzle)).map(({ verdict, level }) => ({ verdict, level })),
  verdicts: (puzzles: readonly Puzzle[]) => puzzles.map((puzzle) => solve(puzzle).verdict),
  plan: (series: Collection) => finish(findingPlan(series, ({ puzzle }) => puzzle)),
};

export type Jobs = typeof JOBS;

addEventListener('message', ({ data }: MessageEvent<{ name: keyof Jobs; input: never }>) => {
  // An async job's rejection would not reach the page as an error unless it is reported.
  Promise.resolve(JOBS[data.name](data.input)).then((result) => postMessage({ result }), reportError);
});
