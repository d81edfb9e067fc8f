import type { Cell } from '@hashi-kit/engine/rules';
import { centreOf, hitTest } from '@hashi-kit/scene/internal';
import { countsOf, endsOf } from '@hashi-kit/engine/internal/rules';
import { Delete, Lock, Redo2, Undo2 } from 'lucide';
import { draw, erase, move, toggleLock, typeClue } from '../../../model/draft/actions.ts';
import { islandToward } from '../../../model/draft/bridges.ts';
import { shifted } from '../../../model/draft/cells.ts';
import { declineEdit, drawingShown, type EditStores, isBoardBorrowed } from '../../../model/draft/editing.ts';
import { layoutOf } from '../../../model/draft/layout.ts';
import type { ToolName } from '../../../model/draft/workbench-store.ts';
import type { Command } from '../../../ui/command.ts';
import { ARROWS } from '../../../ui/keys.ts';
import { islandsBetween, TOOLS } from '../tools/tools.ts';

export const TOOL_COMMANDS: readonly Command<EditStores>[] = (Object.keys(TOOLS) as ToolName[]).map((tool) => ({
  label: TOOLS[tool].label,
  icon: TOOLS[tool].icon,
  keys: [TOOLS[tool].key],
  run({ workbench }) {
    workbench.showDraft();
    workbench.set({ tool });
  },
  isOn: ({ workbench }) => workbench.state.tool === tool,
}));

/** Keys act where the cursor is, so the first one only shows it. */
function atCursor(run: Command<EditStores>['run']): Command<EditStores>['run'] {
  return (stores, key) => {
    if (isBoardBorrowed(stores)) declineEdit(stores);
    else if (stores.workbench.state.cursorShown) run(stores, key);
    else stores.workbench.set({ cursorShown: true });
  };
}

/** The trace would hide what changes. */
function travelling(way: 'undo' | 'redo'): Command<EditStores>['run'] {
  return (stores) => {
    if (isBoardBorrowed(stores)) stores.workbench.showDraft();
    stores.document[way]();
  };
}

function useTool(stores: EditStores): void {
  const { cursor, selection, tool } = stores.workbench.state;
  const { puzzle, bridges } = drawingShown(stores);
  const layout = layoutOf(puzzle);
  const hit = hitTest(layout, centreOf(layout, cursor), countsOf(layout.graph, bridges));
  const line = hit?.kind === 'line' ? endsOf(layout.graph, hit.line) : undefined;
  TOOLS[tool].tap?.(stores, { cell: cursor, line, again: true, addingTo: selection });
}

function extendSelection({ document, workbench }: EditStores, direction: Cell): void {
  const { cursor, anchor = cursor } = workbench.state;
  const corner = shifted(cursor, direction);
  workbench.pointAt(corner, islandsBetween(document.draft.puzzle, anchor, corner));
  workbench.set({ anchor });
}

export const EDIT_COMMANDS = {
  cursor: {
    label: 'Move the cursor',
    keys: ['Arrow'],
    scope: 'board',
    run: atCursor(({ workbench }, key) => {
      const { cursor, selection, tool } = workbench.state;
      workbench.pointAt(shifted(cursor, ARROWS[key]), tool === 'select' ? selection : []);
    }),
  },
  use: { label: 'Use the tool at the cursor', keys: ['Space', 'Enter'], scope: 'board', run: atCursor(useTool) },
  clue: {
    label: 'Island with that number',
    keys: ['1–8'],
    run: atCursor((stores, key) => typeClue(stores, stores.workbench.targets, Number(key))),
  },
  blank: {
    label: 'Island with no number',
    keys: ['?', '9'],
    run: atCursor((stores) => typeClue(stores, stores.workbench.targets, null)),
  },
  erase: {
    label: 'Delete island',
    keys: ['Delete', 'Backspace'],
    icon: Delete,
    run: atCursor((stores) => erase(stores, stores.workbench.targets)),
  },
  reach: {
    label: 'Draw a bridge; with Select, widen the selection',
    keys: ['Shift+Arrow'],
    scope: 'board',
    run: atCursor((stores, key) => {
      const { cursor, tool } = stores.workbench.state;
      if (tool === 'select') return extendSelection(stores, ARROWS[key]);
      stores.workbench.set({ tool: 'bridges' });
      const to = islandToward(stores.document.draft, cursor, ARROWS[key]);
      if (to.ok) draw(stores, cursor, to.value);
      else stores.messages.show(to.error.message, { tone: 'warn' });
    }),
  },
  move: {
    label: 'Move the island or the selection',
    keys: ['Alt+Arrow'],
    run: atCursor((stores, key) => move(stores, stores.workbench.targets, ARROWS[key])),
  },
  selectAll: {
    label: 'Select every island',
    keys: ['Mod+A'],
    run({ document, workbench }) {
      workbench.set({ tool: 'select' });
      workbench.pointAt(workbench.state.cursor, document.draft.puzzle.islands);
    },
  },
  selectNone: {
    label: 'Select nothing',
    keys: ['Escape'],
    run: ({ workbench }) => workbench.set({ selection: [], anchor: undefined }),
  },
  lock: {
    label: 'Lock or unlock',
    keys: ['Shift+L'],
    icon: Lock,
    run: atCursor((stores) => toggleLock(stores, stores.workbench.targets)),
  },
  undo: {
    label: 'Undo',
    keys: ['Mod+Z'],
    icon: Undo2,
    worksInFields: true,
    run: travelling('undo'),
    isEnabled: ({ document }) => document.undoLabel !== undefined,
  },
  redo: {
    label: 'Redo',
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    icon: Redo2,
    worksInFields: true,
    run: travelling('redo'),
    isEnabled: ({ document }) => document.redoLabel !== undefined,
  },
} satisfies Record<string, Command<EditStores>>;
