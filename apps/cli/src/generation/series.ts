import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { GenerateOptions, Puzzle, Result } from '@hashi-kit/engine';
import { generate } from '@hashi-kit/engine/compose';
import { DistinctPuzzles } from '@hashi-kit/engine/internal/compose';
import { readCode } from '@hashi-kit/engine/internal/own-formats';
import { finish } from '@hashi-kit/engine/internal/rules';
import { assetPath } from '../assets.ts';
import { BAD_INPUT, CommandError, NOT_DONE } from '../failure.ts';

/** Work that is over sooner than this does not repay starting threads. */
const ALONE_MS = 150;
const BATCH_MS = 40;
const BATCHES_A_THREAD = 4;

/**
 * Hands `put` a puzzle for each request, none alike to another or to one that is excluded, however it is turned or
 * mirrored. The number of threads makes no difference to them.
 */
export async function generateSeries(
  requests: readonly GenerateOptions[],
  excluded: readonly Puzzle[],
  put: (puzzle: Puzzle) => Promise<void> | void,
  threads?: number,
): Promise<void> {
  const distinct = new DistinctPuzzles();
  for (const puzzle of excluded) distinct.exclude(puzzle);
  let done = 0;
  const take = (firstTry: Result<Puzzle>): Promise<void> | void => {
    const made = finish(distinct.next(requests[done++], firstTry));
    if (!made.ok) throw new CommandError(made.error, made.error.code === 'cannot-generate' ? NOT_DONE : BAD_INPUT);
    return put(made.value);
  };

  const size = threads ?? availableParallelism();
  const started = performance.now();
  const staysAlone = (): boolean => size === 1 || (threads === undefined && performance.now() - started < ALONE_MS);
  do await take(generate(requests[done]));
  while (done < requests.length && staysAlone());
  if (done === requests.length) return;
  await generateInThreads(requests.slice(done), size, (performance.now() - started) / done, take);
}

/** Hands `take` the result of `generate` for each request, in order. One takes about `msEach`. */
async function generateInThreads(
  requests: readonly GenerateOptions[],
  size: number,
  msEach: number,
  take: (result: Result<Puzzle>) => Promise<void> | void,
): Promise<void> {
  const batchSize = Math.ceil(Math.min(BATCH_MS / msEach, requests.length / size));
  const { Tinypool } = await import('tinypool');
  const filename = pathToFileURL(assetPath('cli/generation-worker.js')).href;
  const pool = new Tinypool({ filename, minThreads: Math.min(size, requests.length), maxThreads: size });
  const pending: Promise<Result<string>[] | Error>[] = [];
  let next = 0;
  try {
    while (next < requests.length || pending.length > 0) {
      for (; next < requests.length && pending.length < size * BATCHES_A_THREAD; next += batchSize) {
        // A fault comes as a value, because the promise may not be awaited until long after.
        const codes = pool.run(requests.slice(next, next + batchSize)) as Promise<Result<string>[]>;
        pending.push(codes.catch((error: Error) => error));
      }
      const codes = await pending.shift();
      if (codes instanceof Error) throw codes;
      for (const code of codes ?? []) await take(code.ok ? readCode(code.value) : code);
    }
  } finally {
    await pool.destroy();
  }
}
