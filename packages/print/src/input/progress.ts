import type { Task } from '@hashi-kit/engine/internal/rules';

/** How far a job has come. `done` and `total` count puzzles while generating and grading, and pages after that. */
export interface PrintProgress {
  readonly phase: 'generating' | 'grading' | 'checking' | 'painting';
  readonly done: number;
  readonly total: number;
}

/** Long work that says how far it has come at each point where it can be paused. */
export type Work<T> = Generator<PrintProgress, T, void>;

export interface Supervision {
  /** Stops the job, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called as each phase starts and ends, and a few times a second in between. */
  readonly onProgress?: (progress: PrintProgress) => void;
}

const SLICE_MS = 60;

/** Runs work to its end, with pauses in which the host can deliver a cancellation. */
export async function supervise<T>(work: Work<T>, { signal, onProgress }: Supervision = {}): Promise<Awaited<T>> {
  let sliceStart = performance.now();
  let phase: PrintProgress['phase'] | undefined;
  for (;;) {
    signal?.throwIfAborted();
    const { done, value } = work.next();
    if (done) return await value;
    const isDue = performance.now() - sliceStart > SLICE_MS;
    if (isDue || value.phase !== phase || value.done === value.total) onProgress?.(value);
    phase = value.phase;
    if (isDue) {
      await new Promise((resume) => setTimeout(resume));
      sliceStart = performance.now();
    }
  }
}

/** One of the engine's tasks as a part of some work. */
export function* reporting<T>(task: Task<T>, progress: PrintProgress): Work<T> {
  for (;;) {
    const slice = task.next();
    if (slice.done) return slice.value;
    yield progress;
  }
}

/** `Grading puzzle 12 of 200`. */
export function describeProgress({ phase, done, total }: PrintProgress): string {
  const doing = {
    generating: 'Generating puzzle',
    grading: 'Grading puzzle',
    checking: 'Checking page',
    painting: 'Painting page',
  };
  return `${doing[phase]} ${Math.max(1, done)} of ${total}`;
}
