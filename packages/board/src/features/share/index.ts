import type { Game } from '@hashi-kit/engine/internal/game';
import { html } from 'lit';
import { timeOf } from '../../core/results.ts';
import { type FeatureDefinition, slot, type View } from '../../core/view.ts';
import { button } from '../../core/widgets.ts';

/** Copy result, on the results panel. */
export const share: FeatureDefinition = {
  create({ host }) {
    /** Missing until Copy is pressed, and false if the browser refused. */
    let copied: boolean | undefined;

    async function copy(view: View): Promise<void> {
      try {
        await navigator.clipboard.writeText(shareText(view, view.game!));
        copied = true;
        view.say(view.t('results.copied'));
      } catch {
        // A sandboxed frame or a plain http page has no clipboard, so the text is offered for copying by hand.
        copied = false;
        host.requestUpdate();
        await view.board.drawn();
        const field = host.renderRoot.querySelector('textarea');
        field?.focus();
        field?.select();
      }
    }

    return {
      onPanel: () => (copied = undefined),
      slots: {
        'results.actions': (view) => button(view.t(copied ? 'results.copied' : 'action.copy'), () => copy(view)),
        results: (view) =>
          copied === false &&
          html`<textarea
            readonly
            rows="3"
            aria-label=${view.t('action.copy')}
            .value=${shareText(view, view.game!)}
          ></textarea>`,
      },
    };
  },
};

/** The result as text to pass on. It names no bridge. */
function shareText(view: View, game: Game): string {
  const { board, heading, settings, t } = view;
  const { level, graph, mistakes, hints, result } = game;
  const { width, height } = graph.puzzle;
  return [
    [t('title'), heading || board.entry?.date, level && t(`level.${level}`), t('size', { width, height })],
    [
      t(`results.${result!}`),
      settings.clock && timeOf(game),
      t('status.mistakes', { count: mistakes }),
      hints > 0 && t('results.hints', { count: hints }),
    ],
    slot(view, 'streak'),
  ]
    .map((line) => line.filter(Boolean).join(' · '))
    .join('\n')
    .trim();
}
