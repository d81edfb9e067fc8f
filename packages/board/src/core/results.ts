import { type Game, readClock } from '@hashi-kit/engine/internal/game';
import { html, nothing, type TemplateResult } from 'lit';
import { outcomeOf } from './speech.ts';
import { renderOutlet, type View } from './view.ts';
import { button, type Figure, figures, formatDuration, icon } from './widgets.ts';

export function resultsPanel(view: View): TemplateResult {
  const { board, settings, t } = view;
  const { code, isRecord } = board.session;
  const game = view.game!;
  const { mistakes, hints, graph, result } = game;
  const { width, height } = graph.puzzle;
  const record = html`<p class="record">${icon('star', 'full')}${t('results.record')}</p>`;
  const thisGame: Figure[] = [
    [t('label.mistakes'), mistakes],
    [t('label.hints'), hints],
    [t('label.size'), t('size', { width, height })],
  ];
  const leave = (): void => (result === 'lost' ? board.showSolution() : board.show());

  return html`
    <div class="outcome">
      <h2 id="title">${t(outcomeOf(game))}</h2>
      ${settings.clock ? html`<p class="time"><span class="unseen">${t('label.time')}</span> ${timeOf(game)}</p>` : nothing}
    </div>
    <div class="outcome">
      ${isRecord && settings.clock ? record : nothing}
      ${result === 'won' && hints > 0 && settings.clock ? html`<p class="muted">${t('results.hinted')}</p>` : nothing}
      <p>${renderOutlet(view, 'streak')}</p>
    </div>
    ${figures(thisGame)}
    <div class="actions">
      ${renderOutlet(view, 'results.actions')} ${button(t(result === 'won' ? 'action.view' : 'action.solution'), leave)}
      ${button(t('action.replay'), () => board.replay())}
    </div>
    ${renderOutlet(view, 'results.next')}
    <slot name="results"></slot>
    ${renderOutlet(view, 'results')}
    <p class="muted code">
      <span>${t('label.code')}</span><code translate="no">${code}</code>
      ${button(t('action.copy-code'), () => copyCode(view), { icon: 'copy', look: 'bare' })}
    </p>
  `;
}

/** The code is selected too, which shows what was copied, and lets the reader copy it where there is no clipboard. */
async function copyCode({ board, say, t }: View): Promise<void> {
  getSelection()?.selectAllChildren(board.host.renderRoot.querySelector('code')!);
  try {
    await navigator.clipboard.writeText(board.session.code!);
  } catch {
    if (!document.execCommand('copy')) return;
  }
  say(t('results.copied'));
}

export function timeOf({ clock }: Game): string {
  return formatDuration(readClock(clock, 0));
}
