import type CliProgress from 'cli-progress';

export interface Progress {
  /** Says how many of the total are done. The total may change. */
  readonly update: (done: number, total?: number) => void;
  readonly stop: () => void;
}

/** Quick work shows no bar. */
const DELAY_MS = 300;

let library: typeof CliProgress | undefined;
let isShowing = false;

/** Only a terminal shows a bar, so nothing else waits for the library to load. */
export async function prepareProgress(): Promise<void> {
  if (process.stderr.isTTY) library = (await import('cli-progress')).default;
}

/** Makes way for a line of text. The bar comes back at its next update. */
export function clearProgressLine(): void {
  if (isShowing) process.stderr.write('\r\x1b[K');
}

/** A progress bar on standard error, if that is a terminal. */
export function startProgress(label: string, total: number): Progress {
  if (!library) return { update: () => {}, stop: () => {} };
  const { Format, Presets, SingleBar } = library;
  // Until there is an estimate, the library gives 0 or a word.
  const timeLeft = (seconds: number): string =>
    seconds > 0 ? `, ${Format.TimeFormat(seconds, { autopaddingChar: '' }, 5)} left` : '';
  const format = `${label} {bar} {value}/{total}{eta_formatted}`;
  // With the cursor and line wrapping left alone, an interrupt leaves nothing to restore.
  const options = { format, barsize: 24, clearOnComplete: true, linewrap: true, forceRedraw: true, etaBuffer: 200 };
  const bar = new SingleBar({ ...options, formatTime: timeLeft }, Presets.shades_classic);
  const started = performance.now();
  return {
    update(done, newTotal = total) {
      total = newTotal;
      if (isShowing) {
        bar.setTotal(total);
        bar.update(done);
      } else if (performance.now() - started > DELAY_MS) {
        isShowing = true;
        bar.start(total, done);
      }
    },
    stop() {
      bar.stop();
      isShowing = false;
    },
  };
}

/** Goes through items under a progress bar, which is gone when the loop ends, however it ends. */
export function* withProgress<T>(label: string, total: number, items: Iterable<T>): Generator<T> {
  const progress = startProgress(label, total);
  try {
    let done = 0;
    for (const item of items) {
      yield item;
      progress.update(++done);
    }
  } finally {
    progress.stop();
  }
}
