import type { Puzzle } from '@hashi-kit/engine/rules';
import { createContext } from '@lit/context';
import type { DocumentStore } from '../draft/document-store.ts';
import { StateStore } from '../state-store.ts';
import { LatestCall } from '../../workers/latest-call.ts';
import type { Analysis } from './analysis.ts';
import type { Engine } from './engine.ts';

/** A report waits this long for its explanation, so that the usual quick case is drawn once. */
const EXPLANATION_WAIT_MS = 150;
const HARDER_BUDGET = 1_000_000_000;

interface AnalysisState {
  /** Missing from an edit until the new puzzle's is ready. */
  readonly analysis?: Analysis;
  /** Why there will be none. */
  readonly failure?: string;
}

/** Keeps the analysis of the open puzzle. An edit drops it at once, so that it never describes an earlier puzzle. */
export class AnalysisStore extends StateStore<AnalysisState> {
  readonly #document: DocumentStore;
  readonly #engine: Engine;
  readonly #call = new LatestCall();
  #puzzle?: Puzzle;
  #budget?: number;
  #waiting?: ReturnType<typeof setTimeout>;

  constructor(document: DocumentStore, engine: Engine) {
    super({});
    this.#document = document;
    this.#engine = engine;
    document.subscribe(() => document.draft.puzzle !== this.#puzzle && this.#analyse());
    this.#analyse();
  }

  get report(): Analysis['report'] | undefined {
    return this.state.analysis?.report;
  }

  /** Starts again with more work allowed, ten times as much at each try. */
  tryHarder(): void {
    this.#analyse(this.#budget ? this.#budget * 10 : HARDER_BUDGET);
  }

  #analyse(budget?: number): void {
    const { puzzle } = this.#document.draft;
    this.#puzzle = puzzle;
    this.#budget = budget;
    const onProgress = (analysis: Analysis): void => {
      this.#waiting = setTimeout(() => this.#settle({ analysis }), EXPLANATION_WAIT_MS);
    };
    this.#call.start(
      (signal) => this.#engine.call('analyse', { puzzle, budget }, { signal, onProgress }),
      (analysis) => this.#settle({ analysis }),
      (error) => this.#settle({ failure: error.message }),
    );
    this.#settle({});
  }

  #settle({ analysis, failure }: AnalysisState): void {
    clearTimeout(this.#waiting);
    this.set({ analysis, failure });
  }
}

export const analysisContext = createContext<AnalysisStore>(Symbol('analysis'));
