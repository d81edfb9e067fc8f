/** Keeps one call going at a time: starting another cancels the last, whose outcome is then never heard. */
export class LatestCall {
  #controller?: AbortController;

  start<T>(call: (signal: AbortSignal) => Promise<T>, done: (value: T) => void, failed: (error: Error) => void): void {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    call(signal).then(
      (value) => signal.aborted || done(value),
      (error: Error) => signal.aborted || failed(error),
    );
  }

  cancel(): void {
    this.#controller?.abort();
  }
}
