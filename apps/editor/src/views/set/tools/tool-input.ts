import type { Intent, Place } from '@hashi-kit/board/internal';
import { endsOf } from '@hashi-kit/engine/internal/rules';
import type { Cell } from '@hashi-kit/engine/rules';
import { CELL, type Layout } from '@hashi-kit/scene/internal';
import { erase } from '../../../model/draft/actions.ts';
import { isSameCell, nearestOnBoard } from '../../../model/draft/cells.ts';
import type { Draft } from '../../../model/draft/draft.ts';
import { declineEdit, type EditStores, isBoardBorrowed } from '../../../model/draft/editing.ts';
import type { Stroke, Tool } from './tool.ts';
import { TOOLS } from './tools.ts';

/** Hands the surface's intents to the tool in use. */
export class ToolInput {
  readonly #stores: EditStores;
  /** `draft` is the one that the stroke last saw. If a key has changed it since, the stroke's cells are out of date. */
  #drag?: { readonly stroke: Stroke; draft: Draft; last?: Cell };

  constructor(stores: EditStores) {
    this.#stores = stores;
  }

  get #tool(): Tool {
    return TOOLS[this.#stores.workbench.state.tool];
  }

  grabs({ hit }: Place): boolean {
    return hit !== undefined && !isBoardBorrowed(this.#stores) && (this.#tool.grabs?.(this.#stores, hit.cell) ?? true);
  }

  handle(intent: Intent, layout: Layout): void {
    if (isBoardBorrowed(this.#stores)) {
      this.#endDrag();
      if (intent.kind === 'tap') declineEdit(this.#stores);
    } else if (intent.kind === 'tap')
      this.#tap(layout, intent.at, 'shiftKey' in intent.source && intent.source.shiftKey === true);
    // A long press is left out: a finger often rests on an island before it drags.
    else if (intent.kind === 'mark' && (intent.source as PointerEvent).button === 2) this.#erase(intent.at);
    else if (intent.kind === 'cancel') this.#endDrag();
    else if (intent.kind === 'drag' || intent.kind === 'drop') {
      const from = nearestCell(layout, intent.from);
      const cell = nearestCell(layout, intent.at);
      if (intent.kind === 'drag') this.#reach(from, cell, intent.source.shiftKey);
      else this.#drop(cell);
    }
  }

  #tap(layout: Layout, { hit }: Place, adding: boolean): void {
    if (!hit) return;
    const { workbench } = this.#stores;
    const { cursor, cursorShown, selection } = workbench.state;
    workbench.pointAt(hit.cell);
    this.#tool.tap?.(this.#stores, {
      cell: hit.cell,
      line: hit.kind === 'line' ? endsOf(layout.graph, hit.line) : undefined,
      again: cursorShown && isSameCell(cursor, hit.cell),
      addingTo: adding ? selection : undefined,
    });
  }

  #endDrag(): void {
    this.#drag = undefined;
    this.#stores.workbench.set({ gesture: undefined });
  }

  #erase({ hit }: Place): void {
    if (hit) erase(this.#stores, [hit.cell]);
  }

  #reach(from: Cell, cell: Cell, adding: boolean): void {
    const { document } = this.#stores;
    if (!this.#tool.stroke) return;
    this.#drag ??= { stroke: this.#tool.stroke(this.#stores, from, adding), draft: document.draft };
    if (this.#drag.draft !== document.draft) return;
    if (this.#drag.last && isSameCell(this.#drag.last, cell)) return;
    this.#drag.last = cell;
    this.#drag.stroke.reach(cell);
    this.#drag.draft = document.draft;
  }

  #drop(cell: Cell): void {
    if (this.#drag?.draft === this.#stores.document.draft) this.#drag.stroke.end?.(cell);
    this.#endDrag();
  }
}

/** A drag that leaves the board goes on along its edge. */
function nearestCell({ inset, graph }: Layout, { point }: Place): Cell {
  const cellOf = (offset: number): number => Math.floor((offset - inset) / CELL);
  return nearestOnBoard(graph.puzzle, { row: cellOf(point.y), col: cellOf(point.x) });
}
