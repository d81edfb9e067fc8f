import { countIn, type Game, MOST_TRIALS } from '@hashi-kit/engine/internal/game';
import type { LineLook, Position } from '@hashi-kit/scene/internal';
import { css, html } from 'lit';
import { Preference } from '../../core/preference.ts';
import type { Feature, FeatureDefinition, View } from '../../core/view.ts';
import { button } from '../../core/widgets.ts';

/** At these levels a player has little use for a trial, so it is offered only in the menu. */
const GENTLE_LEVELS: readonly unknown[] = [undefined, 'easy', 'normal'];

const styles = css`
  /* A double that had one bridge before the trial keeps that one solid. */
  .bridge.trial:not(.second),
  .bridge.second + .bridge {
    stroke: var(--accent);
    stroke-dasharray: 8 4;
  }
  .bridge.trial.outer:not(.second),
  .bridge.second.outer + .bridge {
    stroke: var(--bridge);
    stroke-dasharray: 16 3;
  }
  .cross.trial {
    stroke: var(--accent);
    stroke-dasharray: 2 4;
  }
  .guide.trial {
    stroke: var(--faint);
  }
  .on-trial {
    padding: 2px 10px;
    border: 2px dashed;
    border-radius: 8px;
    color: var(--accent);
    font-weight: 600;
  }
`;

/** Trials: the player supposes something, builds on it, and then keeps it all or drops it all. */
export const trial: FeatureDefinition = {
  styles,
  create(board): Feature {
    const isExplained = new Preference(board, 'trial-explained');
    const maySuppose = ({ game, settings }: View): boolean =>
      settings.aids && !!game && !game.result && game.trials.length < MOST_TRIALS;

    function suppose(): void {
      isExplained.isOn = true;
      board.show();
      board.move({ kind: 'suppose' });
    }

    const supposeButton = (view: View): unknown =>
      maySuppose(view) &&
      button(view.t('action.suppose'), () => (isExplained.isOn ? suppose() : board.show('trial')), {
        icon: 'trial',
        look: 'fleeting',
      });
    const closeButton = ({ t }: View, kind: 'keep' | 'drop'): unknown =>
      button(t(`action.${kind}`), () => board.move({ kind }), {
        icon: kind === 'keep' ? kind : 'close',
        look: 'fleeting',
      });

    return {
      keys: {
        // Without the controls there would be no sign of a trial, and no button to end it.
        t: (view) => maySuppose(view) && view.settings.controls && suppose(),
        k: () => board.move({ kind: 'keep' }),
        d: () => board.move({ kind: 'drop' }),
      },
      decorate: (position, { game }) => (game!.trials.length > 0 ? drawTrials(position, game!) : position),
      panels: {
        trial: ({ t }) =>
          html`<h2 id="title">${t('trial.title')}</h2>
            <p>${t('trial.about')}</p>
            <div class="actions">
              ${button(t('trial.start'), suppose, { look: 'primary' })} ${button(t('action.close'), () => board.show())}
            </div>`,
      },
      outlets: {
        menu: supposeButton,
        // A dense board has two buttons for zooming, and no room for another.
        controls: (view) => !view.isDense && !GENTLE_LEVELS.includes(view.game!.level) && supposeButton(view),
        trial: (view) => [
          closeButton(view, 'keep'),
          closeButton(view, 'drop'),
          (!view.isDense && supposeButton(view)) || '',
        ],
        status({ game, t }) {
          const depth = game!.trials.length;
          return (
            depth &&
            html`<span class="on-trial" .textContent=${t('trial.status') + (depth > 1 ? ` ${depth}` : '')}></span>`
          );
        },
        'help.aids': ({ settings, t }) =>
          settings.aids && html`<b>${t('action.suppose')}</b> ${t('trial.about')} ${t('trial.keys')}`,
      },
    };
  },
};

/** What the trials have changed is dashed, with long dashes if an outer trial did it. A bridge taken away leaves a trace. */
function drawTrials(position: Position, { lines, trials }: Game): Position {
  const looks = lines.map((held, line): LineLook | undefined => {
    const look = position.lines![line];
    const before = trials[0].lines[line];
    if (held === before) return look;
    const states = [...(look?.states ?? []), 'trial'];
    if (before === 1 && held === 2) states.push('second');
    if (held === trials.at(-1)!.lines[line]) states.push('outer');
    return { ...look, states, guide: look?.guide ?? (held === 0 && countIn(before) > 0) };
  });
  return { ...position, lines: looks };
}
