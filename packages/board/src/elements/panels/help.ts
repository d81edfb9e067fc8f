import { RUNGS } from '@hashi-kit/engine/internal/deduce';
import { RULE_PICTURES } from '@hashi-kit/engine/internal/text';
import { html, type TemplateResult } from 'lit';
import type { View } from '../view.ts';
import { panelHeader } from './menu.ts';
import { picture } from './picture.ts';

const CONTROLS = [1, 2, 3] as const;
const TIPS = [1, 2, 3, 4, 5, 6, 7] as const;

export function helpPanel(view: View): TemplateResult {
  const { t } = view;
  return html`
    ${panelHeader(view, 'panel.help')}
    <h3>${t('help.rules')}</h3>
    <ol class="rules">
      ${RULE_PICTURES.map(({ key, rows, bridges }) => html`<li>${picture(rows, bridges)}${t(key)}</li>`)}
    </ol>
    <h3>${t('help.controls')}</h3>
    <ul>
      ${CONTROLS.map((number) => html`<li>${t(`control.${number}`)}</li>`)}
    </ul>
    <h3>${t('help.techniques')}</h3>
    <ul>
      ${RUNGS.standard.map(({ technique }) => html`<li><b>${t(`technique.${technique}`)}</b> ${t(`technique.${technique}.about`)}</li>`)}
    </ul>
    <h3>${t('help.tips')}</h3>
    <ul>
      ${TIPS.map((number) => html`<li>${t(`tip.${number}`)}</li>`)}
    </ul>
  `;
}
