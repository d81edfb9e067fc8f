import { countsIn } from '@hashi-kit/engine/internal/game';
import { findingHint } from '@hashi-kit/engine/internal/grade';
import { framePosition } from '@hashi-kit/scene/internal';
import { html } from 'lit';
import { badgesOf, type Page, pagesOf } from '../../core/explanation.ts';
import { HintBox } from '../../core/hint-box.ts';
import type { Feature, FeatureDefinition, View } from '../../core/view.ts';
import { button } from '../../core/widgets.ts';

/** One page of the reason for a move, with the bridges before that move and after it. */
interface Stop {
  readonly page: Page;
  readonly before: readonly number[];
  readonly after: readonly number[];
}

const END: Page = { islands: [], lines: [], text: (t) => t('give-up.end') };

/** Giving up, and the solution step by step. The steps are the hints that lead on from the reader's right bridges. */
export const solution: FeatureDefinition = {
  create(board): Feature {
    const { session, timers } = board;
    const box = new HintBox(board);
    /** Found as far as the reader has gone. It is empty unless they are watching. */
    let stops: Stop[] = [];
    let at = 0;

    function giveUp(then: () => unknown): void {
      session.send({ kind: 'give-up' });
      if (session.game?.result === 'lost') then();
      else board.show();
    }

    function stopWatching(): void {
      timers.cancel('solution');
      [stops, at] = [[], 0];
    }

    function showAll(): void {
      stopWatching();
      board.showSolution();
    }

    function goTo(stop: number): void {
      if (stop < 0 || stops[stop - 1]?.page === END) return;
      if (!stops[stop]) return findMore();
      at = stop;
      board.showSolution(stops[at].before);
    }

    function findMore(): void {
      const game = session.game!;
      const before = stops.at(-1)?.after ?? countsIn(game).map((count, line) => Math.min(count, game.solution![line]));
      void timers.run('solution', findingHint(game.graph, before, game.solution!), (hint) => {
        const after = before.map((count, line) => (line === hint?.line ? hint.count : count));
        // The first page only says where to look.
        const pages = hint ? pagesOf({ ...game, lines: before }, hint).slice(1) : [END];
        const next = stops.length;
        stops.push(...pages.map((page) => ({ page, before, after })));
        goTo(next);
      });
    }

    const isWatching = (): boolean => stops.length > 0;
    const mayGiveUp = ({ game, settings }: View): boolean => settings.aids && !!game?.solution && !game.result;
    const mayWatch = ({ game, settings }: View): boolean => settings.aids && !!game?.solution && game.result === 'lost';

    return {
      keys: { n: () => isWatching() && goTo(at + 1), p: () => isWatching() && goTo(at - 1) },
      onReset() {
        stopWatching();
        // The question was about a game that has gone, as when another tab has moved.
        if (board.state.panel === 'give-up') board.show();
      },
      onPanel: () => board.state.solutionShown === 'all' && isWatching() && stopWatching(),
      onDismiss: () => isWatching() && showAll(),
      onDraw: (view) => isWatching() && void box.place(view, stops[at].page),
      decorate: (position) => (isWatching() ? framePosition(position, stops[at].page) : position),
      note(view) {
        if (!isWatching()) return undefined;
        const { page, before, after } = stops[at];
        const sum = (counts: ArrayLike<number>): number => Array.from(counts).reduce((a, b) => a + b);
        const buttons = html`<span class="count" .textContent=${`${sum(after)}/${sum(view.game!.solution!)}`}></span>`;
        return box.note(view, page, { isTitled: before !== stops[at - 1]?.before, buttons });
      },
      panels: {
        'give-up': ({ game, t }) =>
          html`<h2 id="title">${t('give-up.title')}</h2>
            <p class="muted">${game?.firstResult ? '' : t('give-up.counted')}</p>
            <div class="actions">
              ${button(t('give-up.show'), () => giveUp(showAll))} ${button(t('give-up.watch'), () => giveUp(findMore))}
            </div>
            ${button(t('give-up.stay'), () => board.show(), { look: 'primary' })}`,
      },
      outlets: {
        menu: (view) =>
          mayGiveUp(view) && button(view.t('action.give-up'), () => board.show('give-up'), { icon: 'flag' }),
        overlay: (view) => isWatching() && badgesOf(stops[at].page, view),
        finished(view) {
          const { t } = view;
          if (!isWatching())
            return mayWatch(view) && button(t('action.steps'), findMore, { icon: 'hint', look: 'fleeting' });
          return [
            button(t('hint.back'), () => goTo(at - 1), { icon: 'next', look: 'back', disabled: at === 0 }),
            button(t('hint.next'), () => goTo(at + 1), { icon: 'next', look: 'lit', disabled: stops[at].page === END }),
            button(t('action.whole'), showAll, { icon: 'keep', look: 'fleeting' }),
          ];
        },
        'help.aids': ({ settings, t }) => settings.aids && t('give-up.about'),
      },
    };
  },
};
