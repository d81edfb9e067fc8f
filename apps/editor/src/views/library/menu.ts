import { css, html, nothing, type TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import { icon } from '../../ui/icon.ts';

export interface MenuItem {
  readonly label: string;
  readonly icon?: IconNode;
  readonly disabled?: boolean;
  readonly run: () => void;
}

const MENU_WIDTH = 220;

/** A button that drops a list of actions. `id` must be its only use in the element. */
export function menu(id: string, face: unknown, items: readonly MenuItem[], disabled = false): TemplateResult {
  return html`<button popovertarget=${id} ?disabled=${disabled}>${face}</button>
    <div id=${id} class="menu" popover @beforetoggle=${placeUnderButton} @keydown=${moveByArrows}>
      ${items.map(
        (item) =>
          html`<button class="quiet" popovertarget=${id} ?disabled=${item.disabled} @click=${item.run}>
            ${item.icon ? icon(item.icon) : nothing}<span>${item.label}</span>
          </button>`,
      )}
    </div>`;
}

function placeUnderButton({ currentTarget }: Event): void {
  const list = currentTarget as HTMLElement;
  const { right, bottom } = list.previousElementSibling!.getBoundingClientRect();
  list.style.left = `${Math.max(8, right - MENU_WIDTH)}px`;
  list.style.top = `${bottom + 4}px`;
  list.style.maxHeight = `${innerHeight - bottom - 12}px`;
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
    inset: auto;
    width: ${MENU_WIDTH}px;
    margin: 0;
    padding: 4px;
    border: 1px solid var(--rule);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow-large);
  }
  .menu button {
    display: flex;
    justify-content: flex-start;
    gap: 10px;
    width: 100%;
    outline-offset: -2px;
    font-weight: 450;
  }
  .menu span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
`;
