import { computePosition, flip, offset, shift } from '@floating-ui/dom';
import { css, html, nothing, type TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import { icon } from './icon.ts';

export interface MenuItem {
  readonly label: string;
  readonly icon?: IconNode;
  readonly disabled?: boolean;
  readonly run: () => void;
}

/** A button that drops a list of actions. `id` must be its only use in the element. */
export function menu(id: string, face: unknown, items: readonly MenuItem[], disabled = false): TemplateResult {
  return html`<button popovertarget=${id} ?disabled=${disabled}>${face}</button>
    <div id=${id} class="menu card" popover @beforetoggle=${placeByButton} @keydown=${moveByArrows}>
      ${items.map(
        (item) =>
          html`<button class="quiet" popovertarget=${id} ?disabled=${item.disabled} @click=${item.run}>
            ${item.icon ? icon(item.icon) : nothing}<span class="clipped">${item.label}</span>
          </button>`,
      )}
    </div>`;
}

async function placeByButton({ currentTarget }: Event): Promise<void> {
  const list = currentTarget as HTMLElement;
  // The list has no size until it is shown, which is before the next frame is painted.
  await new Promise(requestAnimationFrame);
  const options = {
    placement: 'bottom-end' as const,
    middleware: [offset(4), flip(), shift({ padding: 8, crossAxis: true })],
  };
  const { x, y } = await computePosition(list.previousElementSibling!, list, { ...options, strategy: 'fixed' });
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
    inset: auto;
    width: 220px;
    max-height: 60vh;
    margin: 0;
    padding: 4px;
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
`;
