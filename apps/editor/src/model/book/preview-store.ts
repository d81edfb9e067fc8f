import type { Result } from '@hashi-kit/engine';
import type { Printout, PrintProgress } from '@hashi-kit/print';
import { LatestCall } from '../../workers/latest-call.ts';
import { WorkerClient } from '../../workers/worker-client.ts';
import { StateStore } from '../state-store.ts';
import type { jobs, Preview, PrintJob } from './jobs.ts';

export interface PreviewState {
  /** The latest that was made. While `status` is `working` it may be of an earlier job. */
  readonly preview?: Preview;
  readonly status: 'working' | 'ready' | 'stopped' | 'failed';
  /** Why the job cannot be made. */
  readonly problem?: string;
  /** The page that was last asked for. */
  readonly page: number;
  readonly printing: boolean;
  readonly progress?: PrintProgress;
}

/** Keeps a preview of one job up to date, and prints it on request, in a worker. */
export class PreviewStore extends StateStore<PreviewState> {
  readonly #worker = new WorkerClient<typeof jobs>(
    () => new Worker(new URL('./book.worker.ts', import.meta.url), { type: 'module' }),
  );
  readonly #previewing = new LatestCall();
  readonly #printing = new LatestCall();
  #job: PrintJob = { id: 0, entries: [], settings: {} };

  constructor() {
    super({ status: 'working', page: 1, printing: false });
  }

  show(job: Omit<PrintJob, 'id'>, page: number = this.state.page): void {
    this.#job = { ...job, id: this.#job.id + 1 };
    this.set({ status: 'working', problem: undefined });
    this.turnTo(page);
  }

  turnTo(page: number): void {
    this.set({ page, ...(this.state.status === 'stopped' && { status: 'working' }) });
    const onProgress = (progress: PrintProgress): void => this.set(this.state.printing ? {} : { progress });
    this.#previewing.start(
      (signal) => this.#worker.call('preview', { job: this.#job, page }, { signal, onProgress }),
      (result) => {
        if (!result.ok) return this.#fail(result.error);
        const preview = result.value;
        this.set({ status: 'ready', preview, page: Math.min(page, preview.report.pages), progress: undefined });
      },
      (error) => this.#fail(error),
    );
  }

  /** `done` is not called if the job is cancelled. */
  print(force: boolean, done: (result: Result<Printout>) => void): void {
    const finish = (result: Result<Printout>): void => {
      this.set({ printing: false, progress: undefined });
      done(result);
    };
    this.set({ printing: true });
    const onProgress = (progress: PrintProgress): void => this.set({ progress });
    this.#printing.start(
      (signal) => this.#worker.call('print', { job: this.#job, force }, { signal, onProgress }),
      finish,
      ({ message }) => finish({ ok: false, error: { code: 'worker-failed', message } }),
    );
  }

  cancel(): void {
    this.#printing.cancel();
    this.set({ printing: false, progress: undefined });
    if (this.state.status !== 'working') return;
    this.#previewing.cancel();
    this.set({ status: 'stopped', preview: undefined });
  }

  #fail({ message }: { readonly message: string }): void {
    this.set({ status: 'failed', problem: message, preview: undefined, progress: undefined });
  }
}
