import type { HashiSurface } from '@hashi-kit/board/internal';
import { CELL, type Layout } from '@hashi-kit/scene/internal';
import { css, type CSSResult, html } from 'lit';
import { guard } from 'lit/directives/guard.js';

/** Row and column numbers that stay in view while the board is zoomed, when its own have scrolled away. */
export function rulers({ cols, rows }: Layout): unknown {
  const numbers = (count: number): unknown => Array.from({ length: count }, (_, index) => html`<i>${index + 1}</i>`);
  return guard(
    [cols, rows],
    () =>
      html`<div class="ruler across" aria-hidden="true"><div>${numbers(cols)}</div></div>
        <div class="ruler down" aria-hidden="true"><div>${numbers(rows)}</div></div>`,
  );
}

/** Lines the rulers up with the cells of the surface that they follow. */
export function alignRulers(surface: HashiSurface): void {
  const { layout, parentElement } = surface;
  const picture = surface.querySelector('svg');
  if (!layout || !picture || !parentElement || surface.zoom === 1) return;
  const [room, box] = [surface.getBoundingClientRect(), picture.getBoundingClientRect()];
  const scale = box.width / layout.width;
  const [across, down] = parentElement.querySelectorAll<HTMLElement>('.ruler > div');
  across.style.width = `${layout.cols * CELL * scale}px`;
  across.style.translate = `${box.x - room.x + layout.inset * scale}px 0`;
  down.style.height = `${layout.rows * CELL * scale}px`;
  down.style.translate = `0 ${box.y - room.y + layout.inset * scale}px`;
}

export const rulerStyles: CSSResult = css`
  .ruler {
    position: absolute;
    display: none;
    overflow: hidden;
    color: var(--muted);
    font-size: 10px;
    pointer-events: none;
  }
  hashi-surface.zoomed ~ .ruler {
    display: block;
  }
  .ruler.across {
    inset: 0 var(--margin) auto;
  }
  .ruler.down {
    inset: var(--margin) auto var(--margin) 0;
  }
  .ruler > div {
    display: flex;
    width: var(--margin);
    height: var(--margin);
  }
  .ruler.down > div {
    flex-direction: column;
  }
  .ruler i {
    display: grid;
    flex: 1 1 0;
    place-content: center;
    min-width: 0;
    min-height: 0;
    font-style: normal;
  }
`;
