import { CELL, centreOf } from '@hashi-kit/scene/internal';
import { css, type CSSResult, html } from 'lit';
import type { BoardController } from './controller.ts';
import { type Page, spokenPage } from './explanation.ts';
import type { Note, View } from './view.ts';
import { button } from './widgets.ts';

/** A hint on a dense board zooms in until cells are this wide, in CSS pixels, if its islands then fit. */
const HINT_CELL = 30;
/** The words make no sense without their letters, so hiding one is this many times worse than hiding an island. */
const LETTER_WEIGHT = 20;

/** The words lie over the top line, so that nothing moves. */
export const hintBoxStyles: CSSResult = css`
  .hint {
    position: absolute;
    z-index: 1;
    inset: calc(2px - var(--above, 0px)) 3px auto 46px;
    display: flex;
    align-items: center;
    /* Where there is a caption, all of it is covered rather than its upper half. */
    min-height: max(46px, var(--above, 0px) - 2px);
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
`;

interface Extras {
  /** The page is the first about its technique, which is therefore named. */
  readonly isTitled: boolean;
  readonly isPaged?: boolean;
  readonly buttons?: unknown;
}

/** Shows the words of one page of an explanation, and keeps the islands that they name in sight. */
export class HintBox {
  readonly #board: BoardController;
  #placed?: Page;

  constructor(board: BoardController) {
    this.#board = board;
  }

  note(view: View, page: Page, { isTitled, isPaged, buttons }: Extras): Note {
    const { t } = view;
    const title = isTitled && page.technique ? html`<b .textContent=${t(`technique.${page.technique}`)}></b> ` : '';
    const content = html`<div class="hint ${isPaged ? 'paged' : ''}" part="hint">
      <p role="note">${title}<span .textContent=${page.text(t)}></span></p>
      ${buttons} ${button(t('action.close'), () => this.#board.dismiss(), { icon: 'close', look: 'bare' })}
    </div>`;
    return { spoken: spokenPage(page, view), content };
  }

  /** Call it after each drawing. It puts the words where they hide the least of what the page is about. */
  async place(view: View, page: Page): Promise<void> {
    const box = this.#board.host.renderRoot.querySelector<HTMLElement>('.hint')!;
    const isNew = page !== this.#placed;
    this.#placed = page;
    box.style.top = '';
    await this.#board.drawn();
    const { surface } = this.#board;
    if (!surface || page !== this.#placed || !box.isConnected) return;
    if (isNew && (view.isDense || surface.zoom > 1)) this.#bringIntoView(view, page, box);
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

  /** Zooms out as far as it takes for every named island to fit beside the words, and pans to them. */
  #bringIntoView({ layout }: View, { islands }: Page, box: HTMLElement): void {
    const surface = this.#board.surface!;
    const named = islands.filter(({ letter }) => letter).map(({ island }) => layout!.graph.puzzle.islands[island]);
    if (named.length === 0) return surface.zoomBy(0);
    const cellsAlong = (axis: 'x' | 'y'): number => {
      const places = named.map((island) => centreOf(layout!, island)[axis]);
      return (Math.max(...places) - Math.min(...places)) / CELL + 2;
    };
    const height = surface.clientHeight - box.offsetHeight;
    const largest = Math.min(surface.clientWidth / cellsAlong('x'), height / cellsAlong('y'));
    const now = (surface.firstElementChild!.getBoundingClientRect().width / layout!.width) * CELL;
    surface.zoomBy(Math.min(largest, Math.max(now, HINT_CELL)) / now);
    surface.reveal(...named);
    const top = Math.min(
      ...[...surface.querySelectorAll('circle.letter')].map((each) => each.getBoundingClientRect().top),
    );
    surface.scrollBy(0, Math.min(0, top - box.getBoundingClientRect().bottom));
  }
}
