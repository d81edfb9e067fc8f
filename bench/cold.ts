// Times the engine in a fresh thread, so that no measure profits from code that an earlier one had warmed up.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import type { GenerateOptions } from '@hashi-kit/engine';
import { generated } from './puzzles.ts';
import { timed } from './timing.ts';

/** The milliseconds that each request takes, in order. */
export async function timeColdGeneration(requests: readonly GenerateOptions[]): Promise<number[]> {
  const [times] = (await once(new Worker(new URL(import.meta.url), { workerData: requests }), 'message')) as [number[]];
  return times;
}

if (!isMainThread) {
  parentPort?.postMessage((workerData as GenerateOptions[]).map((request) => timed(() => generated(request))[1]));
}
