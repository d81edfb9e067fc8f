import { islandOn } from '@hashi-kit/engine/internal/rules';
import { counted } from '@hashi-kit/engine/internal/text';
import { html, type TemplateResult } from 'lit';
import { LIMITS } from '@hashi-kit/engine/rules';
import { resize, setSymmetry } from '../../model/draft/actions.ts';
import { commandButton } from '../../ui/command.ts';
import { matches } from '../../ui/keys.ts';
import { describeCursor } from './canvas/cursor-words.ts';
import type { BoardStores } from './canvas/picture.ts';
import { BOARD_COMMANDS } from './commands/board-commands.ts';
import { EDIT_COMMANDS, TOOL_COMMANDS } from './commands/edit-commands.ts';
import { CHECK_COMMANDS } from './commands/panel-commands.ts';
import { symmetryChoice } from './symmetry-choice.ts';
import { TOOLS } from './tools/tools.ts';

const DIGITS = [...'12345678'];
const TURNS = [BOARD_COMMANDS.turnBack, BOARD_COMMANDS.turn, BOARD_COMMANDS.flip, BOARD_COMMANDS.flipOver];
const TRACE_LEGEND = html`<span class="key">Look here</span> <span class="key supposed">Supposed</span>
  <span class="key fault">Fails</span> <span class="key dashed">At least one bridge</span>`;

export function toolRail(stores: BoardStores): TemplateResult {
  return html`<div class="rail" role="group" aria-label="Tools">
    ${TOOL_COMMANDS.map((command) => commandButton(command, stores, { text: command.label, classes: 'quiet' }))}
  </div>`;
}

/** What acts on the whole board. */
export function boardBar(stores: BoardStores): TemplateResult {
  const { puzzle, symmetry } = stores.document.draft;
  const side = (name: 'width' | 'height', label: string): TemplateResult =>
    html`<input
      type="number"
      aria-label=${label}
      title=${label}
      min="1"
      max=${LIMITS.side}
      .value=${String(puzzle[name])}
      @keydown=${(event: KeyboardEvent) => undoTyping(event, String(puzzle[name]))}
      @change=${({ target }: { target: HTMLInputElement }) => {
        resize(stores, { width: puzzle.width, height: puzzle.height, [name]: Number(target.value) });
        target.value = String(stores.document.draft.puzzle[name]);
      }}
    />`;
  return html`<div class="bar top" role="group" aria-label="Board">
    <div class="cluster wide">
      ${[EDIT_COMMANDS.undo, EDIT_COMMANDS.redo].map((each) => commandButton(each, stores))}
    </div>
    <div class="cluster size">
      ${side('width', 'Width')}<span class="muted" aria-hidden="true">×</span>${side('height', 'Height')}
      ${commandButton(BOARD_COMMANDS.trim, stores)}
    </div>
    <div class="cluster wide">${TURNS.map((each) => commandButton(each, stores))}</div>
    <div class="cluster">${symmetryChoice(puzzle, symmetry, (chosen) => setSymmetry(stores, chosen))}</div>
  </div>`;
}

/** While a field holds something that has not been entered yet, Ctrl+Z takes back that, and not an edit. */
function undoTyping(event: KeyboardEvent, entered: string): void {
  const field = event.target as HTMLInputElement;
  if (field.value === entered || !matches('Mod+Z', event)) return;
  event.preventDefault();
  field.value = entered;
}

/** The keys that give the cursor's cell a number, for a pointer. */
export function keypad(stores: BoardStores): TemplateResult {
  const { document, workbench } = stores;
  const { clue, blank, erase, lock, undo, redo } = EDIT_COMMANDS;
  const { cursor, cursorShown } = workbench.state;
  const current = cursorShown ? islandOn(document.draft.puzzle, cursor) : undefined;
  const key = (character: string): TemplateResult => {
    const command = character === '?' ? blank : clue;
    return html`<button
      class="quiet square digit"
      aria-label=${character === '?' ? 'No number' : `Number ${character}`}
      aria-pressed=${current !== undefined && String(current.clue ?? '?') === character}
      @click=${() => command.run(stores, character)}
    >
      ${character}
    </button>`;
  };
  return html`<div class="keypad" role="group" aria-label="Keypad">
    <div class="cluster">${[...DIGITS, '?'].map(key)}</div>
    <div class="cluster">
      ${[erase, lock].map((each) => commandButton(each, stores))}
      ${[undo, redo].map((each) => commandButton(each, stores, { classes: 'quiet square narrow' }))}
    </div>
  </div>`;
}

export function statusBar(stores: BoardStores): TemplateResult {
  const { zoomOut, fit, zoomIn } = BOARD_COMMANDS;
  return html`<div class="bar bottom">
    <p class="small">${counted(stores.document.draft.puzzle.islands.length, 'island')}</p>
    <p class="small muted grow" role="status" aria-label="Cursor">${describeCursor(stores)}</p>
    <div class="cluster narrow">${TURNS.map((each) => commandButton(each, stores))}</div>
    <div class="cluster">${commandButton(CHECK_COMMANDS.solution, stores)}</div>
    <div class="cluster">${[zoomOut, fit, zoomIn].map((each) => commandButton(each, stores))}</div>
  </div>`;
}

/** Says how to read the board, or else how to use the tool. */
export function hint({ workbench, trace }: BoardStores): TemplateResult {
  const { tool, panel, preview } = workbench.state;
  let text: unknown = TOOLS[tool].hint;
  if (preview) text = 'The puzzle after this repair, with its solution.';
  else if (panel === 'trace' && trace.state.trace) text = TRACE_LEGEND;
  return html`<p class="hint small muted">${text}</p>`;
}
