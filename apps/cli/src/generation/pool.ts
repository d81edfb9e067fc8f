import { parentPort, Worker } from 'node:worker_threads';
import type { GenerateOptions, Result } from '@hashi-kit/engine';
import { generate } from '@hashi-kit/engine/compose';
import { writeCode } from '@hashi-kit/engine/internal/own-formats';
import { ok } from '@hashi-kit/engine/internal/rules';
import { assetPath } from '../assets.ts';

/** Between threads a puzzle travels as its code, which is far cheaper to send than its islands. */
type Codes = Result<string>[];

/** Runs in a worker thread: generates a puzzle for each request in each batch that it is sent. */
export function serveBatches(): void {
  parentPort?.on('message', (batch: GenerateOptions[]) => {
    parentPort?.postMessage(batch.map(generate).map((made) => (made.ok ? ok(writeCode(made.value)) : made)));
  });
}

interface PendingBatch {
  readonly batch: readonly GenerateOptions[];
  readonly resolve: (codes: Codes | Error) => void;
}

/** Worker threads that each take the next batch when they are free. */
export class Pool {
  readonly #workers: Worker[];
  readonly #running = new Map<Worker, PendingBatch>();
  readonly #waiting: PendingBatch[] = [];

  constructor(size: number) {
    this.#workers = Array.from({ length: size }, () => new Worker(assetPath('cli/generation-worker.js')));
    for (const worker of this.#workers) {
      const finish = (outcome: Codes | Error): void => {
        this.#running.get(worker)?.resolve(outcome);
        this.#running.delete(worker);
        this.#handOut();
      };
      worker.on('message', finish).on('error', finish);
    }
  }

  /** A fault comes as a value, because the promise may not be awaited until long after. */
  run(batch: readonly GenerateOptions[]): Promise<Codes | Error> {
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
