import { type Game, LIVES, readClock } from '@hashi-kit/engine/internal/game';
import { html, nothing, type TemplateResult } from 'lit';
import { Timers } from '../play/timers.ts';
import { button } from './button.ts';
import { formatDuration } from './duration.ts';
import { icon } from './icons.ts';
import { mistakesIn } from './speech.ts';
import { BoardPart, type View } from './view.ts';

/** The top line: the menu button, the clock, the level, the size and the mistakes. */
export class StatusLine extends BoardPart {
  readonly #timers = new Timers(this);

  protected draw(view: View): TemplateResult {
    const { game, panel, generates, send, t } = view;
    const isOpen = panel === 'menu';
    const toggle = (): unknown => send(isOpen ? { kind: 'close' } : { kind: 'open', panel: 'menu' });
    const disabled = !game && !generates;
    const menu = button(t('status.menu'), toggle, {
      icon: isOpen ? 'close' : 'menu',
      look: 'bare',
      expanded: isOpen,
      disabled,
    });
    return html`${menu}${game && this.#facts(game, view)}`;
  }

  #facts(game: Game, { settings, t }: View): TemplateResult {
    const { width, height } = game.graph.puzzle;
    const elapsed = readClock(game.clock, performance.now());
    // Only this line is redrawn as the seconds pass.
    if (!settings.clock || game.clock.since === undefined) this.#timers.cancel('tick');
    else this.#timers.after('tick', 1000 - (elapsed % 1000), () => this.requestUpdate());

    const clock = html`<span role="timer" aria-label=${t('label.time')}>${formatDuration(elapsed)}</span>`;
    const hearts = Array.from({ length: LIVES }, (_, life) =>
      icon('heart', life < LIVES - game.mistakes ? 'full' : ''),
    );
    const mistakes =
      game.mode === 'lives'
        ? html`<span class="mistakes lives" role="img" aria-label=${mistakesIn(game, t)}>${hearts}</span>`
        : html`<span class="mistakes">${mistakesIn(game, t)}</span>`;
    return html`
      ${settings.clock ? clock : nothing}
      <span class="level">${game.level && t(`level.${game.level}`)}</span>
      <span>${t('size', { width, height })}</span>
      ${mistakes}
    `;
  }
}
