import { computePosition, flip, offset, shift } from '@floating-ui/dom';
import { css, html, nothing, type TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import { closeDialog } from './dialog.ts';
import { icon } from './icon.ts';

export interface MenuItem {
  readonly label: string;
  readonly icon?: IconNode;
  readonly disabled?: boolean;
  readonly run: () => void;
}

/** A button that drops a list of actions. The list is a modal dialog, which lies over any box that would clip it. */
export function menu(name: string, face: unknown, items: readonly MenuItem[], disabled = false): TemplateResult {
  return html`<button aria-haspopup="dialog" ?disabled=${disabled} @click=${openMenu}>${face}</button>
    <dialog
      class="menu"
      aria-label=${name}
      @click=${{ handleEvent: closeDialog, capture: true }}
      @keydown=${moveByArrows}
    >
      ${items.map(
        (item) =>
          html`<button class="quiet" ?disabled=${item.disabled} @click=${item.run}>
            ${item.icon ? icon(item.icon) : nothing}<span>${item.label}</span>
          </button>`,
      )}
    </dialog>`;
}

async function openMenu({ currentTarget }: Event): Promise<void> {
  const button = currentTarget as HTMLElement;
  const list = button.nextElementSibling as HTMLDialogElement;
  // One that was open when its view was left is still open, but no longer modal.
  list.close();
  list.showModal();
  const middleware = [offset(4), flip(), shift({ padding: 8, crossAxis: true })];
  const { x, y } = await computePosition(button, list, { placement: 'bottom-end', strategy: 'fixed', middleware });
  Object.assign(list.style, { left: `${x}px`, top: `${y}px` });
}

function moveByArrows(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>('button:enabled')];
  buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length)?.focus();
}

export const menuStyles = css`
  .menu {
    inset: 0 auto auto 0;
    width: max-content;
    min-width: 200px;
    max-width: min(320px, 100vw - 16px);
    max-height: 60vh;
    margin: 0;
    padding: 4px;
    box-shadow: var(--shadow-large);
  }
  dialog.menu::backdrop {
    background: none;
  }
  .menu button {
    display: flex;
    justify-content: flex-start;
    gap: 10px;
    width: 100%;
    outline-offset: -2px;
    font-weight: 450;
  }
`;
