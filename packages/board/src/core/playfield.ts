import type { Game, GameEvent } from '@hashi-kit/engine/internal/game';
import { lineBetween, NONE } from '@hashi-kit/engine/internal/rules';
import type { Layout, Position } from '@hashi-kit/scene/internal';
import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ancestorsOf } from '../locales/wording.ts';
import type { Grab, Intent, Place } from '../surface/intent.ts';
import type { HashiSurface } from '../surface/surface.ts';
import { DOUBLE_TAP_MS } from './double-tap.ts';
import { type Accents, aimAt, mistakeSigns, positionOf } from './looks.ts';
import { celebrate, growBridge } from './motion.ts';
import { SMALLEST_TARGET } from './room.ts';
import { select, type Selection } from './selection.ts';
import { speechOf } from './speech.ts';
import { Timers } from './timers.ts';
import { BoardPart, renderOutlet, type View } from './view.ts';

/** How long a refused line is red, in milliseconds. */
const FLASH_MS = 700;
/** A tap on cells too small for a finger zooms in until they are this wide, in CSS pixels. */
const FINGER_CELL = 36;
/** What carousels and slide decks listen to. */
const DRAG_EVENTS = ['pointerdown', 'pointermove', 'mousedown', 'mousemove', 'touchstart', 'touchmove'];

/** The board itself: it gives the surface the game's looks, and turns the surface's intents into moves. */
export class Playfield extends BoardPart {
  #selection?: Selection;
  /** The line that a click, or letting go of a drag, would build on. */
  #aimed = NONE;
  /** The line that lifting a resting finger would mark. */
  #marking = NONE;
  #refusal: Accents['refusal'];
  /** The island from which the last bridge was built, if it was built from one. */
  #origin?: number;
  #zoomedAt = -Infinity;
  #seen: { code?: string; events?: readonly GameEvent[] } = {};
  readonly #timers = new Timers(this);

  constructor() {
    super();
    // A drag that builds or pans is no swipe for whatever holds the board.
    const keepToOurselves = (event: Event): void => {
      const { surface } = this;
      if (surface && (surface.isGrabbed || surface.zoom > 1)) event.stopPropagation();
    };
    for (const type of DRAG_EVENTS) this.addEventListener(type, keepToOurselves, { passive: true });
  }

  get surface(): HashiSurface | null {
    return this.querySelector('hashi-surface');
  }

  /** Lets go of the chosen island, and returns whether there was one. */
  release(): boolean {
    const wasChosen = !!this.#selection;
    this.#select(undefined);
    return wasChosen;
  }

