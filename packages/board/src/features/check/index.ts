import { hasWrongBridge } from '@hashi-kit/engine/internal/game';
import { html, nothing } from 'lit';
import type { Feature, FeatureDefinition } from '../../core/view.ts';
import { button } from '../../core/widgets.ts';

/** Check: says whether any bridge is wrong without saying which, and offers the way back. */
export const check: FeatureDefinition = {
  create(board): Feature {
    const { session } = board;
    /** The position that was checked last. Asking again about it tells nothing new, so it costs nothing. */
    let checked: unknown;
    const mayCheck = (): boolean =>
      board.mayHint && !!session.game?.solution && !session.game.result && session.game.started;

    function ask(): void {
      session.send({ kind: 'settle' });
      if (!mayCheck()) return;
      if (checked !== session.game!.lines) session.send({ kind: 'hint' });
      checked = session.game!.lines;
      board.show('check');
    }

    function rewind(): void {
      board.show();
      board.move({ kind: 'rewind' });
    }

    return {
      keys: { c: ask },
      // The answer was about a position that has gone, as when another tab has moved.
      onReset: () => board.state.panel === 'check' && board.show(),
      panels: {
        check({ game, t }) {
          const isWrong = hasWrongBridge(game!);
          return html`<h2 id="title">${t(isWrong ? 'check.wrong' : 'check.right')}</h2>
            <p class="muted">${t('check.counted')}</p>
            ${isWrong ? button(t('check.rewind'), rewind, { look: 'primary' }) : nothing}
            ${button(t('action.resume'), () => board.show(), { look: isWrong ? '' : 'primary' })}`;
        },
      },
      outlets: {
        menu: ({ t }) => mayCheck() && button(t('action.check'), ask, { icon: 'check' }),
        'help.aids': ({ settings, t }) => settings.hints && t('check.about'),
      },
    };
  },
};
