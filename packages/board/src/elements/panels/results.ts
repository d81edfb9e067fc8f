import { type Game, readClock } from '@hashi-kit/engine/internal/game';
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../button.ts';
import { formatDuration } from '../duration.ts';
import { icon } from '../icons.ts';
import type { View } from '../view.ts';
import { daysInARow, type Figure, figures, levelFigures } from './statistics.ts';

/** `copied` is missing until Copy is pressed, and false if the browser refused. */
export function resultsPanel(view: View, copied: boolean | undefined, copy: (text: string) => unknown): TemplateResult {
  const { code, entry, archive, generates, isRecord, settings, send, t } = view;
  const game = view.game!;
  const { level = 'ungraded', mistakes, hints, graph, result } = game;
  const { width, height } = graph.puzzle;
  const next = archive[archive.indexOf(entry!) + 1];
  const text = shareText(view, game);
  const record = html`<p class="record">${icon('star', 'full')}${t('results.record')}</p>`;
  const thisGame: Figure[] = [
    [t('label.mistakes'), mistakes],
    [t('label.hints'), hints],
    [t('label.size'), t('size', { width, height })],
  ];
  const primary = { look: 'primary' };

  return html`
    <h2 id="title">${t(`results.${result!}`)}</h2>
    ${settings.clock ? html`<p class="time"><span class="unseen">${t('label.time')}</span> ${timeOf(game)}</p>` : nothing}
    ${isRecord && settings.clock ? record : nothing}
    <p>${daysInARow(view)}</p>
    ${figures(thisGame)}
    <div class="actions">
      ${generates ? button(t('action.new'), () => send({ kind: 'open', panel: 'settings' }), primary) : nothing}
      ${next && button(t('action.next'), () => send({ kind: 'pick', entry: next }), primary)}
      ${button(t(copied ? 'results.copied' : 'action.copy'), () => copy(text))}
      ${result === 'won' ? button(t('action.view'), () => send({ kind: 'close' })) : button(t('action.solution'), () => send({ kind: 'reveal' }))}
      ${button(t('action.replay'), () => send({ kind: 'replay' }))}
    </div>
    ${copied === false ? html`<textarea readonly rows="3" aria-label=${t('action.copy')} .value=${text}></textarea>` : nothing}
    <h3>${t(`level.${level}`)}</h3>
    ${figures(levelFigures(view, level))}
    <p class="muted code">${t('label.code')} <code>${code}</code></p>
  `;
}

function timeOf({ clock }: Game): string {
  return formatDuration(readClock(clock, 0));
}

/** The result as text to pass on. It names no bridge. */
function shareText(view: View, game: Game): string {
  const { heading, entry, settings, t } = view;
  const { level, graph, mistakes, hints, result } = game;
  const { width, height } = graph.puzzle;
  return [
    [t('title'), heading || entry?.date, level && t(`level.${level}`), t('size', { width, height })],
    [
      t(`results.${result!}`),
      settings.clock && timeOf(game),
      t('status.mistakes', { count: mistakes }),
      hints > 0 && t('results.hints', { count: hints }),
    ],
    [daysInARow(view)],
  ]
    .map((line) => line.filter(Boolean).join(' · '))
    .join('\n')
    .trim();
}
