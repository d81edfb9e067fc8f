import { type Size, SYMMETRIES } from '@hashi-kit/engine/internal/rules';
import type { Symmetry } from '@hashi-kit/engine/rules';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { symmetriesFor } from '../../model/draft/board.ts';

const NAMES: Readonly<Record<Symmetry, string>> = { half: 'Half turn', quarter: 'Quarter turn', mirror: 'Mirror' };

export function symmetryChoice(
  size: Size,
  current: Symmetry | undefined,
  choose: (symmetry: Symmetry | undefined) => void,
): TemplateResult {
  const onChange = ({ target }: { target: HTMLSelectElement }): void =>
    choose(SYMMETRIES.find((symmetry) => symmetry === target.value));
  return html`<select aria-label="Symmetry" @change=${onChange}>
    <option value="" .selected=${live(!current)}>No symmetry</option>
    ${SYMMETRIES.map(
      (symmetry) =>
        html`<option
          value=${symmetry}
          .selected=${live(symmetry === current)}
          ?disabled=${!symmetriesFor(size).includes(symmetry)}
        >
          ${NAMES[symmetry]}
        </option>`,
    )}
  </select>`;
}