  protected draw(view: View): unknown {
    const { board, features, game, layout, isDense, t } = view;
    if (!game || !layout) return nothing;
    this.#follow(view, game);
    const { session } = board;
    const { showsSolution } = board.state;
    const accents = { selection: this.#selection, refusal: this.#refusal, marking: this.#marking };
    const chosen = this.#chosen;
    const shown: Game = showsSolution
      ? { ...game, mode: 'unlimited', lines: Array.from(game.solution ?? game.lines) }
      : game;
    const position = (): Position =>
      features.reduce((drawn, each) => each.decorate?.(drawn, view, chosen) ?? drawn, positionOf(shown, accents));
    const overlay = guard([view], () => [mistakeSigns(shown, layout), renderOutlet(view, 'overlay')]);
    const named = [game.lines, game.faults, game.trials, game.result, showsSolution, chosen, layout, t];
    return html`<hashi-surface
      part="board"
      aria-busy=${(game.mode === 'lives' && !session.verdict) || nothing}
      .layout=${layout}
      .label=${t('board.label', { rows: layout.rows, cols: layout.cols })}
      .zoomable=${isDense}
      .grabs=${this.#grabs}
      .position=${guard([view, ...Object.values(accents)], position)}
      .nameIsland=${guard(named, () => this.#namer(shown, layout))}
      .overlay=${svg`${aimAt(layout, this.#aimed)}${overlay}`}
      @intent=${({ detail }: CustomEvent<Intent>) => this.#onIntent(detail)}
    ></hashi-surface>`;
  }

  /** The island that waits for a neighbour to be tapped, or NONE. */
  get #chosen(): number {
    return this.#selection && this.#selection.second === undefined ? this.#selection.first : NONE;
  }

  readonly #grabs = ({ hit }: Place, down: PointerEvent): Grab => {
    if (hit?.kind !== 'island' || this.view.game?.result || this.#isTooSmallFor(down)) return false;
    // A reader who is only passing may start a swipe on an island.
    return down.pointerType !== 'mouse' && !this.view.board.state.isEngaged && pageScrolls(this) ? 'sideways' : true;
  };

  get #hasTinyCells(): boolean {
    return this.view.isDense && this.view.cell * this.surface!.zoom < SMALLEST_TARGET;
  }

  #isTooSmallFor(source: Event): boolean {
    return (source as PointerEvent).pointerType === 'touch' && this.#hasTinyCells;
  }

  #namer(game: Game, layout: Layout): (island: number) => string {
    const { t } = this.view;
    const speech = speechOf(game, layout, t);
    return (island) => speech.island(island) + (island === this.#chosen ? `. ${t('island.selected')}` : '');
  }

  /** Reacts to what is new since the last drawing. */
  #follow({ board, events, isDense }: View, game: Game): void {
    const { code } = board.session;
    const seen = this.#seen;
    this.#seen = { code, events };
    if (code !== seen.code) this.surface?.cancelPress();
    if (code !== seen.code || game.result) [this.#selection, this.#aimed, this.#refusal] = [undefined, NONE, undefined];
    if (code !== seen.code || (!isDense && this.surface?.zoomable)) this.surface?.zoomBy(0);
    this.#endLapsedPair();
    if (events === seen.events) return;

    if (events.some(({ kind }) => kind === 'hint')) this.#selection = undefined;
    void this.#animate(events, game);
    this.#refusal = events.find((event) => event.kind === 'refusal');
    if (!this.#refusal) return;
    this.#timers.after('flash', FLASH_MS, () => {
      this.#refusal = undefined;
      this.requestUpdate();
    });
  }

  /** A pair that was tapped is live only until its change settles. */
  #endLapsedPair(): void {
    const { first, second, isLasting } = this.#selection ?? {};
    if (second === undefined || isLasting || !this.view.board.session.game) return;
    // The view may be a move behind.
    const { graph, unsettled } = this.view.board.session.game;
    const isOpen = unsettled?.line === lineBetween(graph, first!, second) && performance.now() < unsettled.deadline;
    if (!isOpen) this.#selection = undefined;
  }

  async #animate(events: readonly GameEvent[], { graph, result }: Game): Promise<void> {
    const change = events.findLast((event) => event.kind === 'change');
    if (!change) return;
    const end = [graph.first[change.line], graph.second[change.line]].indexOf(this.#origin!);
    await this.updateComplete;
    const { surface } = this;
    await surface?.updateComplete;
    if (!surface || this.view.game?.graph !== graph) return;
    // On tiny cells growth would hardly be seen, and each frame of it would repaint a great many islands.
    const grows = (change.cause === 'build' || change.cause === 'hint') && !this.#hasTinyCells;
    if (grows) growBridge(surface, change.line, end < 0 ? 0.5 : end);
    if (result) surface.zoomBy(0);
    if (result === 'won') celebrate(surface, graph, change.line);
  }

  #onIntent(intent: Intent): void {
    const { board, game, say, t } = this.view;
    if (game?.result) return;
    if (this.#marking !== NONE) this.requestUpdate();
    this.#marking = NONE;
    switch (intent.kind) {
      case 'hover':
        return this.#aim(lineAt(intent.at));
      case 'drag':
        return this.#aim(intent.line);
      case 'cancel':
        return this.#aim(NONE);
      case 'hold':
        // A finger that is too broad for these cells will zoom in instead.
        this.#marking = this.#hasTinyCells ? NONE : lineAt(intent.at);
        return this.requestUpdate();
      case 'build':
        return intent.line === NONE ? say(t('say.no-line')) : this.#move('step', intent.line, intent.from);
      case 'drop':
        return this.#drop(intent.from, intent.line);
    }
    const { kind, at, source } = intent;
    const isLift = source.type === 'pointerup';
    if (kind === 'tap') board.engage();
    if (isLift && source.timeStamp - this.#zoomedAt < DOUBLE_TAP_MS) return;
    if (isLift && this.#isTooSmallFor(source)) {
      this.#zoomedAt = source.timeStamp;
      this.surface!.zoomBy(FINGER_CELL / this.view.cell / this.surface!.zoom, source as PointerEvent);
    } else if (kind === 'mark' && lineAt(at) !== NONE) this.#move('mark', lineAt(at));
    // An island cannot be marked, so a long press on one is only a slow tap.
    else if (kind === 'tap' || (isLift && at.hit?.kind === 'island')) this.#tap(at, !isLift);
  }

  #tap({ hit }: Place, isLasting: boolean): void {
    const { board, say, t } = this.view;
    this.surface!.focusIsland(hit?.kind === 'island' ? hit.island : undefined);
    if (hit?.kind !== 'island') return hit?.kind === 'line' ? this.#move('step', hit.line) : this.#select(undefined);

    const game = board.session.game!;
    this.#endLapsedPair();
    const selection = select(game.graph, this.#selection, hit.island);
    if (selection?.second !== undefined)
      this.#move('step', lineBetween(game.graph, selection.first, hit.island), selection.first);
    else if (!selection) say(t('island.released'));
    else
      say(
        [t('island.selected'), ...this.view.features.map((each) => each.describeChosen?.(this.view, hit.island))]
          .filter(Boolean)
          .join('. '),
      );
    this.#select(selection && { ...selection, isLasting });
  }

  #drop({ hit }: Place, line: number): void {
    this.#aim(NONE);
    if (line === NONE || hit?.kind !== 'island') return;
    this.surface!.focusIsland(hit.island);
    this.#move('step', line, hit.island);
  }

  #move(kind: 'step' | 'mark', line: number, origin?: number): void {
    this.#origin = origin;
    // In this order the board is drawn once, after the new view has come.
    this.view.board.move({ kind, line });
    this.#select(undefined);
  }

  #select(selection: Selection | undefined): void {
    this.#selection = selection;
    this.requestUpdate();
  }

  #aim(line: number): void {
    if (line !== this.#aimed) this.requestUpdate();
    this.#aimed = line;
  }
}

function lineAt(place: Place | undefined): number {
  return place?.hit?.kind === 'line' ? place.hit.line : NONE;
}

/** Whether a swipe over an element might be meant to scroll something. The page round a frame cannot be seen, so it might. */
function pageScrolls(element: Element): boolean {
  return (
    window !== top ||
    ancestorsOf(element).some(({ scrollHeight, clientHeight }) => clientHeight > 0 && scrollHeight > clientHeight + 1)
  );
}
