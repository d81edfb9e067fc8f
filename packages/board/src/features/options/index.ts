import type { IslandLook } from '@hashi-kit/scene/internal';
import { html } from 'lit';
import { keepsIsland, Preference, showsClock } from '../../core/preference.ts';
import { type Feature, type FeatureDefinition, renderOutlet } from '../../core/view.ts';
import { button } from '../../core/widgets.ts';

/** The Settings page, and its switches for the way of tapping, the clock, and marking islands. */
export const options: FeatureDefinition = {
  create(board): Feature {
    const marksIslands = new Preference(board, 'island-marks', true);
    return {
      decorate: (position, { game }) =>
        marksIslands.isOn || game!.result ? position : { ...position, islands: position.islands!.map(unmarked) },
      pages: {
        options: (view) =>
          html`<div class="list">
            ${renderOutlet(view, 'options')}${marksIslands.drawSwitch(view.t('options.marks'))}
            ${view.settings.clock ? showsClock(board).drawSwitch(view.t('options.clock')) : ''}
            ${keepsIsland(board).drawSwitch(view.t('options.keep'))}
            <p class="muted">${view.t(`control.${view.tapping}`)}</p>
          </div>`,
      },
      outlets: { menu: ({ t }) => button(t('panel.options'), () => board.show('options'), { icon: 'options' }) },
    };
  },
};

function unmarked(look: IslandLook | undefined): IslandLook {
  return {
    ...look,
    underline: false,
    states: look?.states?.filter((state) => state !== 'complete' && state !== 'over'),
  };
}
