import { createContext } from '@lit/context';
import { WorkerClient } from '../../workers/worker-client.ts';
import type { jobs } from './jobs.ts';

/** The engine, off the main thread. */
export type Engine = Pick<WorkerClient<typeof jobs>, 'call'>;

export function startEngine(): Engine {
  return new WorkerClient(() => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }));
}

/** For searches that the setter waits for. It is not the verdict's worker, so they never hold that up. */
export const searcherContext = createContext<Engine>(Symbol('searcher'));
