import { type Size, SYMMETRIES } from '@hashi-kit/engine/internal/rules';
import type { Symmetry } from '@hashi-kit/engine/rules';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { symmetriesFor, SYMMETRY_NAMES } from '../../model/draft/board.ts';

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
          ${SYMMETRY_NAMES[symmetry]}
        </option>`,
    )}
  </select>`;
}
