import type { Game, GameEvent } from '@hashi-kit/engine/internal/game';
import { lineBetween, NONE } from '@hashi-kit/engine/internal/rules';
import { centreOf, type Layout } from '@hashi-kit/scene/internal';
import { html, nothing, svg, type SVGTemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Intent, Place } from '../surface/intent.ts';
import type { HashiSurface } from '../surface/surface.ts';
import { type Accents, positionOf } from './looks.ts';
import { speechOf } from './speech.ts';
import { Timers } from './timers.ts';
import { BoardPart, slot, type View } from './view.ts';

/** How long a refused line is red, in milliseconds. */
const FLASH_MS = 700;

/** The board itself: it gives the surface the game's looks, and turns the surface's intents into moves. */
export class Playfield extends BoardPart {
  #selected = NONE;
  /** The line that a click, or letting go of a drag, would build on. */
  #aimed = NONE;
  #refusal: Accents['refusal'];
  #seen: { code?: string; events?: readonly GameEvent[] } = {};
  readonly #timers = new Timers(this);

  get surface(): HashiSurface | null {
    return this.querySelector('hashi-surface');
  }

  /** Lets go of the chosen island, and returns whether there was one. */
  release(): boolean {
    const wasChosen = this.#selected !== NONE;
    this.#select(NONE);
    return wasChosen;
  }

  protected draw(view: View): unknown {
    const { board, features, game, layout, isDense, t } = view;
    const { showsSolution, session } = board;
    if (!game || !layout) return nothing;
    this.#follow(view, game);
    const selected = this.#selected;
    const refusal = this.#refusal;
    const onShow = (): Game =>
      showsSolution ? { ...game, mode: 'unlimited', lines: Array.from(game.solution ?? game.lines) } : game;
    const looks = [game.lines, game.faults, game.result, showsSolution];
    const position = (): unknown =>
      features.reduce(
        (drawn, each) => each.decorate?.(drawn, view) ?? drawn,
        positionOf(onShow(), { selected, refusal }),
      );
    return html`<hashi-surface
      part="board"
      aria-busy=${(game.mode === 'lives' && !session.verdict) || nothing}
      .layout=${layout}
      .label=${t('board.label', { rows: layout.rows, cols: layout.cols })}
      .zoomable=${isDense}
      .grabs=${this.#grabs}
      .position=${guard([view, selected, refusal], position)}
      .nameIsland=${guard([...looks, selected, layout, t], () => this.#namer(onShow(), layout))}
      .overlay=${svg`${!game.result && this.#aimed !== NONE ? aimAt(layout, this.#aimed) : nothing}${guard([view], () => slot(view, 'overlay'))}`}
      @intent=${({ detail }: CustomEvent<Intent>) => this.#onIntent(detail)}
    ></hashi-surface>`;
  }

  readonly #grabs = ({ hit }: Place): boolean => hit?.kind === 'island' && !this.view.game?.result;

  #namer(game: Game, layout: Layout): (island: number) => string {
    const { t } = this.view;
    const speech = speechOf(game, layout, t);
    return (island) => speech.island(island) + (island === this.#selected ? `. ${t('island.selected')}` : '');
  }

  /** Reacts to what is new since the last drawing. */
  #follow({ board, events, isDense }: View, game: Game): void {
    const { code } = board.session;
    const seen = this.#seen;
    this.#seen = { code, events };
    if (code !== seen.code) this.surface?.cancelPress();
    if (code !== seen.code || game.result) [this.#selected, this.#aimed, this.#refusal] = [NONE, NONE, undefined];
    if (code !== seen.code || (!isDense && this.surface?.zoomable)) this.surface?.zoomBy(0);
    if (events === seen.events) return;
    this.#refusal = events.find((event) => event.kind === 'refusal');
    if (events.some(({ kind }) => kind === 'hint')) this.#selected = NONE;
    if (!this.#refusal) return;
    this.#timers.after('flash', FLASH_MS, () => {
      this.#refusal = undefined;
      this.requestUpdate();
    });
  }

  #onIntent(intent: Intent): void {
    if (this.view.game?.result) return;
    switch (intent.kind) {
      case 'hover':
        return this.#aim(intent.at?.hit?.kind === 'line' ? intent.at.hit.line : NONE);
      case 'drag':
        return this.#aim(intent.line);
      case 'cancel':
        return this.#aim(NONE);
      case 'build':
        return intent.line === NONE ? this.view.say(this.view.t('say.no-line')) : this.#move('step', intent.line);
      case 'mark':
        return intent.at.hit?.kind === 'line' ? this.#move('mark', intent.at.hit.line) : undefined;
      case 'tap':
        return this.#tap(intent.at);
      case 'drop':
        return this.#drop(intent.from, intent.line);
    }
  }

  #tap({ hit }: Place): void {
    this.surface!.focusIsland(hit?.kind === 'island' ? hit.island : undefined);
    if (hit?.kind !== 'island') {
      this.#select(NONE);
      if (hit?.kind === 'line') this.#move('step', hit.line);
      return;
    }
    const line = lineBetween(this.view.game!.graph, this.#selected, hit.island);
    if (line !== NONE) return this.#move('step', line);
    const isChosen = hit.island !== this.#selected;
    this.#select(isChosen ? hit.island : NONE);
    this.view.say(this.view.t(isChosen ? 'island.selected' : 'island.released'));
  }

  #drop({ hit }: Place, line: number): void {
    this.#aim(NONE);
    if (line === NONE || hit?.kind !== 'island') return;
    this.#select(NONE);
    this.surface!.focusIsland(hit.island);
    this.#move('step', line);
  }

  #move(kind: 'step' | 'mark', line: number): void {
    this.view.board.move({ kind, line });
  }

  #select(island: number): void {
    this.#selected = island;
    this.requestUpdate();
  }

  #aim(line: number): void {
    if (line !== this.#aimed) this.requestUpdate();
    this.#aimed = line;
  }
}

/** Drawn apart from the position, so that moving the mouse repaints nothing else. */
function aimAt(layout: Layout, line: number): SVGTemplateResult | undefined {
  if (line === NONE) return undefined;
  const { first, second, puzzle } = layout.graph;
  const [a, b] = [first, second].map((ends) => centreOf(layout, puzzle.islands[ends[line]]));
  return svg`<path class="aim" d="M${a.x} ${a.y} ${b.x} ${b.y}"/>`;
}
