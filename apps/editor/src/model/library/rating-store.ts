import type { Plan } from '@hashi-kit/engine/internal/schedule';
import { createContext } from '@lit/context';
import type { PuzzleRecord } from '../../storage/records.ts';
import { WorkerClient } from '../../workers/worker-client.ts';
import { Store } from '../store.ts';
import type { jobs, Rating } from './jobs.ts';

export const libraryWorker = new WorkerClient<typeof jobs>(
  () => new Worker(new URL('./library.worker.ts', import.meta.url), { type: 'module' }),
);

/** The plan that the last weeks of these puzzles keep to, if any of them is dated and can be graded. */
export async function findPlan(puzzles: readonly PuzzleRecord[]): Promise<Plan | undefined> {
  const plan = await libraryWorker.call(
    'findPlan',
    puzzles.map(({ date, board }) => ({ date, code: board.code })),
  );
  return plan.ok ? plan.value : undefined;
}

/** Every report redraws the list, so they are spaced out. */
const REPORT_MS = 200;

/** Something worked out for puzzles, by their codes, a batch at a time. */
class BatchedResults<Value> {
  readonly #found = new Map<string, Value>();
  readonly #find: (codes: string[]) => Promise<Value[]>;
  readonly #batchSize: number;
  readonly #onFound: () => void;
  /** A stack: the next to be done is last. */
  #wanted: string[] = [];
  /** Those that are in sight, which go before the stack. */
  #urgent: string[] = [];
  #working = false;

  constructor(find: (codes: string[]) => Promise<Value[]>, batchSize: number, onFound: () => void) {
    this.#find = find;
    this.#batchSize = batchSize;
    this.#onFound = onFound;
  }

  get size(): number {
    return this.#found.size;
  }

  get(code: string): Value | undefined {
    return this.#found.get(code);
  }

  /** Asks for these, in order, in place of whatever was asked for before. */
  want(codes: readonly string[]): void {
    this.#wanted = codes.filter((code) => !this.#found.has(code)).reverse();
    if (!this.#working) void this.#work();
  }

  /** Asks for a few that are in sight, ahead of the rest. */
  wantFirst(codes: readonly string[]): void {
    this.#urgent = [...new Set([...this.#urgent, ...codes])].filter((code) => !this.#found.has(code));
    if (!this.#working) void this.#work();
  }

  async #work(): Promise<void> {
    this.#working = true;
    let reported = -Infinity;
    while (this.#urgent.length + this.#wanted.length > 0) {
      const isUrgent = this.#urgent.length > 0;
      const batch = (isUrgent ? this.#urgent : this.#wanted)
        .splice(-this.#batchSize)
        .filter((code) => !this.#found.has(code));
      (await this.#find(batch)).forEach((value, index) => this.#found.set(batch[index], value));
      if (!isUrgent && this.#wanted.length > 0 && performance.now() - reported < REPORT_MS) continue;
      reported = performance.now();
      this.#onFound();
    }
    this.#working = false;
  }
}

const UNRATED: Rating = { verdict: 'unknown', level: null, score: null };

/** Verdicts, levels and identities. They are not stored, so a release that grades better never shows an old grade. */
export class RatingStore extends Store {
  readonly ratings = new BatchedResults<Rating>(
    (codes) => libraryWorker.call('rate', codes).catch(() => codes.map(() => UNRATED)),
    25,
    () => this.notify(),
  );

  /** Equal for puzzles that are the same once turned or mirrored. */
  readonly keys = new BatchedResults<string>(
    (codes) => libraryWorker.call('identify', codes).catch(() => codes),
    2000,
    () => this.notify(),
  );
}

export const ratingsContext = createContext<RatingStore>(Symbol('ratings'));
