import { parentPort, Worker } from 'node:worker_threads';
import { generate, type GenerateOptions, type Problem, type Puzzle, writeCode } from '@hashi-kit/engine';
import { canonicalKey } from '@hashi-kit/engine/internal/compose';

/** The attempts numbered `from` up to but not including `to`. */
export interface Batch {
  readonly options: GenerateOptions;
  readonly from: number;
  readonly to: number;
}

/** Between threads a puzzle travels as its code, which is far cheaper to send than its islands. */
export type Attempt<Form = Puzzle | string> =
  { readonly puzzle: Form; readonly key: string } | { readonly problem: Problem };

/** An attempt depends on nothing but the options and its number, so any thread gives the same. */
export function attempt(options: GenerateOptions, number: number): Attempt<Puzzle> {
  const puzzle = generate({ ...options, seed: `${options.seed}/${number}` });
  return puzzle.ok ? { puzzle: puzzle.value, key: canonicalKey(puzzle.value) } : { problem: puzzle.error };
}

/** The life of a worker thread. */
export function serveBatches(): void {
  parentPort?.on('message', ({ options, from, to }: Batch) => {
    const attempts = Array.from({ length: to - from }, (_, offset) => attempt(options, from + offset));
    parentPort?.postMessage(
      attempts.map((made) => ('puzzle' in made ? { ...made, puzzle: writeCode(made.puzzle) } : made)),
    );
  });
}

interface Job {
  readonly batch: Batch;
  readonly resolve: (attempts: Attempt[] | Error) => void;
}

/** Worker threads that each take the next batch when they are free. */
export class Pool {
  readonly #workers: Worker[];
  readonly #running = new Map<Worker, Job>();
  readonly #waiting: Job[] = [];

  constructor(size: number) {
    this.#workers = Array.from({ length: size }, () => new Worker(new URL(import.meta.url)));
    for (const worker of this.#workers) {
      const finish = (outcome: Attempt[] | Error): void => {
        this.#running.get(worker)?.resolve(outcome);
        this.#running.delete(worker);
        this.#handOut();
      };
      worker.on('message', finish).on('error', finish);
    }
  }

  /** A fault comes as a value, because the promise may not be awaited until long after. */
  run(batch: Batch): Promise<Attempt[] | Error> {
    return new Promise((resolve) => {
      this.#waiting.push({ batch, resolve });
      this.#handOut();
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }

  #handOut(): void {
    for (const worker of this.#workers) {
      const job = this.#running.has(worker) ? undefined : this.#waiting.shift();
      if (!job) continue;
      this.#running.set(worker, job);
      worker.postMessage(job.batch);
    }
  }
}
