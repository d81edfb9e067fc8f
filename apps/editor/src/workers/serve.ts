import type { Task } from '@hashi-kit/engine/internal/rules';
import type { Jobs, Reply, Request } from './protocol.ts';

/** How long a task runs before the worker looks for a cancellation. */
const SLICE_MS = 12;

type Scope = Pick<MessagePort, 'postMessage' | 'onmessage'>;

/** Answers a `WorkerClient`. Call it once, in the worker's entry file. */
export function serve(jobs: Jobs, scope: Scope = self as unknown as Scope): void {
  const running = new Map<number, AbortController>();
  const reply = (message: Reply): void => scope.postMessage(message);

  async function run(id: number, job: string, input: unknown): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    running.set(id, controller);
    try {
      const work = jobs[job](input as never, { signal, report: (value) => reply({ kind: 'progress', id, value }) });
      reply({ kind: 'done', id, value: await (work instanceof Promise ? work : runInSlices(work, signal)) });
    } catch (error) {
      reply({ kind: 'failed', id, value: error instanceof Error ? error.message : String(error) });
    } finally {
      running.delete(id);
    }
  }

  scope.onmessage = ({ data: request }: MessageEvent<Request>) => {
    if (request.kind === 'call') void run(request.id, request.job, request.input);
    else running.get(request.id)?.abort();
  };
}

async function runInSlices<T>(task: Task<T>, signal: AbortSignal): Promise<T> {
  for (;;) {
    await letMessagesIn();
    signal.throwIfAborted();
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const slice = task.next();
      if (slice.done) return slice.value;
    }
  }
}

/** A message to oneself, because timers are slowed to 4 ms, and far more in a hidden tab. */
function letMessagesIn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
