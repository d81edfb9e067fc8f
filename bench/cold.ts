// Times the engine in a fresh thread, so that no measure profits from code that an earlier one had warmed up.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { type GenerateOptions, grade, type Puzzle, solve } from '@hashi-kit/engine';
import { generated } from './puzzles.ts';
import { timed } from './timing.ts';

const JOBS = {
  solve: (puzzle: Puzzle): string => solve(puzzle).verdict,
  grade: (puzzle: Puzzle): string => grade(puzzle).verdict,
  generate: (options: GenerateOptions): string => `${generated(options).islands.length} islands`,
};
type Job = keyof typeof JOBS;

export interface Timing {
  readonly outcome: string;
  readonly ms: number;
}

/** Does a job once for each input, in order. */
export async function timeCold<J extends Job>(
  job: J,
  inputs: readonly Parameters<(typeof JOBS)[J]>[0][],
): Promise<Timing[]> {
  const [timings] = (await once(new Worker(new URL(import.meta.url), { workerData: { job, inputs } }), 'message')) as [
    Timing[],
  ];
  return timings;
}

if (!isMainThread) {
  const { job, inputs } = workerData as { job: Job; inputs: never[] };
  const timings = inputs.map((input): Timing => {
    const [outcome, ms] = timed(() => JOBS[job](input));
    return { outcome, ms };
  });
  parentPort?.postMessage(timings);
}
