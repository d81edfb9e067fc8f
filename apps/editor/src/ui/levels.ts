import { type Ladder, type Level, LEVELS } from '@hashi-kit/engine/deduce';
import { capitalised } from '@hashi-kit/engine/internal/text';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Choice } from './choices.ts';

export function ladderChoice(current: Ladder, choose: (ladder: Ladder) => void): TemplateResult {
  const onChange = ({ target }: { target: HTMLSelectElement }): void => choose(target.value as Ladder);
  return html`<select class="small" aria-label="Ladder" @change=${onChange}>
    ${Object.keys(LEVELS).map(
      (ladder) =>
        html`<option value=${ladder} .selected=${live(ladder === current)}>${capitalised(ladder)} ladder</option>`,
    )}
  </select>`;
}

export function levelChoices(ladder: Ladder): Choice<Level>[] {
  return LEVELS[ladder].map((value) => ({ value, label: capitalised(value) }));
}

/** The name of a level of either ladder, in its colour. */
export function levelBadge(level: string): TemplateResult {
  return html`<span class="badge" data-level=${level}>${capitalised(level)}</span>`;
}
