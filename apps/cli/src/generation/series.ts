import { availableParallelism } from 'node:os';
import { type GenerateOptions, type Puzzle, readCode } from '@hashi-kit/engine';
import { counted } from '@hashi-kit/engine/internal/text';
import { BAD_INPUT, CommandError, NOT_DONE, unwrap } from '../failure.ts';
import { type Attempt, attempt, Pool } from './pool.ts';

/** Work that is over sooner than this does not repay starting threads. */
const ALONE_MS = 150;
const BATCH_MS = 40;
const BATCHES_A_THREAD = 4;

/** How many attempts in a row may bring nothing new before the request is given up. */
const MOST_REPEATS = 2000;
const MOST_FAILURES = 10;

/** `count` puzzles, no two alike under turning or mirroring. The number of threads makes no difference to them. */
export async function* series(options: GenerateOptions, count: number, threads?: number): AsyncGenerator<Puzzle> {
  const seen = new Set<string>();
  let repeats = 0;
  let failures = 0;
  for await (const outcome of attempts(options, () => count - seen.size, threads)) {
    if ('problem' in outcome) {
      const isWrongRequest = outcome.problem.code !== 'cannot-generate';
      if (isWrongRequest || seen.size === 0 || ++failures === MOST_FAILURES) {
        throw new CommandError(outcome.problem, isWrongRequest ? BAD_INPUT : NOT_DONE);
      }
    } else if (!seen.has(outcome.key)) {
      repeats = failures = 0;
      seen.add(outcome.key);
      yield typeof outcome.puzzle === 'string' ? unwrap(readCode(outcome.puzzle), NOT_DONE) : outcome.puzzle;
      if (seen.size === count) return;
    } else if (++repeats === MOST_REPEATS) {
      const message = `Only ${counted(seen.size, 'different puzzle')} turned up. Ask for fewer, or for a larger board.`;
      throw new CommandError({ code: 'cannot-generate', message }, NOT_DONE);
    }
  }
}

/** Attempts without end, in the order of their numbers. */
async function* attempts(
  options: GenerateOptions,
  stillWanted: () => number,
  threads?: number,
): AsyncGenerator<Attempt> {
  const size = threads ?? availableParallelism();
  const started = performance.now();
  let next = 0;
  do yield attempt(options, next++);
  while (size === 1 || (threads === undefined && performance.now() - started < ALONE_MS));

  const fitsInBatch = (BATCH_MS * next) / (performance.now() - started);
  const pool = new Pool(Math.min(size, stillWanted()));
  const pending: Promise<Attempt[] | Error>[] = [];
  try {
    for (;;) {
      while (pending.length < size * BATCHES_A_THREAD) {
        const from = next;
        next += Math.ceil(Math.min(fitsInBatch, stillWanted() / size));
        pending.push(pool.run({ options, from, to: next }));
      }
      const outcome = await pending.shift();
      if (outcome instanceof Error) throw outcome;
      yield* outcome ?? [];
    }
  } finally {
    await pool.close();
  }
}
