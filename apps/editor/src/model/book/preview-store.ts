import type { Entry, Result } from '@hashi-kit/engine';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import type { PrintProgress, PrintSettings } from '@hashi-kit/print';
import type { BookRecord } from '../../storage/records.ts';
import { LatestCall } from '../../workers/latest-call.ts';
import { WorkerClient } from '../../workers/worker-client.ts';
import type { LibraryStore } from '../library/library-store.ts';
import { extraOf } from '../library/series.ts';
import { StateStore } from '../state-store.ts';
import { sourceProblem } from './books.ts';
import { inFormWords } from './form-words.ts';
import { settingsToPrint } from './volumes.ts';
import type { jobs, Preview, Printed, PrintJob } from './jobs.ts';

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
  #job?: PrintJob;
  #lastId = 0;
  /** Settles once the files of the latest job have been read. */
  #loading?: Promise<void>;

  constructor() {
    super({ status: 'working', page: 1, printing: false });
  }

  /** `load` gives the job, or why there can be none. With `isOther`, the last preview was of another document. */
  show(load: Promise<Result<Omit<PrintJob, 'id'>>>, isOther: boolean): void {
    const id = ++this.#lastId;
    this.#job = undefined;
    this.#previewing.cancel();
    if (isOther) this.#printing.cancel();
    this.set({
      status: 'working',
      problem: undefined,
      ...(isOther && { preview: undefined, page: 1, printing: false }),
    });
    this.#loading = load.then((job) => {
      if (id !== this.#lastId) return;
      if (!job.ok) return this.#fail(job.error);
      this.#job = { ...job.value, id };
      this.turnTo(this.state.page);
    });
  }

  turnTo(page: number): void {
    this.set({ page, ...(this.state.status === 'stopped' && { status: 'working' }) });
    const job = this.#job;
    if (!job) return;
    const onProgress = (progress: PrintProgress): void => this.set(this.state.printing ? {} : { progress });
    this.#previewing.start(
      (signal) => this.#worker.call('preview', { job, page }, { signal, onProgress }),
      (result) => {
        if (!result.ok) return this.#fail(result.error);
        const preview = result.value;
        this.set({ status: 'ready', preview, page: Math.min(page, preview.report.pages), progress: undefined });
      },
      (error) => this.#fail(error),
    );
  }

  /** `done` is not called if the job is cancelled. */
  async print(force: boolean, done: (result: Result<Printed>) => void): Promise<void> {
    await this.#loading;
    const job = this.#job;
    if (!job) return;
    const finish = (result: Result<Printed>): void => {
      this.set({ printing: false, progress: undefined });
      done(result);
    };
    this.set({ printing: true });
    const onProgress = (progress: PrintProgress): void => this.set({ progress });
    this.#printing.start(
      (signal) => this.#worker.call('print', { job, force }, { signal, onProgress }),
      finish,
      ({ message }) => finish({ ok: false, error: { code: 'worker-failed', message } }),
    );
  }

  /** The puzzles of the document as it now stands. */
  async puzzles(): Promise<Result<readonly Entry[]>> {
    await this.#loading;
    return this.#job
      ? this.#worker.call('puzzles', this.#job)
      : fail('no-puzzles', this.state.problem ?? 'There are no puzzles yet.');
  }

  /** The names that those puzzles have for their QR codes, if the book had to give them any. */
  async links(): Promise<PrintSettings['links']> {
    await this.#loading;
    return this.#job && this.#worker.call('links', this.#job);
  }

  cancel(): void {
    this.#printing.cancel();
    this.set({ printing: false, progress: undefined });
    if (this.state.status !== 'working') return;
    this.#previewing.cancel();
    this.set({ status: 'stopped', preview: undefined });
  }

  #fail({ message }: { readonly message: string }): void {
    this.set({ status: 'failed', problem: inFormWords(message), preview: undefined, progress: undefined });
  }
}

/** All that the worker needs to set a document. */
export async function loadJob(
  library: LibraryStore,
  book: BookRecord,
  cover = false,
): Promise<Result<Omit<PrintJob, 'id'>>> {
  const problem = sourceProblem(library, book);
  if (problem) return fail('no-puzzles', problem);
  const { panel, source, font } = book;
  const extra = panel && source?.kind === 'collection' ? extraOf(library.contentsOf(source.id).collection) : undefined;
  const job = { settings: settingsToPrint(library, book), panel, extra, cover, font };
  const files: [string, PrintJob['files'][string]][] = [];
  for (const [name, id] of Object.entries(book.files)) {
    const blob = await library.assets.read(id);
    if (!blob)
      return fail('missing-file', `“${name}” is no longer in this browser’s storage. Remove it, and add it again.`);
    files.push([name, { id, blob }]);
  }
  return ok({ ...job, files: Object.fromEntries(files) });
}
