import type { Game, GameEvent } from '@hashi-kit/engine/internal/game';
import { NONE, otherEnd } from '@hashi-kit/engine/internal/rules';
import { CELL, type Layout, type Position } from '@hashi-kit/scene/internal';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ancestorsOf } from '../locales/wording.ts';
import type { Grab, Intent, Place } from '../surface/intent.ts';
import type { HashiSurface } from '../surface/surface.ts';
import { DOUBLE_TAP_MS } from './double-tap.ts';
import { discAt, dragTarget, tapIsland } from './gestures.ts';
import { type Accents, aimAt, mistakeSigns, positionOf, withChosen } from './looks.ts';
import { celebrate, growBridge } from './motion.ts';
import { SMALLEST_TARGET } from './room.ts';
import { speechOf } from './speech.ts';
import { Timers } from './timers.ts';
import { BoardPart, renderOutlet, type View } from './view.ts';

/** How long a refused line is red, in milliseconds. */
const FLASH_MS = 700;
/** A tap on cells too small for a finger zooms in until they are this wide, in CSS pixels. */
const FINGER_CELL = 36;
/** A finger that goes further than this toward an island that is out of view means to pan, in CSS pixels. */
const LONGEST_BLIND_DRAG = 150;
/** What carousels and slide decks listen to. */
const DRAG_EVENTS = ['pointerdown', 'pointermove', 'mousedown', 'mousemove', 'touchstart', 'touchmove'];

/** The board itself: it gives the surface the game's looks, and turns the surface's intents into moves. */
export class Playfield extends BoardPart {
  /** The drag that is under way. Once it has gone astray it builds nothing, and pans a zoomed board. */
  #drag?: { readonly target: number | 'astray'; readonly last: PointerEvent };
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

  protected draw(view: View): unknown {
    const { board, features, game, layout, isDense, t } = view;
    if (!game || !layout) return nothing;
    this.#follow(view, game);
    const { session } = board;
    const { chosen, solutionShown } = board.state;
    const target = this.#drag?.target;
    const dragged = typeof target === 'number' ? target : NONE;
    const accents = { chosen, dragged, refusal: this.#refusal, marking: this.#marking };
    const shownLines = solutionShown === 'all' ? game.solution : solutionShown;
    const shown: Game = shownLines ? { ...game, mode: 'unlimited', lines: Array.from(shownLines) } : game;
    const position = (): Position =>
      withChosen(
        features.reduce((drawn, each) => each.decorate?.(drawn, view) ?? drawn, positionOf(shown, accents)),
        chosen,
      );
    const overlay = guard([view], () => [mistakeSigns(shown, layout), renderOutlet(view, 'overlay')]);
    const named = [game.lines, game.faults, game.trials, game.result, shownLines, chosen, layout, t];
    return html`<hashi-surface
      part="board"
      aria-busy=${(game.mode === 'lives' && !session.verdict) || nothing}
      .layout=${layout}
      .label=${t('board.label', { rows: layout.rows, cols: layout.cols })}
      .zoomable=${isDense}
      .grabs=${this.#grabs}
      .position=${guard([view, ...Object.values(accents)], position)}
      .nameIsland=${guard(named, () => this.#namer(shown, layout, chosen))}
      .overlay=${[aimAt(layout, this.#aimed), overlay]}
      @intent=${({ detail }: CustomEvent<Intent>) => this.#onIntent(detail)}
    ></hashi-surface>`;
  }

  readonly #grabs = (from: Place, down: PointerEvent): Grab => {
    if (discAt(this.view.layout!, from) === NONE || this.view.game?.result || this.#isTooSmallFor(down)) return false;
    // A reader who is only passing may start a swipe on an island.
    return down.pointerType !== 'mouse' && !this.view.board.state.isEngaged && pageScrolls(this) ? 'sideways' : true;
  };

  /** The side of a cell as it is shown, in CSS pixels. */
  get #zoomedCell(): number {
    return this.view.cell * this.surface!.zoom;
  }

