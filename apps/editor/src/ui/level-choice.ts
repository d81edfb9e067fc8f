import { type Ladder, type Level, LEVELS } from '@hashi-kit/engine/deduce';
import { capitalised } from '@hashi-kit/engine/internal/text';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Choice } from './choices.ts';
import type { WorkbenchStore } from '../model/draft/workbench-store.ts';

export function ladderChoice(workbench: WorkbenchStore): TemplateResult {
  const choose = ({ target }: { target: HTMLSelectElement }): void => workbench.set({ ladder: target.value as Ladder });
  return html`<select class="small" aria-label="Ladder" @change=${choose}>
    ${Object.keys(LEVELS).map(
      (ladder) =>
        html`<option value=${ladder} .selected=${live(ladder === workbench.state.ladder)}>
          ${capitalised(ladder)} ladder
        </option>`,
    )}
  </select>`;
}

export function levelChoices(ladder: Ladder): Choice<Level>[] {
  return LEVELS[ladder].map((value) => ({ value, label: capitalised(value) }));
}
