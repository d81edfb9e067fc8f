import type { Technique } from '@hashi-kit/engine/deduce';
import { countsIn, type Game } from '@hashi-kit/engine/internal/game';
import { findingHint, type Hint } from '@hashi-kit/engine/internal/grade';
import { finish, NONE } from '@hashi-kit/engine/internal/rules';
import { framePosition, type Layout, layOut } from '@hashi-kit/scene/internal';
import { html, nothing } from 'lit';
import { BoardController } from '../../core/controller.ts';
import { badgesOf, type Page, pager, pagesOf, spokenPage } from '../../core/explanation.ts';
import { BoardPart, type Feature, type View } from '../../core/view.ts';
import { button } from '../../core/widgets.ts';

export type LessonName = 'first' | Technique;

/** In the order in which they are taught. A technique's lesson starts where its puzzle first needs it. */
export const LESSONS: Readonly<Record<LessonName, string>> = {
  first: '5x3:1a3i3a1',
  counting: '7x7:3a4m6c32c2h3g2a4a3a2',
  crossing: '7x7:3a3c1i4a5a2g4c5i2a4a3b',
  'pair-isolation': '3x3:2a2c2a2',
  connectivity: '7x7:2a4b2g1g3a3a3a3g1c2d2c2',
  'island-analysis': '7x7:2b4b2g3c1a3g4b5b2g1b2a1a',
  'look-ahead': '7x7:a3d3h3a4b31d2b1a2j2b3a3a',
};

/** A small game of its own, with the real gestures. It stores nothing and tells the page nothing. */
export class Lesson extends BoardPart {
  declare name: LessonName;
  /** Opens the next lesson, or goes back to the game. */
  declare onDone: () => void;
  readonly #board = new BoardController(this);
  #layout?: Layout;
  #game?: Game;
  /** The move that the reader is asked for. */
  #goal?: Hint;
  #pages: Page[] = [];
  #at = 1;

  override dispatchEvent(): boolean {
    return true;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.#board.settings) void this.#setUp();
  }

  async #setUp(): Promise<void> {
    const { session } = this.#board;
    const settings = { puzzle: LESSONS[this.name], mode: 'unlimited', stores: false, controls: false } as const;
    this.#board.configure({ ...this.view.settings, ...settings });
    this.#board.setEngaged(true);
    await session.analysed;
    while (this.#findGoal() && this.name !== 'first' && !this.#pages.some(({ technique }) => technique === this.name)) {
      session.send({ kind: 'follow', line: this.#goal!.line, count: this.#goal!.count });
    }
    this.#layout = layOut(session.game!.graph.puzzle);
    this.requestUpdate();
  }

  #findGoal(): Hint | undefined {
    const game = (this.#game = this.#board.session.game!);
    const goal = (this.#goal = finish(findingHint(game.graph, countsIn(game), game.solution!)));
    this.#pages = goal ? pagesOf(game, goal, this.name) : [];
    this.#at = 1;
    return goal;
  }

  /** Asks for one tap at a time, going by what is chosen, as the board itself does. */
  #nextTap({ game, t }: View, { islands }: Page): string {
    const [{ kind, line }, { chosen }] = [this.#goal!, this.#board.state];
    if (kind === 'wrong') return t('learn.clear');
    const ends = [game!.graph.first[line], game!.graph.second[line]];
    if (chosen !== NONE && !ends.includes(chosen)) return t('learn.release');
    const letterOf = (end: number): string => islands.find(({ island }) => island === end)?.letter ?? '';
    if (chosen === NONE) {
      const [from, to] = ends.map(letterOf).sort();
      return t(countsIn(game!)[line] === 1 ? 'learn.double' : 'learn.build', { from, to });
    }
    return t('learn.neighbour', { from: letterOf(chosen), to: letterOf(ends.find((end) => end !== chosen)!) });
  }

  protected draw(outer: View): unknown {
    const [board, layout] = [this.#board, this.#layout];
    if (!layout) return nothing;
    const { t } = outer;
    const game = board.session.game!;
    const counts = countsIn(game);
    const isFirst = this.name === 'first';
    // The first lesson goes on to the end of its puzzle. Any other is over with its one move.
    if (isFirst && game.lines !== this.#game!.lines) this.#findGoal();
    const [goal, pages, at] = [this.#goal, this.#pages, this.#at];
    const isDone =
      !goal || (!isFirst && counts[goal.line] >= goal.count && counts[goal.line] <= game.solution![goal.line]);
    const page = isDone ? undefined : pages[at];
    const last = pages.length - 1;
    // The reader's own bridges stay in sight, and the one that is asked for is only pointed at.
    const lines = page?.lines.map((each) => {
      const min = counts[each.line];
      return each.supposed || min === each.min ? each : { ...each, min, max: min || 2 };
    });
    const shown = page && { ...page, lines: lines! };
    const guide: Feature = {
      decorate: (position) => (shown ? framePosition(position, shown) : position),
      outlets: { overlay: (view) => shown && badgesOf(shown, view) },
    };
    const view: View = { ...outer, board, features: [guide], game, events: board.state.events, layout, isDense: false };
    const words = page ? page.text(t) : t(isFirst ? 'learn.solved' : 'learn.done');
    const ask = page ? (at === last ? this.#nextTap(view, page) : '') : isFirst ? t('learn.gestures') : '';
    const turnTo = (next: number): void => {
      this.#at = next;
      this.requestUpdate();
    };
    // The first puzzle is too small to show every rule, so the rest are told once it is solved.
    const rules = isDone ? [t('rule.3'), t('rule.5')] : [t('rule.1'), t('rule.2')];
    return html`<p>
        ${this.name === 'first' ? rules.join(' ') : html`<b>${t(`technique.${this.name}`)}</b> ${t(`technique.${this.name}.about`)}`}
      </p>
      <hashi-playfield class=${!isFirst ? '' : isDone ? 'small done' : 'small'} .view=${view}></hashi-playfield>
      <p class="words" aria-hidden="true"><span .textContent=${words}></span> <b .textContent=${ask}></b></p>
      <p class="unseen" role="status" .textContent=${page ? `${spokenPage(page, view)} ${ask}` : `${words} ${ask}`}></p>
      <div>
        ${isDone ? button(t('action.continue'), this.onDone, { look: 'primary' }) : last > 1 ? pager(view, at, last, turnTo) : ''}
      </div>`;
  }
}
