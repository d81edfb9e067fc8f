import { WorkerClient } from '../../workers/worker-client.ts';
import type { jobs } from './jobs.ts';

export const exchangeWorker = new WorkerClient<typeof jobs>(
  () => new Worker(new URL('./exchange.worker.ts', import.meta.url), { type: 'module' }),
);
