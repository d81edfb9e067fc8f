import { RUNGS } from '@hashi-kit/engine/internal/deduce';
import { RULE_PICTURES } from '@hashi-kit/engine/internal/text';
import { css, html, type TemplateResult } from 'lit';
import { type Feature, type FeatureDefinition, renderOutlet, type View } from '../../core/view.ts';
import { button, picture } from '../../core/widgets.ts';

const TIPS = [1, 2, 3, 4, 5, 6, 7] as const;

function helpPage(view: View): TemplateResult {
  const { t, tapping } = view;
  const controls = [1, 'touch', tapping, 2, 3] as const;
  return html`
    <h3>${t('help.rules')}</h3>
    <ol class="rules">
      ${RULE_PICTURES.map(({ key, rows, bridges }) => html`<li>${picture(rows, bridges)}${t(key)}</li>`)}
    </ol>
    <p>${t('help.colours')}</p>
    ${renderOutlet(view, 'help')}
    <h3>${t('help.controls')}</h3>
    <ul>
      ${controls.map((name) => html`<li>${t(`control.${name}`)}</li>`)}
    </ul>
    <h3>${t('help.aids')}</h3>
    <ul>
      ${renderOutlet(view, 'help.aids').map((text) => html`<li>${text}</li>`)}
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

/** How to play. */
export const help: FeatureDefinition = {
  styles: css`
    .help li {
      margin-bottom: 6px;
    }
    .rules {
      padding: 0;
      li {
        display: flex;
        align-items: center;
        gap: 14px;
      }
      hashi-surface {
        width: 112px;
        border-radius: 8px;
        background: var(--wash);
      }
    }
  `,
  create: (board): Feature => ({
    pages: { help: helpPage },
    outlets: {
      menu: ({ t }) => button(t('panel.help'), () => board.show('help'), { icon: 'help' }),
      start: ({ t }) => button(t('panel.help'), () => board.show('help'), { look: 'link' }),
    },
  }),
};
