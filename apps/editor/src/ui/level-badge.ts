import { capitalised } from '@hashi-kit/engine/internal/text';
import { html, type TemplateResult } from 'lit';

/** The name of a level of either ladder, in its colour. */
export function levelBadge(level: string): TemplateResult {
  return html`<span class="badge" data-level=${level}>${capitalised(level)}</span>`;
}
