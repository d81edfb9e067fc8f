import { clearProgressLine } from './progress.ts';

/** Text that comes sooner than this after a write is held for the next: a write costs as much as a small puzzle. */
const HOLD_MS = 10;

let held = '';
let writtenAt = -Infinity;

/** Writes to standard output. Awaiting it keeps a slow reader from filling our memory. */
export async function write(data: string | Uint8Array): Promise<void> {
  if (typeof data === 'string' && !process.stdout.isTTY && Date.now() - writtenAt < HOLD_MS) {
    if (held === '') setImmediate(flush);
    held += data;
    return;
  }
  flush();
  if (process.stdout.isTTY) clearProgressLine();
  // A failure goes to the stream's error listener.
  await new Promise((resolve) => process.stdout.write(data, resolve));
  writtenAt = Date.now();
}

/** Writes what is held, so that a line to standard error keeps its place when both go to one file. */
export function flush(): void {
  if (held !== '') process.stdout.write(held);
  held = '';
}
