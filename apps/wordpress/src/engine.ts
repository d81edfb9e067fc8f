import type { GenerateOptions, Problem, Puzzle, Reading } from '@hashi-kit/engine';
import { __, site, sprintf } from './wordpress.tsx';
import type { Jobs } from './worker.ts';

/** A worker's script must be on the page's own origin, and many sites serve a plugin's files from another. */
const STARTER = URL.createObjectURL(
  new Blob([`importScripts(${JSON.stringify(new URL(site.worker, location.href))})`], { type: 'text/javascript' }),
);

/** Does a job in a worker of its own. Once `signal` aborts, the work stops and the promise never settles. */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  signal?: AbortSignal,
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const worker = new Worker(STARTER);
  signal?.addEventListener('abort', () => worker.terminate());
  worker.postMessage({ name, input });
  return new Promise<Awaited<ReturnType<Jobs[Name]>>>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data as never);
    worker.onerror = ({ message }) =>
      reject(new Error(message || __('The puzzle checker could not start.', 'hashi-kit')));
  }).finally(() => worker.terminate());
}

/** Reads pasted text or a file in any of the kit's formats. It rejects if nothing can be read. */
export async function readInput(source: string | File, encoding?: string): Promise<Reading> {
  const input = typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
  const reading = await runJob('read', { input, encoding });
  if (!reading.ok) throw new Error(describeProblem(reading.error));
  if (reading.value.entries.length === 0) throw new Error(__('It holds no puzzles.', 'hashi-kit'));
  return reading.value;
}

/** New puzzles that differ from each other and from those that are `known`. */
export async function generatePuzzles(
  recipe: GenerateOptions,
  count: number,
  known: readonly Puzzle[] = [],
): Promise<Puzzle[]> {
  const made = await runJob('generate', { ...recipe, seed: String(Math.random()), count, known });
  if (!made.ok) throw new Error(made.error.message);
  return made.value;
}

export function describeProblem({ line, message }: Problem): string {
  /* translators: 1: a line number, 2: what is wrong there. */
  return line ? sprintf(__('Line %1$d: %2$s', 'hashi-kit'), line, message) : message;
}
