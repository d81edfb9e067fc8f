import type { Command } from '../ui/command.ts';
import { matches } from '../ui/keys.ts';
import { BOARD_COMMANDS } from '../views/set/commands/board-commands.ts';
import { EDIT_COMMANDS, TOOL_COMMANDS } from '../views/set/commands/edit-commands.ts';
import { CHECK_COMMANDS, TRACE_COMMANDS } from '../views/set/commands/panel-commands.ts';
import { APP_COMMANDS, VIEW_COMMANDS } from './app-commands.ts';
import type { Stores } from './stores.ts';

/** Every command, under its heading in the list of shortcuts. */
export const COMMAND_GROUPS: Readonly<Record<string, readonly Command<Stores>[]>> = {
  Edit: Object.values(EDIT_COMMANDS),
  Tools: TOOL_COMMANDS,
  Board: Object.values(BOARD_COMMANDS),
  Check: Object.values(CHECK_COMMANDS),
  Trace: Object.values(TRACE_COMMANDS),
  Go: [...Object.values(APP_COMMANDS), ...VIEW_COMMANDS],
};

const COMMANDS = Object.values(COMMAND_GROUPS).flat();
const FIELDS = 'select, textarea, input:not([type="radio"], [type="checkbox"], [type="range"])';

/** Runs the command for a key, unless a dialog has the focus, or a field that needs the key. */
export function runShortcut(event: KeyboardEvent, stores: Stores): void {
  if (event.defaultPrevented || event.isComposing) return;
  const path = event.composedPath().filter((target) => target instanceof Element);
  if (path.some((element) => element.matches('dialog[open]'))) return;
  const inScope = {
    app: true,
    set: stores.navigation.view === 'set',
    board: path.some((element) => element.localName === 'editor-canvas'),
  };
  const command = COMMANDS.find(({ keys, scope = 'set' }) => inScope[scope] && keys.some((key) => matches(key, event)));
  if (!command || (path.some((element) => element.matches(FIELDS)) && !command.worksInFields)) return;
  event.preventDefault();
  if (command.isEnabled?.(stores) ?? true) command.run(stores, event.key);
}
