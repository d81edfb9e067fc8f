import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../button.ts';
import type { View } from '../view.ts';

export function loadingPanel({ t }: View): TemplateResult {
  return html`<h2 id="title" class="muted slow">${t('panel.loading')}</h2>`;
}

/** The reader gets a sentence in their language. The cause, for whoever runs the site, is in English. */
export function errorPanel({ problem, send, t }: View): TemplateResult {
  const { code, message } = problem!;
  const isNetwork = code === 'load-failed';
  const isEarly = code === 'nothing-due';
  return html`
    <h2 id="title" class="sentence">${t(isNetwork || isEarly ? `error.${code}` : 'error.puzzle')}</h2>
    ${isEarly ? nothing : html`<p class="muted" lang="en">${message}</p>`}
    <div class="actions">${isNetwork ? button(t('action.retry'), () => send({ kind: 'retry' })) : nothing}</div>
  `;
}
