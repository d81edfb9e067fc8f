import { createContext } from '@lit/context';
import type { Ladder, Step } from '@hashi-kit/engine/deduce';
import { LatestCall } from '../../workers/latest-call.ts';
import type { EditStores } from '../draft/editing.ts';
import { StateStore } from '../state-store.ts';
import type { MeasuredTrace } from './analysis.ts';
import type { Engine } from './engine.ts';

/** How long play rests on a step: routine ones pass quickly. */
const PAUSE_MS = { routine: 450, plain: 1000, hard: 2600 };

interface TraceState {
  /** Of the open puzzle, once the trace panel has been opened on it and if it has one solution. */
  readonly trace?: MeasuredTrace;
  readonly failure?: string;
  /** The number of the step shown, from 1; 0 is the empty board. */
  readonly at: number;
  /** The part of that step's argument that is shown, as an index of `linksOf`. */
  readonly link?: number;
  readonly playing: boolean;
}

type Sources = Pick<EditStores, 'document' | 'analysis' | 'workbench'>;

/** The solve of the open puzzle, and the setter's place in it. */
export class TraceStore extends StateStore<TraceState> {
  readonly #sources: Sources;
  readonly #engine: Engine;
  readonly #call = new LatestCall();
  #asked?: { readonly report: unknown; readonly ladder: Ladder };
  #pending?: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(sources: Sources, engine: Engine) {
    super({ at: 0, playing: false });
    this.#sources = sources;
    this.#engine = engine;
    sources.analysis.subscribe(() => this.#refresh());
    sources.workbench.subscribe(() => this.#refresh());
  }

  get steps(): readonly Step[] {
    return this.state.trace?.steps ?? [];
  }

  /** Acts now or, if the steps are still being worked out, when they come. */
  whenReady(act: () => void): void {
    if (this.state.trace) act();
    else if (this.#asked) this.#pending = act;
  }

  goTo(at: number, link?: number): void {
    clearTimeout(this.#timer);
    this.set({ at: Math.max(0, Math.min(this.steps.length, at)), link, playing: false });
  }

  /** Goes to the next or the last step that takes more than counting, or else to that end of the solve. */
  skip(direction: 1 | -1): void {
    let at = this.state.at + direction;
    while (this.steps[at - 1]?.technique === 'counting') at += direction;
    this.goTo(at);
  }

  togglePlay(): void {
    const { at, playing } = this.state;
    if (playing) this.goTo(at);
    else if (this.steps.length > 0) this.#playFrom((at % this.steps.length) + 1);
  }

  #playFrom(at: number): void {
    const playing = at < this.steps.length;
    this.set({ at, link: undefined, playing });
    if (!playing) return;
    const effort = this.state.trace?.effort[at - 1] ?? 0;
    const pause = PAUSE_MS[effort === 0 ? 'routine' : effort <= 2 ? 'plain' : 'hard'];
    this.#timer = setTimeout(() => this.#playFrom(at + 1), pause);
  }

  #refresh(): void {
    const { document, analysis, workbench } = this.#sources;
    const { panel, ladder } = workbench.state;
    const { report } = analysis;
    if (panel !== 'trace' && this.state.playing) this.goTo(this.state.at);
    if (this.#asked && (this.#asked.report !== report || this.#asked.ladder !== ladder)) {
      this.#asked = this.#pending = undefined;
      this.#call.cancel();
      this.goTo(0);
      this.set({ trace: undefined, failure: undefined });
    }
    if (this.#asked || panel !== 'trace' || report?.verdict !== 'unique') return;
    this.#asked = { report, ladder };
    this.#call.start(
      (signal) => this.#engine.call('trace', { puzzle: document.draft.puzzle, ladder }, { signal }),
      (trace) => {
        this.set({ trace });
        this.#pending?.();
      },
      (error) => this.set({ failure: error.message }),
    );
  }
}

export const traceContext = createContext<TraceStore>(Symbol('trace'));
