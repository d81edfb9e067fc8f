import { css } from 'lit';
import type { Feature, FeatureDefinition, View } from '../../core/view.ts';
import { button } from '../../core/widgets.ts';
import { FullScreen } from './full-screen.ts';
import { zoomKeeper } from './kept-zoom.ts';

/** How much of the board is on show: full screen, and a zoom that lasts over a reload. */
export const viewport: FeatureDefinition = {
  styles: css`
    .frame[data-full] {
      position: fixed;
      z-index: 2147483647;
      padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
      border-radius: 0;
      /* A drag from the very edge of a phone's screen is the system's way to go back. */
      @media (pointer: coarse) {
        padding-inline: max(16px, env(safe-area-inset-left)) max(16px, env(safe-area-inset-right));
      }
      hashi-surface,
      .panel {
        overscroll-behavior: contain;
      }
    }
  `,
  create(board): Feature {
    const screen = new FullScreen(board.host);
    const toggle = (): void => {
      board.show();
      screen.set(!screen.isOn);
    };
    const leave = (): boolean => screen.isOn && (screen.set(false), true);
    const toggleButton = ({ t }: View, look = ''): unknown =>
      button(t(screen.isOn ? 'action.leave-full-screen' : 'action.full-screen'), toggle, { icon: 'expand', look });

    return {
      onDraw: zoomKeeper(board),
      onEscape: leave,
      hostDisconnected: leave,
      outlets: {
        menu: (view) => screen.isPossible && toggleButton(view),
        // The way in is at hand where cells are small, and the way out is always in sight.
        corner: (view) =>
          screen.isPossible && (screen.isOn || (view.isDense && view.game)) && toggleButton(view, 'bare'),
      },
    };
  },
};
