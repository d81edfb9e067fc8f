import { createContext } from '@lit/context';
import type { HashiSurface } from '@hashi-kit/board/internal';
import type { Ladder } from '@hashi-kit/engine/deduce';
import { islandOn } from '@hashi-kit/engine/internal/rules';
import type { Cell } from '@hashi-kit/engine/rules';
import { StateStore } from '../state-store.ts';
import { type Box, nearestOnBoard } from './cells.ts';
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
  readonly showsSolution: boolean;
  /** Missing until the setter chooses, and again after each edit. */
  readonly solutionChoice?: SolutionChoice;
}

const AT_REST = { cursor: { row: 0, col: 0 }, cursorShown: false, anchor: undefined, selection: [] };

/** How the setter is working on the draft. None of it is saved or undone. */
export class WorkbenchStore extends StateStore<Workbench> {
  /** The board on screen, for zooming and panning. */
  surface?: HashiSurface;
  readonly #document: DocumentStore;
  /** Where the setter was on leaving each draft, so that an undo returns there. */
  readonly #places = new WeakMap<Draft, Pick<Workbench, 'cursor' | 'selection'>>();
  #draft: Draft;

  constructor(document: DocumentStore) {
    super({ ...AT_REST, tool: 'islands', panel: 'mend', ladder: 'standard', showsSolution: true });
    this.#document = document;
    this.#draft = document.draft;
    document.subscribe((change) => this.#follow(change));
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

  #follow(change: DocumentChange): void {
    const { draft } = this.#document;
    this.#places.set(this.#draft, { cursor: this.state.cursor, selection: this.state.selection });
    this.#draft = draft;
    if (change === 'open') return this.set({ ...AT_REST, solutionChoice: undefined });
    const { cursor, selection } = (change !== 'edit' && this.#places.get(draft)) || this.state;
    this.set({
      cursor: nearestOnBoard(draft.puzzle, cursor),
      selection: selection.filter((cell) => islandOn(draft.puzzle, cell)),
      solutionChoice: undefined,
    });
  }
}

export const workbenchContext = createContext<WorkbenchStore>(Symbol('workbench'));
