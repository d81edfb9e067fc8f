import type { Puzzle } from '@hashi-kit/engine/rules';
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { GenerateRequest } from '../../model/library/jobs.ts';
import type { LibraryStore } from '../../model/library/library-store.ts';
import { libraryWorker } from '../../model/library/rating-store.ts';
import { newId } from '../../storage/records.ts';
import { isCancellation } from '../../workers/worker-client.ts';

/** Makes new puzzles, none of them already in the library or in its books, and redraws its host as they come. */
export class Generation {
  readonly #host: ReactiveControllerHost;
  #progress?: { readonly made: number; readonly count: number };
  #fault?: string;
  #stop?: AbortController;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get isRunning(): boolean {
    return this.#progress !== undefined;
  }

  /** Why the last run stopped short or could not start. */
  get fault(): string | undefined {
    return this.#fault;
  }

  set fault(fault: string | undefined) {
    this.#fault = fault;
    this.#host.requestUpdate();
  }

  /** Gives those that were made, which are fewer than were wanted after a fault or `stop`. */
  async run(library: LibraryStore, wanted: GenerateRequest['wanted'], seed: string = newId()): Promise<Puzzle[]> {
    const known = [
      ...library.puzzles.map(({ board }) => board.code),
      ...library.books.flatMap(({ generated }) => Object.values(generated ?? {})),
    ];
    const { signal } = (this.#stop = new AbortController());
    const made: Puzzle[] = [];
    const onProgress = (puzzle: Puzzle): void => {
      this.#progress = { made: made.push(puzzle), count: wanted.length };
      this.#host.requestUpdate();
    };
    this.#progress = { made: 0, count: wanted.length };
    this.fault = undefined;
    const fault = await libraryWorker
      .call('generate', { wanted, seed, known }, { signal, onProgress })
      .catch((error: Error) => (isCancellation(error) ? undefined : error.message));
    this.#progress = undefined;
    this.fault = fault && made.length > 0 ? `Made ${made.length} of ${wanted.length}. ${fault}` : fault;
    return made;
  }

  stop(): void {
    this.#stop?.abort();
  }

  /** Any fault, and then the progress, or else the buttons that start a run. */
  render(buttons: unknown): TemplateResult {
    const progress = this.#progress;
    return html`${this.#fault ? html`<p class="notice bad" role="alert">${this.#fault}</p>` : nothing}
    ${
      progress
        ? html`<div class="row grow">
            <progress class="grow" aria-label="Puzzles made" max=${progress.count} value=${progress.made}></progress>
            <span class="muted small">${progress.made} of ${progress.count}</span>
            <button type="button" @click=${() => this.stop()}>Stop and keep</button>
          </div>`
        : buttons
    }`;
  }
}
