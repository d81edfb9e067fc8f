import { countsIn } from '@hashi-kit/engine/internal/game';
import { findingHint, type Hint } from '@hashi-kit/engine/internal/grade';
import { framePosition } from '@hashi-kit/scene/internal';
import { css, html, nothing } from 'lit';
import { badgesOf, explanationStyles, type Page, pager, pagesOf, spokenPage } from '../../core/explanation.ts';
import type { Feature, FeatureDefinition, View } from '../../core/view.ts';
import { button } from '../../core/widgets.ts';

/** A hint on a dense board zooms in until cells are this wide, in CSS pixels. */
const HINT_CELL = 30;
/** The words make no sense without their letters, so hiding one is this many times worse than hiding an island. */
const LETTER_WEIGHT = 20;

export const hints: FeatureDefinition = {
  // The words lie over the top line, and the pager takes the place of three buttons, so that nothing moves.
  styles: css`
    ${explanationStyles}
    .hint {
      position: absolute;
      z-index: 1;
      inset: calc(2px - var(--above, 0px)) 3px auto 46px;
      display: flex;
      align-items: center;
      max-width: 640px;
      /* Where there is a caption, all of it is covered rather than its upper half. */
      min-height: max(46px, var(--above, 0px) - 2px);
      margin: 0 auto;
      padding: 1px 0 1px 8px;
      border: 1px solid var(--hint);
      border-radius: 10px;
      background: var(--island);
      font-size: clamp(0.8125em, 3cqw, 0.9375em);
      line-height: 1.2;
      p {
        flex: 1;
      }
      button,
      .count {
        flex: none;
        flex-direction: column;
        min-width: 28px;
        width: auto;
      }
    }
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
    let drawn: Page | undefined;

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

    /** Scrolls a zoomed board to the page's islands, and puts the words where they hide the least of them. */
    async function place(page: Page, { game, cell, isDense }: View): Promise<void> {
      const box = board.host.renderRoot.querySelector<HTMLElement>('.hint')!;
      const isNew = page !== drawn;
      drawn = page;
      box.style.top = '';
      await board.drawn();
      const { surface } = board;
      if (!surface || page !== pages[at]) return;
      if (isNew && isDense && surface.zoom === 1) surface.zoomBy(HINT_CELL / cell);
      // Where not all of them fit, the one revealed last wins.
      for (const { island, letter } of isNew ? [...page.islands].reverse() : []) {
        if (letter) surface.reveal(game!.graph.puzzle.islands[island]);
      }
      const covered = (): number => {
        const { top, bottom, left } = box.getBoundingClientRect();
        return [...surface.querySelectorAll('circle.letter, .island.hinted, .island.fault')].reduce((sum, each) => {
          const mark = each.getBoundingClientRect();
          const overlap = Math.max(0, Math.min(bottom, mark.bottom) - Math.max(top, mark.top));
          const isLetterUnder = each.matches('.letter') && mark.x + mark.width / 2 > left;
          return sum + overlap * (isLetterUnder ? LETTER_WEIGHT : 1);
        }, 0);
      };
      const coveredAtTop = covered();
      box.style.top = `${surface.offsetHeight + 14 - box.offsetHeight}px`;
      if (coveredAtTop < 4 || covered() >= coveredAtTop) box.style.top = '';
    }

    const isPaged = (): boolean => at > 0 && pages.length > 2;
    const drawPager = (view: View): unknown => (isPaged() ? pager(view, at, pages.length - 1, turnTo) : nothing);
    const ask = (): Promise<void> => board.run('hint');
    return {
      commands: { hint: advance },
      keys: { h: ask, n: () => turnTo(at + 1), p: () => turnTo(at - 1) },
      onReset: dismiss,
      onDismiss: dismiss,
      onTurn: (events) => events.some(({ kind }) => kind === 'change') && dismiss(),
      hostUpdate: () => board.mayHint || dismiss(),
      onDraw: (view) => hint && void place(pages[at], view),
      decorate: (position) => (hint ? framePosition(position, pages[at]) : position),
      note(view) {
        if (!hint) return undefined;
        const { settings, t } = view;
        const { technique, text } = pages[at];
        const isNewTechnique = technique && (at < 2 || technique !== pages[at - 1].technique);
        const content = html`<div class="hint ${isPaged() ? 'paged' : ''}" part="hint">
          <p role="note">
            ${isNewTechnique ? html`<b .textContent=${t(`technique.${technique}`)}></b> ` : ''}<span
              .textContent=${text(t)}
            ></span>
          </p>
          ${settings.controls ? nothing : drawPager(view)}
          ${button(t('action.close'), () => board.dismiss(), { icon: 'close', look: 'bare' })}
        </div>`;
        return { spoken: spokenPage(pages[at], view), content };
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
