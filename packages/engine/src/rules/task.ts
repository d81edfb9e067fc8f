/** Long work that can be paused: each `next()` does a short slice, and the last one returns the result. */
export type Task<T> = Generator<void, T, void>;

/** Runs a task to its end without a pause. */
export function finish<T>(task: Task<T>): T {
  for (;;) {
    const slice = task.next();
    if (slice.done) return slice.value;
  }
}
