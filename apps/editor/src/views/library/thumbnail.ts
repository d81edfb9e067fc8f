import { readCode } from '@hashi-kit/engine/formats';
import { html, nothing, type TemplateResult } from 'lit';

/** A puzzle's shape as a dot for each island. At this size no clue could be read. */
export function thumbnail(code: string): TemplateResult | typeof nothing {
  const puzzle = readCode(code);
  if (!puzzle.ok) return nothing;
  const { width, height, islands } = puzzle.value;
  const dots = islands.map(({ row, col }) => `M${col} ${row}h.01`).join('');
  return html`<svg class="thumbnail" viewBox="-1 -1 ${width + 1} ${height + 1}" aria-hidden="true">
    <path d=${dots} stroke="currentColor" stroke-width="0.85" stroke-linecap="round" />
  </svg>`;
}
