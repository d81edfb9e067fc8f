import type { Task } from '@hashi-kit/engine/internal/rules';
import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** How long a task may run before the page gets a turn, in milliseconds. */
const SLICE_MS = 10;

interface Timer {
  readonly delay: number;
  readonly fire: () => void;
  readonly onCancel?: () => void;
  handle?: number;
}

/**
 * All of an element's timers and long work, by name: a new one replaces the old one of its name. Nothing runs while
 * the element is out of the page, and it all goes on when the element comes back.
 */
export class Timers implements ReactiveController {
  readonly #waiting = new Map<string, Timer>();
  #connected = false;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#connected = true;
    for (const [name, timer] of this.#waiting) this.#arm(name, timer);
  }

  hostDisconnected(): void {
    this.#connected = false;
    for (const { handle } of this.#waiting.values()) clearTimeout(handle);
  }

  after(name: string, delay: number, fire: () => void, onCancel?: () => void): void {
    this.cancel(name);
    const timer = { delay, fire, onCancel };
    this.#waiting.set(name, timer);
    if (this.#connected) this.#arm(name, timer);
  }

  cancel(name: string): void {
    const timer = this.#waiting.get(name);
    this.#waiting.delete(name);
    clearTimeout(timer?.handle);
    timer?.onCancel?.();
  }

  /** Runs a task in slices, the first at once, and hands its result to `done` unless it is cancelled first. */
  run<T>(name: string, task: Task<T>, done: (result: T) => void): Promise<void> {
    this.cancel(name);
    return new Promise((resolve) => {
      const slice = (): void => {
        for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
          const next = task.next();
          if (next.done) return resolve(done(next.value));
        }
        this.after(name, 0, slice, resolve);
      };
      slice();
    });
  }

  #arm(name: string, timer: Timer): void {
    timer.handle = window.setTimeout(() => {
      this.#waiting.delete(name);
      timer.fire();
    }, timer.delay);
  }
}
