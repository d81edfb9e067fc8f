import type { Cell, Line } from '@hashi-kit/engine/rules';
import type { IconNode } from 'lucide';
import type { EditStores } from '../../../model/draft/editing.ts';

export interface Tap {
  readonly cell: Cell;
  /** The line under the pointer, if it is on one. */
  readonly line?: Line;
  /** Whether the cursor was on this cell already. */
  readonly again: boolean;
  /** The selection that the tap adds to, when Shift is held. */
  readonly addingTo?: readonly Cell[];
}

/** A drag in progress. It hears of each new cell that the pointer reaches. */
export interface Stroke {
  readonly reach: (cell: Cell) => void;
  readonly end?: (cell: Cell) => void;
}

/** What taps and drags on the board mean. */
export interface Tool {
  readonly label: string;
  readonly icon: IconNode;
  readonly key: string;
  /** How to use it, in a line. */
  readonly hint: string;
  readonly tap?: (stores: EditStores, tap: Tap) => void;
  /** Whether a drag from a cell is the tool's, and does not pan. All are, by default. */
  readonly grabs?: (stores: EditStores, from: Cell) => boolean;
  readonly stroke?: (stores: EditStores, from: Cell, adding: boolean) => Stroke;
}
