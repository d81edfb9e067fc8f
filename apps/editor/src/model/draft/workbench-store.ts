import { createContext } from '@lit/context';
import type { HashiSurface } from '@hashi-kit/board/internal';
import type { Ladder } from '@hashi-kit/engine/deduce';
import { islandOn, isOnBoard } from '@hashi-kit/engine/internal/rules';
import type { Cell } from '@hashi-kit/engine/rules';
import type { Suggestion } from '@hashi-kit/engine/compose';
import { recall, remember } from '../../storage/web-storage.ts';
import { StateStore } from '../state-store.ts';
import { type Box, type Movement, nearestOnBoard } from './cells.ts';
import type { DocumentChange, DocumentStore } from './document-store.ts';
import type { Draft } from './draft.ts';

export type ToolName = 'islands' | 'bridges' | 'shape' | 'select' | 'erase' | 'lock' | 'pan';
export type PanelName = 'mend' | 'trace' | 'details';

/** What to draw of a puzzle with several solutions. */
export type SolutionChoice = 'drawn' | 'shared' | 'first' | 'second';

/** What a drag in progress would do. */
export type Gesture =
  | { readonly kind: 'box'; readonly box: Box }
  | { readonly kind: 'move'; readonly cells: readonly Cell[]; readonly offset: Cell }
  | { readonly kind: 'bridge'; readonly from: Cell; readonly to: Cell };

export interface Workbench {
  readonly tool: ToolName;
  readonly panel: PanelName;
  readonly ladder: Ladder;
  /** The cell that keys act on. It is hidden until the setter first points at one. */
  readonly cursor: Cell;
  readonly cursorShown: boolean;
  /** Where a selection made with the keys began. */
  readonly anchor?: Cell;
  readonly selection: readonly Cell[];
  readonly gesture?: Gesture;
  /** The repair that the board shows in place of the draft. */
  readonly preview?: Suggestion;
  readonly showsSolution: boolean;
  /** Missing until the setter chooses, and again after each edit. */
  readonly solutionChoice?: SolutionChoice;
}

type Place = Pick<Workbench, 'cursor' | 'cursorShown' | 'selection'>;

/** The key in web storage for the puzzles whose solution is hidden, and how many of them it keeps. */
const HIDDEN_SOLUTIONS = 'hidden-solutions';
const MOST_HIDDEN = 100;

const AT_REST = { cursor: { row: 0, col: 0 }, cursorShown: false, anchor: undefined, selection: [] };

/** How the setter is working on the draft. None of it is part of the draft. */
export class WorkbenchStore extends StateStore<Workbench> {
  /** The board on screen, for zooming and panning. */
  surface?: HashiSurface;
  readonly #document: DocumentStore;
  /** Where the setter was on leaving each draft, so that an undo returns there. */
  readonly #places = new WeakMap<Draft, Place>();
  #draft: Draft;

  constructor(document: DocumentStore) {
    super({ ...AT_REST, tool: 'islands', panel: 'mend', ladder: 'standard', showsSolution: true });
    this.#document = document;
    this.#draft = document.draft;
    document.subscribe((change) => this.#onChange(change));
  }

  /** The cells that a command acts on: the selection, or else the cursor's. */
  get targets(): readonly Cell[] {
    const { selection, cursor } = this.state;
    return selection.length > 0 ? selection : [cursor];
  }

  /** Moves the cursor, and replaces the selection. */
  pointAt(cell: Cell, selection: readonly Cell[] = []): void {
    const cursor = nearestOnBoard(this.#document.draft.puzzle, cell);
    this.set({ cursor, cursorShown: true, anchor: undefined, selection });
  }

  /** Gives the board back to the draft, if a trace or a repair has it. */
  showDraft(): void {
    this.set({ preview: undefined, panel: this.state.panel === 'trace' ? 'mend' : this.state.panel });
  }

  /** Shows or hides this puzzle's solution, now and whenever the puzzle is opened again. */
  showSolution(showsSolution: boolean): void {
    const { id } = this.#document;
    const others = hiddenSolutions().filter((other) => other !== id);
    remember(HIDDEN_SOLUTIONS, showsSolution ? others : [...others, id].slice(-MOST_HIDDEN));
    this.set({ showsSolution });
  }

  /** Takes the cursor and the selection from where they were before an edit to where it took their islands. */
  follow({ cursor, cursorShown, selection }: Place, movement: Movement): void {
    const { puzzle } = this.#document.draft;
    const arrival = (cell: Cell): Cell[] => [movement(cell) ?? []].flat().filter((to) => isOnBoard(puzzle, to));
    const selected = selection.flatMap(arrival).filter((cell) => islandOn(puzzle, cell));
    // A cursor that has lost its cell must not pass to another island, which the next key would then change.
    const pointed = [...arrival(cursor), ...selected].at(0);
    this.set({
      cursor: pointed ?? nearestOnBoard(puzzle, cursor),
      cursorShown: cursorShown && pointed !== undefined,
      selection: selected,
    });
  }

  #onChange(change: DocumentChange): void {
    const { draft, id } = this.#document;
    this.#places.set(this.#draft, placeOf(this.state));
    const isSamePuzzle = this.#draft.puzzle === draft.puzzle;
    this.#draft = draft;
    const stale = { solutionChoice: undefined, preview: undefined, gesture: undefined, anchor: undefined };
    if (change === 'open') return this.set({ ...stale, ...AT_REST, showsSolution: !hiddenSolutions().includes(id) });
    // Where the islands went is unknown until `follow` is called, and after a change in another tab it never is.
    const lost = { cursor: nearestOnBoard(draft.puzzle, this.state.cursor), cursorShown: false, selection: [] };
    const place = change === 'edit' ? undefined : this.#places.get(draft);
    this.set({ ...stale, ...(place ?? (isSamePuzzle ? {} : lost)) });
  }
}

function placeOf({ cursor, cursorShown, selection }: Workbench): Place {
  return { cursor, cursorShown, selection };
}

function hiddenSolutions(): unknown[] {
  const ids = recall(HIDDEN_SOLUTIONS);
  return Array.isArray(ids) ? ids : [];
}

export const workbenchContext = createContext<WorkbenchStore>(Symbol('workbench'));
