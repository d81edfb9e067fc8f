import { html, type TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import { icon } from './icon.ts';

export function notice(picture: IconNode, body: unknown, tone?: 'good' | 'warn' | 'bad'): TemplateResult {
  return html`<div class="notice ${tone ?? ''}">
    ${icon(picture)}
    <div class="grow">${body}</div>
  </div>`;
}

/** Says what is being waited for. */
export function working(text: string): TemplateResult {
  return html`<p class="row muted grow"><span class="spinner"></span>${text}</p>`;
}
