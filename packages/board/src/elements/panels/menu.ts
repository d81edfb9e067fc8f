import { html, nothing, type TemplateResult } from 'lit';
import type { MessageKey } from '../../locales/en.ts';
import type { Panel } from '../../play/snapshot.ts';
import { button } from '../button.ts';
import type { Icon } from '../icons.ts';
import type { View } from '../view.ts';

export function menuPanel({ game, generates, archive, records, send, t }: View): TemplateResult {
  const item = (panel: Panel, label: MessageKey, icon: Icon): TemplateResult =>
    button(t(label), () => send({ kind: 'open', panel }), { icon });
  return html`
    <h2 id="title" class="unseen">${t('status.menu')}</h2>
    <div class="list">
      ${game && !game.result ? item('pause', 'action.pause', 'pause') : nothing}
      ${generates ? item('settings', 'action.new', 'zoom-in') : nothing}
      ${archive.length > 1 ? item('archive', 'panel.archive', 'calendar') : nothing}
      ${item('help', 'panel.help', 'help')} ${item('statistics', 'panel.statistics', 'chart')}
      ${button(t('action.sound'), () => send({ kind: 'sound' }), { icon: 'sound', pressed: records.sound })}
    </div>
    ${leaveButton({ game, send, t })}
  `;
}

export function pausePanel(view: View): TemplateResult {
  return html`<h2 id="title">${view.t('panel.pause')}</h2>
    ${leaveButton(view)}`;
}

function leaveButton({ game, send, t }: Pick<View, 'game' | 'send' | 't'>): TemplateResult {
  const label = t(game && !game.result ? 'action.resume' : 'action.close');
  return html`<div class="actions">${button(label, () => send({ kind: 'close' }), { look: 'primary' })}</div>`;
}

/** The title of a panel that scrolls, with a way out that stays in sight. */
export function panelHeader({ send, t }: View, title: MessageKey): TemplateResult {
  return html`<div class="header">
    <h2 id="title">${t(title)}</h2>
    ${button(t('action.close'), () => send({ kind: 'close' }), { icon: 'close', look: 'bare' })}
  </div>`;
}
