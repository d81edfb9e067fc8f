import type { Problem } from '@hashi-kit/engine/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { button } from './button.ts';
import { speechOf } from './speech.ts';
import type { View } from './view.ts';

/** The sentences of the hint or the notice that stands beside the board, the main one first. */
export function noteText({ hint, problem, game, layout, t }: View): string[] {
  if (!game || !layout) return [];
  if (hint) return speechOf(game, layout, t).hint(hint);
  return problem ? [t(noticeKey(problem))] : [];
}

function noticeKey({ code }: Problem): 'error.not-unique' | 'error.save' {
  return code === 'not-unique' ? 'error.not-unique' : 'error.save';
}

export function note({ hint, send, t }: View, sentences: readonly string[]): TemplateResult {
  const [main, ...support] = sentences.map((sentence, index) => {
    const technique = hint?.steps.at(-1 - index)?.technique;
    return html`${technique && html`<b>${t(`technique.${technique}`)}</b> `}${sentence}`;
  });
  const steps = html`<p>${t('hint.rests-on')}</p>
    <ul>
      ${support.map((step) => html`<li>${step}</li>`)}
    </ul>`;
  return html`<div class="note">
    <div tabindex="0" role="note">
      <p>${main}</p>
      ${support.length > 0 ? steps : nothing}
    </div>
    ${button(t('action.close'), () => send({ kind: 'dismiss' }), { icon: 'close', look: 'bare' })}
  </div>`;
}
