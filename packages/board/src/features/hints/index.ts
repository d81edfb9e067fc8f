import { countsIn } from '@hashi-kit/engine/internal/game';
import { findingHint, type Hint } from '@hashi-kit/engine/internal/grade';
import { framePosition } from '@hashi-kit/scene/internal';
import { css, nothing } from 'lit';
import { badgesOf, type Page, pager, pagesOf } from '../../core/explanation.ts';
import { HintBox } from '../../core/hint-box.ts';
import type { Feature, FeatureDefinition, View } from '../../core/view.ts';
import { button } from '../../core/widgets.ts';

export const hints: FeatureDefinition = {
  // The pager takes the place of three buttons, so that nothing moves.
  styles: css`
    .paged ~ hashi-controls > :nth-child(-n + 3) {
      display: none;
    }
  `,
  create(board): Feature {
    const { session, timers } = board;
    let hint: Hint | undefined;
    /** Where to look, and then the reason. */
    let pages: Page[] = [];
    let at = 0;
    const box = new HintBox(board);

    /** Goes on from where to why, and from why to the move. */
    async function advance(): Promise<void> {
      if (board.state.panel || !board.mayHint) return;
      if (!session.verdict) await session.analysed;
      session.send({ kind: 'settle' });
      const { game } = session;
      if (!game?.solution || game.result) return;
      if (hint && at === 0) at = 1;
      else if (hint) session.send({ kind: 'follow', line: hint.line, count: hint.count });
      else {
        await timers.run('hint', findingHint(game.graph, countsIn(game), game.solution), (found) => {
          if (!found) return;
          [hint, pages, at] = [found, pagesOf(game, found), 0];
          session.send({ kind: 'hint' });
        });
      }
    }

    function dismiss(): void {
      timers.cancel('hint');
      [hint, pages, at] = [undefined, [], 0];
    }

    function turnTo(page: number): void {
      if (at === 0 || page < 1 || page >= pages.length) return;
      at = page;
      board.host.requestUpdate();
    }

    const isPaged = (): boolean => at > 0 && pages.length > 2;
    const drawPager = (view: View): unknown => (isPaged() ? pager(view, at, pages.length - 1, turnTo) : nothing);
    const ask = (): Promise<void> => board.run('hint');
    return {
      commands: { hint: advance },
      keys: { h: ask, n: () => turnTo(at + 1), p: () => turnTo(at - 1) },
      onReset: dismiss,
      onDismiss: dismiss,
      onTurn: (events) => events.some(({ kind }) => kind === 'change' || kind === 'end') && dismiss(),
      hostUpdate: () => board.mayHint || dismiss(),
      onDraw: (view) => hint && void box.place(view, pages[at]),
      decorate: (position) => (hint ? framePosition(position, pages[at]) : position),
      note(view) {
        if (!hint) return undefined;
        const isTitled = at < 2 || pages[at].technique !== pages[at - 1].technique;
        const buttons = view.settings.controls ? nothing : drawPager(view);
        return box.note(view, pages[at], { isTitled, isPaged: isPaged(), buttons });
      },
      outlets: {
        overlay: (view) => hint && badgesOf(pages[at], view),
        controls: (view) =>
          view.settings.hints && [
            drawPager(view),
            button(view.t(!hint ? 'action.hint' : at ? 'action.follow' : 'action.why'), ask, {
              icon: 'hint',
              look: hint && (at === 0 || at === pages.length - 1) ? 'lit' : undefined,
              disabled: !view.game!.solution,
            }),
          ],
      },
    };
  },
};
