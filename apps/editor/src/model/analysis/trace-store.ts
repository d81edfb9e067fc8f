import { createContext } from '@lit/context';
import type { Ladder, Step } from '@hashi-kit/engine/deduce';
import { type Frame, framesOf } from '@hashi-kit/engine/internal/text';
import { boundsAfter } from '@hashi-kit/engine/internal/deduce';
import { LatestCall } from '../../workers/latest-call.ts';
import type { EditStores } from '../draft/editing.ts';
import { layoutOf } from '../draft/layout.ts';
import { StateStore } from '../state-store.ts';
import type { MeasuredTrace } from './analysis.ts';
import type { Engine } from './engine.ts';

/** How long play rests on a frame: routine ones pass quickly. */
const PAUSE_MS = { routine: 450, plain: 1000, hard: 2600 };

interface TraceState {
  /** Of the open puzzle, once the trace panel has been opened on it and if it has one solution. */
  readonly trace?: MeasuredTrace;
  readonly failure?: string;
  /** The number of the step shown, from 1; 0 is the empty board. */
  readonly at: number;
  /** The frame of that step's explanation that is shown, from 0. */
  readonly frame: number;
  readonly playing: boolean;
}

type Sources = Pick<EditStores, 'document' | 'analysis' | 'workbench'>;

/** The solve of the open puzzle, and the setter's place in it. */
export class TraceStore extends StateStore<TraceState> {
  readonly #sources: Sources;
  readonly #engine: Engine;
  readonly #call = new LatestCall();
  #asked?: { readonly report: unknown; readonly ladder: Ladder };
  #explained?: { readonly step: Step; readonly frames: readonly Frame[] };
  #pending?: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(sources: Sources, engine: Engine) {
    super({ at: 0, frame: 0, playing: false });
    this.#sources = sources;
    this.#engine = engine;
    sources.analysis.subscribe(() => this.#refresh());
    sources.workbench.subscribe(() => this.#refresh());
  }

  get steps(): readonly Step[] {
    return this.state.trace?.steps ?? [];
  }

  /** The explanation of the step shown: the same pictures and words that a player's hint has. */
  get frames(): readonly Frame[] {
    return this.#framesAt(this.state.at);
  }

  /** Acts now or, if the steps are still being worked out, when they come. */
  whenReady(act: () => void): void {
    if (this.state.trace) act();
    else if (this.#asked) this.#pending = act;
  }

  goTo(at: number, frame = 0): void {
    clearTimeout(this.#timer);
    this.set({ at: Math.max(0, Math.min(this.steps.length, at)), frame, playing: false });
  }

  /** Goes to the next or the previous frame, of this step or of the one beside it. */
  advance(direction: 1 | -1): void {
    this.goTo(...this.#neighbour(direction));
  }

  /** Goes to the next or the last step that takes more than counting, or else to that end of the solve. */
  skip(direction: 1 | -1): void {
    let at = this.state.at + direction;
    while (this.steps[at - 1]?.technique === 'counting') at += direction;
    this.goTo(at);
  }

  togglePlay(): void {
    const { at, frame, playing } = this.state;
    if (playing) this.goTo(at, frame);
    else if (!this.#isAtEnd) this.#playFrom(...this.#neighbour(1));
    else if (this.steps.length > 0) this.#playFrom(1, 0);
  }

  get #isAtEnd(): boolean {
    return this.state.at === this.steps.length && this.state.frame >= this.frames.length - 1;
  }

  #playFrom(at: number, frame: number): void {
    this.set({ at, frame, playing: true });
    if (this.#isAtEnd) return this.set({ playing: false });
    const effort = this.state.trace?.effort[at - 1] ?? 0;
    const pause = PAUSE_MS[effort === 0 ? 'routine' : effort <= 2 ? 'plain' : 'hard'];
    this.#timer = setTimeout(() => this.#playFrom(...this.#neighbour(1)), pause);
  }

  #neighbour(direction: 1 | -1): [at: number, frame: number] {
    const { at, frame } = this.state;
    if (this.frames[frame + direction]) return [at, frame + direction];
    if (direction === 1) return this.#isAtEnd ? [at, frame] : [at + 1, 0];
    return [at - 1, Math.max(0, this.#framesAt(at - 1).length - 1)];
  }

  /** Made for one step at a time, since a large puzzle has tens of thousands. */
  #framesAt(at: number): readonly Frame[] {
    const step = this.steps[at - 1] as Step | undefined;
    if (!step) return [];
    if (this.#explained?.step !== step) {
      const { graph } = layoutOf(this.#sources.document.draft.puzzle);
      this.#explained = { step, frames: framesOf(graph, boundsAfter(graph, this.steps.slice(0, at - 1)), step) };
    }
    return this.#explained.frames;
  }

  #refresh(): void {
    const { document, analysis, workbench } = this.#sources;
    const { panel, ladder } = workbench.state;
    const { report } = analysis;
    if (panel !== 'trace' && this.state.playing) this.goTo(this.state.at, this.state.frame);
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