  get #hasTinyCells(): boolean {
    return this.view.isDense && this.#zoomedCell < SMALLEST_TARGET;
  }

  #isTooSmallFor(source: Event): boolean {
    return (source as PointerEvent).pointerType === 'touch' && this.#hasTinyCells;
  }

  #namer(game: Game, layout: Layout, chosen: number): (island: number) => string {
    const { t } = this.view;
    const speech = speechOf(game, layout, t);
    return (island) => speech.island(island) + (island === chosen ? `. ${t('island.selected')}` : '');
  }

  /** Reacts to what is new since the last drawing. */
  #follow({ board, events, isDense }: View, game: Game): void {
    const { code } = board.session;
    const seen = this.#seen;
    this.#seen = { code, events };
    if (code !== seen.code) this.surface?.cancelPress();
    if (code !== seen.code || game.result) [this.#aimed, this.#refusal] = [NONE, undefined];
    if (code !== seen.code || (!isDense && this.surface?.zoomable)) this.surface?.zoomBy(0);
    if (events === seen.events) return;

    void this.#animate(events, game);
    this.#refusal = events.find((event) => event.kind === 'refusal');
    if (!this.#refusal) return;
    this.#timers.after('flash', FLASH_MS, () => {
      this.#refusal = undefined;
      this.requestUpdate();
    });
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
    if (game?.result) return this.#endDrag();
    if (this.#marking !== NONE) this.requestUpdate();
    this.#marking = NONE;
    switch (intent.kind) {
      case 'hover':
        return this.#aim(lineAt(intent.at));
      case 'drag':
        return this.#dragOn(intent.from, intent.at, intent.source);
      case 'cancel':
        return this.#endDrag();
      case 'hold':
        // A finger that is too broad for these cells will zoom in instead.
        this.#marking = this.#hasTinyCells ? NONE : lineAt(intent.at);
        return this.requestUpdate();
      case 'build':
        return intent.line === NONE ? say(t('say.no-line')) : this.#move('step', intent.line, intent.from);
      case 'drop':
        this.#dragOn(intent.from, intent.at, intent.source);
        return this.#drop(intent.from);
    }
    const { kind, at, source } = intent;
    const isLift = source.type === 'pointerup';
    if (kind === 'tap') board.setEngaged(true);
    if (isLift && source.timeStamp - this.#zoomedAt < DOUBLE_TAP_MS) return;
    if (isLift && this.#isTooSmallFor(source)) {
      this.#zoomedAt = source.timeStamp;
      this.surface!.zoomBy(FINGER_CELL / this.#zoomedCell, source as PointerEvent);
    } else if (kind === 'mark' && lineAt(at) !== NONE) this.#move('mark', lineAt(at));
    // An island cannot be marked, so a long press on one is only a slow tap.
    else if (kind === 'tap' || (isLift && at.hit?.kind === 'island')) this.#tap(at);
  }

  #tap({ hit }: Place): void {
    const { board, features, layout, say, t, tapping } = this.view;
    this.surface!.focusIsland(hit?.kind === 'island' ? hit.island : undefined);
    if (hit?.kind !== 'island') return hit?.kind === 'line' ? this.#move('step', hit.line) : board.choose(NONE);

    const { line, chosen } = tapIsland(layout!.graph, tapping, board.state.chosen, hit.island);
    if (line !== NONE) return this.#move('step', line, board.state.chosen, chosen);
    board.choose(chosen);
    if (chosen === NONE) return say(t('island.released'));
    say(
      [t('island.selected'), ...features.map((each) => each.describeChosen?.(this.view, chosen))]
        .filter(Boolean)
        .join('. '),
    );
  }

  #dragOn(from: Place, at: Place, source: PointerEvent): void {
    const [layout, surface, before] = [this.view.layout!, this.surface!, this.#drag];
    const island = discAt(layout, from);
    const isPanning = before?.target === 'astray' && surface.zoom > 1;
    if (isPanning) surface.scrollBy(before.last.clientX - source.clientX, before.last.clientY - source.clientY);
    // A drag that comes back to its island starts afresh.
    const isAstray = isPanning || (before?.target === 'astray' && discAt(layout, at) !== island);
    let target = isAstray ? 'astray' : dragTarget(layout, island, at.point);
    if (source.pointerType === 'touch' && target !== 'astray' && this.#isBlind(from, at, island, target))
      target = 'astray';
    this.#drag = { target, last: source };
    this.#aim(target === 'astray' ? NONE : target);
  }

  /** Whether a drag has gone far along a line whose other end cannot be seen. */
  #isBlind(from: Place, { point }: Place, island: number, line: number): boolean {
    const { graph } = this.view.layout!;
    const cells = Math.hypot(point.x - from.point.x, point.y - from.point.y) / CELL;
    const isLong = line !== NONE && cells * this.#zoomedCell > LONGEST_BLIND_DRAG;
    return isLong && !this.surface!.shows(graph.puzzle.islands[otherEnd(graph, line, island)]);
  }

  #drop(from: Place): void {
    const { target } = this.#drag!;
    this.#endDrag();
    if (target === NONE || target === 'astray') return;
    const island = discAt(this.view.layout!, from);
    this.surface!.focusIsland(island);
    this.#move('step', target, island);
  }

  #endDrag(): void {
    if (this.#drag) this.requestUpdate();
    this.#drag = undefined;
    this.#aim(NONE);
  }

  #move(kind: 'step' | 'mark', line: number, origin?: number, chosen: number = NONE): void {
    this.#origin = origin;
    this.view.board.choose(chosen);
    this.view.board.move({ kind, line });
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
