import { ZOOM_STEP } from '@hashi-kit/board/internal';
import { CLOCKWISE, type Orientation } from '@hashi-kit/engine/internal/rules';
import { Crop, FlipHorizontal2, FlipVertical2, Maximize, RotateCcw, RotateCw, ZoomIn, ZoomOut } from 'lucide';
import { orient, resize, setSymmetry, trim } from '../../../model/draft/actions.ts';
import { ANTICLOCKWISE, LEFT_TO_RIGHT, symmetriesFor, TOP_TO_BOTTOM } from '../../../model/draft/board.ts';
import type { EditStores } from '../../../model/draft/editing.ts';
import type { Command } from '../../../ui/command.ts';
import { ARROWS } from '../../../ui/keys.ts';

/** How far one key pans, in CSS pixels. */
const PAN_STEP = 120;

function orienting(label: string, orientation: Orientation): Command<EditStores>['run'] {
  return (stores) => orient(stores, label, orientation);
}

function zooming(factor: number): Command<EditStores>['run'] {
  return ({ workbench: { surface, state } }) => {
    surface?.zoomBy(factor);
    if (state.cursorShown) surface?.reveal(state.cursor);
  };
}

export const BOARD_COMMANDS = {
  symmetry: {
    label: 'Next symmetry',
    keys: ['Y'],
    run(stores) {
      const { puzzle, symmetry } = stores.document.draft;
      const symmetries = symmetriesFor(puzzle);
      setSymmetry(stores, symmetries.at(symmetry ? symmetries.indexOf(symmetry) + 1 : 0));
    },
  },
  resize: {
    label: 'Resize',
    keys: ['Mod+Shift+Arrow'],
    run(stores, key) {
      const { puzzle, symmetry } = stores.document.draft;
      const { row, col } = ARROWS[key];
      // A symmetric board grows on both sides at once, and a quarter turn needs it square.
      const across = symmetry === 'quarter' ? row + col : col;
      const down = symmetry === 'quarter' ? row + col : row;
      resize(stores, {
        width: puzzle.width + across * (symmetry ? 2 : 1),
        height: puzzle.height + down * (symmetry && symmetry !== 'mirror' ? 2 : 1),
      });
    },
  },
  trim: {
    label: 'Trim empty edges',
    keys: ['C'],
    icon: Crop,
    run: trim,
  },
  turn: { label: 'Turn clockwise', keys: ['T'], icon: RotateCw, run: orienting('Turn', CLOCKWISE) },
  turnBack: { label: 'Turn anticlockwise', keys: ['Shift+T'], icon: RotateCcw, run: orienting('Turn', ANTICLOCKWISE) },
  flip: { label: 'Flip left to right', keys: ['F'], icon: FlipVertical2, run: orienting('Flip', LEFT_TO_RIGHT) },
  flipOver: {
    label: 'Flip top to bottom',
    keys: ['Shift+F'],
    icon: FlipHorizontal2,
    run: orienting('Flip', TOP_TO_BOTTOM),
  },
  zoomIn: {
    label: 'Zoom in',
    keys: ['+', '='],
    icon: ZoomIn,
    run: zooming(ZOOM_STEP),
  },
  zoomOut: {
    label: 'Zoom out',
    keys: ['-'],
    icon: ZoomOut,
    run: zooming(1 / ZOOM_STEP),
  },
  fit: { label: 'Fit the board', keys: ['0'], icon: Maximize, run: zooming(0) },
  pan: {
    label: 'Pan',
    keys: ['Mod+Arrow'],
    run: ({ workbench }, key) => workbench.surface?.scrollBy(ARROWS[key].col * PAN_STEP, ARROWS[key].row * PAN_STEP),
  },
} satisfies Record<string, Command<EditStores>>;
