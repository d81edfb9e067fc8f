import { WorkerClient } from '../../workers/worker-client.ts';
import type { jobs } from './jobs.ts';

export const libraryWorker = new WorkerClient<typeof jobs>(
  () => new Worker(new URL('./library.worker.ts', import.meta.url), { type: 'module' }),
);
