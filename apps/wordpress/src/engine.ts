import {
  type Collection,
  type Entry,
  type GenerateOptions,
  type Problem,
  type Puzzle,
  type Reading,
  type Report,
  type Result,
  writeCode,
} from '@hashi-kit/engine';
import { type Plan, storedPlan } from '@hashi-kit/engine/internal/schedule';
import { useEffect, useState } from 'react';
import { __, site, sprintf } from './wordpress.tsx';
import type { Jobs } from './worker.ts';

/** A worker's script must be on the page's own origin, and many sites serve a plugin's files from another. */
const STARTER = URL.createObjectURL(
  new Blob([`importScripts(${JSON.stringify(new URL(site.worker, location.href))})`], { type: 'text/javascript' }),
);

interface JobOptions {
  /** Once it aborts, the work stops and the promise rejects. */
  readonly signal?: AbortSignal;
  /** Hears how many puzzles have been generated. */
  readonly onProgress?: (done: number) => void;
}

export type Grade = Pick<Report, 'verdict' | 'level'>;

/** Does a job in a worker of its own. */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  { signal, onProgress }: JobOptions = {},
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const worker = new Worker(STARTER);
  worker.postMessage({ name, input });
  return new Promise<Awaited<ReturnType<Jobs[Name]>>>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason as Error));
    worker.onmessage = ({ data }: MessageEvent<{ progress: number } | { result: never }>) =>
      'result' in data ? resolve(data.result) : onProgress?.(data.progress);
    worker.onerror = ({ message }) =>
      reject(new Error(message || __('The puzzle checker could not start.', 'hashi-kit')));
  }).finally(() => worker.terminate());
}

/** Throws the engine's refusal, for `useAttempt` to show. */
export function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(describeProblem(result.error));
  return result.value;
}

/** Reads pasted text or a file in any of the kit's formats. It rejects if nothing can be read. */
export async function readInput(source: string | File, encoding?: string): Promise<Reading> {
  const input = typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
  const reading = valueOf(await runJob('read', { input, encoding }));
  if (reading.entries.length === 0) throw new Error(__('It holds no puzzles.', 'hashi-kit'));
  return reading;
}

/** A new puzzle for each request. They differ from each other and from those that are `known`. */
export async function generatePuzzles(
  recipes: readonly GenerateOptions[],
  known: readonly Puzzle[] = [],
  options?: JobOptions,
): Promise<Puzzle[]> {
  const requests = recipes.map((recipe) => ({ ...recipe, seed: String(Math.random()) }));
  return valueOf(await runJob('generate', { requests, known }, options));
}

/** A series' stored plan, or else the one that its last weeks suggest. */
export async function planOf({ entries, extra }: Collection): Promise<Plan> {
  return valueOf(storedPlan({ extra })) ?? valueOf(await runJob('plan', { entries, extra }));
}

/** Grades the puzzles that are on show, each only once. A grade is undefined until it comes. */
export function useGrades(entries: readonly Entry[]): (entry: Entry) => Grade | undefined {
  const [grades, setGrades] = useState<ReadonlyMap<string, Grade>>(new Map());
  const wanted = entries.map(({ puzzle }) => puzzle).filter((puzzle) => !grades.has(writeCode(puzzle)));
  const codes = wanted.map(writeCode);
  useEffect(() => {
    if (wanted.length === 0) return;
    const job = new AbortController();
    runJob('grade', wanted, job).then(
      (found) => setGrades(new Map([...grades, ...found.map((grade, index) => [codes[index], grade] as const)])),
      // A puzzle's own dialog says why it could not be graded.
      () => undefined,
    );
    return () => job.abort();
  }, [codes.join()]);
  return ({ puzzle }) => grades.get(writeCode(puzzle));
}

export function describeProblem({ line, message }: Problem): string {
  /* translators: 1: a line number, 2: what is wrong there. */
  return line ? sprintf(__('Line %1$d: %2$s', 'hashi-kit'), line, message) : message;
}
