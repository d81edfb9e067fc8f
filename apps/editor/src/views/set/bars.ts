import { islandOn } from '@hashi-kit/engine/internal/rules';
import { counted } from '@hashi-kit/engine/internal/text';
import { html, type TemplateResult } from 'lit';
import { LIMITS } from '@hashi-kit/engine/rules';
import type { Services } from '../../shell/services.ts';
import { BOARD_COMMANDS, resize, setSymmetry } from './commands/board-commands.ts';
import { commandButton } from '../../ui/command-button.ts';
import { EDIT_COMMANDS, TOOL_COMMANDS } from './commands/edit-commands.ts';
import { CHECK_COMMANDS } from './commands/panel-commands.ts';
import { TOOLS } from './tools/tools.ts';
import { describeCursor } from './canvas/cursor-words.ts';
import { symmetryChoice } from './symmetry-choice.ts';

const DIGITS = [...'12345678'];
const TRACE_LEGEND = html`<span class="key decided">Decided now</span> <span class="key evidence">Evidence</span>
  <span class="key supposed">Supposed</span> <span class="key fault">Fails</span>
  <span class="key dashed">At least one bridge</span>`;

export function toolRail(services: Services): TemplateResult {
  return html`<div class="rail" role="group" aria-label="Tools">
    ${TOOL_COMMANDS.map((command) => commandButton(command, services, { text: command.label, classes: 'quiet' }))}
  </div>`;
}

/** What acts on the whole board. */
export function boardBar(services: Services): TemplateResult {
  const { puzzle, symmetry } = services.document.draft;
  const { trim, turnBack, turn, flip, flipOver } = BOARD_COMMANDS;
  const side = (name: 'width' | 'height', label: string): TemplateResult =>
    html`<input
      type="number"
      aria-label=${label}
      title=${label}
      min="1"
      max=${LIMITS.side}
      .value=${String(puzzle[name])}
      @change=${({ target }: { target: HTMLInputElement }) => {
        resize(services, { width: puzzle.width, height: puzzle.height, [name]: Number(target.value) });
        target.value = String(services.document.draft.puzzle[name]);
      }}
    />`;
  return html`<div class="bar top" role="group" aria-label="Board">
    <div class="cluster">${[EDIT_COMMANDS.undo, EDIT_COMMANDS.redo].map((each) => commandButton(each, services))}</div>
    <div class="cluster size">
      ${side('width', 'Width')}<span class="muted" aria-hidden="true">×</span>${side('height', 'Height')}
      ${commandButton(trim, services)}
    </div>
    <div class="cluster">${[turnBack, turn, flip, flipOver].map((each) => commandButton(each, services))}</div>
    <div class="cluster">${symmetryChoice(puzzle, symmetry, (chosen) => setSymmetry(services, chosen))}</div>
  </div>`;
}

/** The keys that give the cursor's cell a number, for a pointer. */
export function keypad(services: Services): TemplateResult {
  const { document, workbench } = services;
  const { clue, blank, erase, lock } = EDIT_COMMANDS;
  const { cursor, cursorShown } = workbench.state;
  const current = cursorShown ? islandOn(document.draft.puzzle, cursor) : undefined;
  const key = (sign: string): TemplateResult => {
    const command = sign === '?' ? blank : clue;
    return html`<button
      class="quiet square digit"
      aria-label=${sign === '?' ? 'No number' : `Number ${sign}`}
      aria-pressed=${current !== undefined && String(current.clue ?? '?') === sign}
      @click=${() => command.run(services, sign)}
    >
      ${sign}
    </button>`;
  };
  return html`<div class="keypad" role="group" aria-label="Keypad">
    <div class="cluster">${[...DIGITS, '?'].map(key)}</div>
    <div class="cluster">${[erase, lock].map((each) => commandButton(each, services))}</div>
  </div>`;
}

export function statusBar(services: Services): TemplateResult {
  const { zoomOut, fit, zoomIn } = BOARD_COMMANDS;
  return html`<div class="bar bottom">
    <p class="small">${counted(services.document.draft.puzzle.islands.length, 'island')}</p>
    <p class="small muted grow" role="status" aria-label="Cursor">${describeCursor(services)}</p>
    <div class="cluster">${commandButton(CHECK_COMMANDS.solution, services)}</div>
    <div class="cluster">${[zoomOut, fit, zoomIn].map((each) => commandButton(each, services))}</div>
  </div>`;
}

/** Says how to read the board, or else how to use the tool. */
export function hint({ workbench, trace, mend }: Services): TemplateResult {
  const { tool, panel } = workbench.state;
  let text: unknown = TOOLS[tool].hint;
  if (mend.state.preview) text = 'The puzzle after this repair, with its solution.';
  else if (panel === 'trace' && trace.state.trace) text = TRACE_LEGEND;
  return html`<p class="hint small muted">${text}</p>`;
}
