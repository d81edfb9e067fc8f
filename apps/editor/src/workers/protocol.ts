import type { Task } from '@hashi-kit/engine/internal/rules';

export interface JobControls<Progress = never> {
  /** Tells the caller how far the job has come. */
  readonly report: (progress: Progress) => void;
  /** Aborted when the caller cancels. A job that returns a task need not look: it is simply not resumed. */
  readonly signal: AbortSignal;
}

/** A worker's jobs, by name. Their input, progress and output must survive `structuredClone`. */
export type Jobs = Readonly<
  Record<string, (input: never, controls: JobControls<unknown>) => Task<unknown> | Promise<unknown>>
>;

export type Request =
  | { readonly kind: 'call'; readonly id: number; readonly job: string; readonly input: unknown }
  | { readonly kind: 'cancel'; readonly id: number };

export interface Reply {
  readonly kind: 'progress' | 'done' | 'failed';
  readonly id: number;
  readonly value?: unknown;
}
