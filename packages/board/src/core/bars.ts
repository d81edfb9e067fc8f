import { canRedo, canRestart, canUndo, type Game, LIVES, readClock } from '@hashi-kit/engine/internal/game';
import { html, nothing, type TemplateResult } from 'lit';
import { ZOOM_STEP } from '../surface/zoom.ts';
import { showsClock } from './preference.ts';
import { mistakesIn } from './speech.ts';
import { Timers } from './timers.ts';
import { BoardPart, renderOutlet, type View } from './view.ts';
import { button, formatDuration, icon } from './widgets.ts';

/** The top line: the menu button, the clock, the level, the size and the mistakes. */
export class StatusLine extends BoardPart {
  readonly #timers = new Timers(this);

  protected draw(view: View): unknown[] {
    const { board, game, panel, t } = view;
    const isOpen = panel === 'menu';
    const menu = button(t('status.menu'), () => board.show(isOpen ? undefined : 'menu'), {
      icon: isOpen ? 'close' : 'menu',
      look: 'bare',
      expanded: isOpen,
      disabled: !game && !board.state.startPanel,
    });
    const corner = renderOutlet(view, 'corner');
    this.classList.toggle('crowded', corner.length > 0);
    return [menu, game && this.#facts(game, view), corner];
  }

  #facts(game: Game, { board, settings, t }: View): TemplateResult {
    const { width, height } = game.graph.puzzle;
    const elapsed = readClock(game.clock, performance.now());
    const hasClock = settings.clock && showsClock(board).isOn;
    // Only this line is redrawn as the seconds pass.
    if (!hasClock || game.clock.since === undefined) this.#timers.cancel('tick');
    else this.#timers.after('tick', 1000 - (elapsed % 1000), () => this.requestUpdate());

    // The texts are set as properties, since a page translator replaces the text nodes that Lit would write to.
    const about = html`<span class="level" .textContent=${game.level ? t(`level.${game.level}`) : ''}></span>
      <span class="size" .textContent=${t('size', { width, height })}></span>`;
    const status = renderOutlet(this.view, 'status');
    const clock = html`<span
      role="timer"
      aria-label=${t('label.time')}
      translate="no"
      .textContent=${formatDuration(elapsed)}
    ></span>`;
    const hearts = Array.from({ length: LIVES }, (_, life) =>
      icon('heart', life < LIVES - game.mistakes ? 'full' : ''),
    );
    const mistakes =
      game.mode === 'lives'
        ? html`<span class="mistakes lives" role="img" aria-label=${mistakesIn(game, t)}>${hearts}</span>`
        : html`<span class="mistakes" .textContent=${mistakesIn(game, t)}></span>`;
    return html` ${hasClock ? clock : nothing} ${status.length > 0 ? status : about} ${mistakes} `;
  }
}

const MOVES = [
  ['undo', canUndo],
  ['redo', canRedo],
  ['restart', canRestart],
] as const;

/** The buttons under the board, or beside it. */
export class Controls extends BoardPart {
  protected draw(view: View): unknown[] {
    const { board, game, isDense, t } = view;
    if (!game) return [];
    const zoom = (name: 'zoom-in' | 'zoom-out', factor: number): unknown =>
      button(t(`action.${name}`), () => board.surface?.zoomBy(factor), { icon: name, look: 'bare' });
    const isTrial = game.trials.length > 0;
    const afterEnd = game.result ? renderOutlet(view, 'finished') : [];
    return [
      afterEnd.length > 0
        ? afterEnd
        : MOVES.slice(0, isTrial ? 2 : 3).map(([kind, isPossible]) =>
            button(t(`action.${kind}`), () => board.move({ kind }), { icon: kind, disabled: !isPossible(game) }),
          ),
      game.result
        ? button(t('panel.results'), () => board.show('results'), { icon: 'chart' })
        : renderOutlet(view, isTrial ? 'trial' : 'controls'),
      isDense ? [zoom('zoom-out', 1 / ZOOM_STEP), zoom('zoom-in', ZOOM_STEP)] : [],
    ];
  }
}
