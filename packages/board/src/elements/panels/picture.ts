import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import type { Bridge } from '@hashi-kit/engine/rules';
import { bridgesPosition, layOut } from '@hashi-kit/scene/internal';
import { html, type TemplateResult } from 'lit';

/** A small board that only illustrates. */
export function picture(rows: readonly string[], bridges: readonly Bridge[]): TemplateResult {
  const layout = layOut(puzzleOf(rows));
  return html`<hashi-surface .layout=${layout} .position=${bridgesPosition(layout.graph, bridges)}></hashi-surface>`;
}
