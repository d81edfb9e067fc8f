import { createContext } from '@lit/context';
import type { Suggestion } from '@hashi-kit/engine/compose';
import { type Level, LEVELS } from '@hashi-kit/engine/deduce';
import { levelOn } from '@hashi-kit/engine/internal/grade';
import type { Cell } from '@hashi-kit/engine/rules';
import { ok } from '@hashi-kit/engine/internal/rules';
import { newId } from '../../storage/records.ts';
import { LatestCall } from '../../workers/latest-call.ts';
import { applyEdit, type EditStores } from '../draft/editing.ts';
import { clearClues, countUnnumbered, isShape } from '../draft/islands.ts';
import { StateStore } from '../state-store.ts';
import type { Engine } from './engine.ts';
import { changedCells, movementIn } from './repairs.ts';

/** The last search, for as long as the draft is the one that it was about. */
export type Search =
  | { readonly kind: 'repairing' | 'numbering' }
  | { readonly kind: 'repairs'; readonly suggestions: readonly Suggestion[] }
  | { readonly kind: 'numbered' | 'repaired'; readonly level: Level | 'ungraded' }
  | { readonly kind: 'failed'; readonly message: string; readonly islands?: readonly Cell[] };

interface MendState {
  /** The level to aim for, if any. */
  readonly level?: Level;
  readonly search?: Search;
}

/** Searches for repairs and for numbers, and applies what is found. */
export class MendStore extends StateStore<MendState> {
  readonly #sources: EditStores;
  readonly #engine: Engine;
  readonly #call = new LatestCall();

  constructor(sources: EditStores, engine: Engine) {
    super({});
    this.#sources = sources;
    this.#engine = engine;
    sources.document.subscribe(() => this.forget());
    let { ladder } = sources.workbench.state;
    sources.workbench.subscribe(() => {
      const { ladder: chosen, panel } = sources.workbench.state;
      const isNewLadder = chosen !== ladder;
      ladder = chosen;
      if (isNewLadder) this.aimFor(LEVELS[chosen].find((level) => level === this.state.level));
      if (panel !== 'mend') sources.workbench.set({ preview: undefined });
    });
  }

  /** Whether the puzzle is known to have one solution, at the level aimed for. */
  get isAimMet(): boolean {
    const { report } = this.#sources.analysis;
    const reached = report && levelOn(this.#sources.workbench.state.ladder, report);
    return report?.verdict === 'unique' && (this.state.level ?? reached) === reached;
  }

  aimFor(level: Level | undefined): void {
    this.forget();
    this.set({ level });
  }

  /** Stops the search, and drops what it found. */
  forget(): void {
    this.#call.cancel();
    this.set({ search: undefined });
    this.#sources.workbench.set({ preview: undefined });
  }

  findRepairs(): void {
    const { document, workbench } = this.#sources;
    const { puzzle, locked, symmetry, bridges } = document.draft;
    const request = { puzzle, locked, symmetry, bridges, level: this.state.level, ladder: workbench.state.ladder };
    this.#search(
      'repairing',
      (signal) => this.#engine.call('repair', request, { signal }),
      (suggestions) => ({ kind: 'repairs', suggestions }),
    );
  }

  apply({ puzzle, solution, level, edits }: Suggestion): void {
    const { draft } = this.#sources.document;
    this.#sources.workbench.showDraft();
    applyEdit(this.#sources, {
      label: 'Repair',
      result: ok({ ...draft, puzzle, bridges: draft.bridges.length > 0 ? solution : [] }),
      cells: changedCells(edits),
      renumbers: changedCells(edits),
      movement: movementIn(edits),
      redraws: true,
    });
    this.set({ search: { kind: 'repaired', level } });
  }

  /** Numbers the blank islands or, if there are none, all that are not locked. */
  number(): void {
    const { document, workbench } = this.#sources;
    const { draft } = document;
    const { puzzle } = countUnnumbered(draft.puzzle) > 0 ? draft : clearClues(draft);
    const request = { puzzle, level: this.state.level, ladder: workbench.state.ladder, seed: newId() };
    this.#search(
      'numbering',
      (signal) => this.#engine.call('number', request, { signal }),
      (numbered) => {
        if (!numbered.ok) return { kind: 'failed', message: numbered.error.message, islands: numbered.error.islands };
        const result = ok({ ...draft, puzzle: numbered.value.puzzle, bridges: [] });
        workbench.showDraft();
        applyEdit(this.#sources, {
          label: 'Number',
          result,
          renumbers: puzzle.islands.filter(({ clue }) => clue === null),
        });
        // Bridges would run across the gaps that make a word or a figure readable.
        if (isShape(draft.puzzle)) workbench.showSolution(false);
        return { kind: 'numbered', level: numbered.value.level };
      },
    );
  }

  #search<T>(
    kind: 'repairing' | 'numbering',
    call: (signal: AbortSignal) => Promise<T>,
    use: (found: T) => Search,
  ): void {
    this.forget();
    this.set({ search: { kind } });
    this.#call.start(
      call,
      (found) => this.set({ search: use(found) }),
      ({ message }) => this.set({ search: { kind: 'failed', message } }),
    );
  }
}

export const mendContext = createContext<MendStore>(Symbol('mend'));
