import type { Task } from '@hashi-kit/engine/internal/rules';
import type { JobControls, Jobs, Reply, Request } from './protocol.ts';

/** How long a cancelled job has to stop by itself, before its worker is replaced. */
const GRACE_MS = 500;

type OutputOf<Work> = Work extends Task<infer Output> ? Output : Awaited<Work>;
type ProgressOf<Controls> = Controls extends JobControls<infer Progress> ? Progress : never;

export interface CallOptions<Progress> {
  /** Aborting it stops the job, and rejects the call with an `AbortError`. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

interface Call extends CallOptions<never> {
  readonly request: Request;
  readonly resolve: (output: never) => void;
  readonly reject: (error: Error) => void;
}

/** Calls the jobs that a worker serves. The worker starts at the first call. */
export class WorkerClient<J extends Jobs> {
  readonly #spawn: () => Worker;
  readonly #calls = new Map<number, Call>();
  #worker?: Worker;
  #lastId = 0;

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  call<Name extends keyof J & string>(
    job: Name,
    input: Parameters<J[Name]>[0],
    options: CallOptions<ProgressOf<Parameters<J[Name]>[1]>> = {},
  ): Promise<OutputOf<ReturnType<J[Name]>>> {
    return new Promise((resolve, reject) => {
      options.signal?.throwIfAborted();
      const request: Request = { kind: 'call', id: ++this.#lastId, job, input };
      this.#post(request);
      this.#calls.set(request.id, { ...options, request, resolve, reject });
      options.signal?.addEventListener('abort', () => this.#cancel(request.id), { once: true });
    });
  }

  #post(request: Request): void {
    if (!this.#worker) {
      this.#worker = this.#spawn();
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
      this.#worker.onerror = () => {
        for (const call of this.#dropWorker()) call.reject(new Error('The background worker stopped.'));
      };
    }
    this.#worker.postMessage(request);
  }

  #receive({ kind, id, value }: Reply): void {
    const call = this.#calls.get(id);
    if (kind !== 'progress') this.#calls.delete(id);
    if (!call || call.signal?.aborted) return;
    if (kind === 'progress') call.onProgress?.(value as never);
    else if (kind === 'done') call.resolve(value as never);
    else call.reject(new Error(value as string));
  }

  #cancel(id: number): void {
    const call = this.#calls.get(id);
    if (!call) return;
    call.reject(new DOMException('The job was cancelled.', 'AbortError'));
    this.#post({ kind: 'cancel', id });
    setTimeout(() => {
      if (!this.#calls.has(id)) return;
      for (const other of this.#dropWorker()) {
        if (other.signal?.aborted) continue;
        this.#post(other.request);
        this.#calls.set(other.request.id, other);
      }
    }, GRACE_MS);
  }

  /** Ends the worker, and returns the calls that it had not answered. */
  #dropWorker(): Call[] {
    const calls = [...this.#calls.values()];
    this.#calls.clear();
    this.#worker?.terminate();
    this.#worker = undefined;
    return calls;
  }
}

/** Whether a call was rejected because its caller cancelled it. */
export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}
