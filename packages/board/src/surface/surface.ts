import { NONE } from '@hashi-kit/engine/internal/rules';
import type { Cell } from '@hashi-kit/engine/rules';
import { CELL, centreOf, hitTest, ISLAND_RADIUS, type Layout, type Position } from '@hashi-kit/scene/internal';
import { html, LitElement, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import type { ClientPoint, Grab, Intent, Place } from './intent.ts';
import { listenToKeys } from './keyboard.ts';
import { Painter, setAttributes } from './painter.ts';
import { PointerInput } from './pointer.ts';
import { LARGEST_CELL, listenToZoom } from './zoom.ts';

/**
 * Paints a layout and a position, zooms and pans, and reports input as `intent` events. It knows no rules.
 *
 * It has no shadow root: its host includes `surfaceStyles`, and colours states of its own with rules such as
 * `.island.evidence`. It fills the box that it is given, or takes the board's proportions. `--zoom` holds its zoom.
 *
 * @internal
 */
export class HashiSurface extends LitElement {
  static override get properties(): PropertyDeclarations {
    return {
      layout: { attribute: false },
      position: { attribute: false },
      overlay: { attribute: false },
      label: { attribute: false },
      nameIsland: { attribute: false },
    };
  }

  declare layout?: Layout;
  declare position?: Position;
  /** Drawn over the board, in scene units: Lit's `svg` templates, or a list of them. */
  declare overlay?: unknown;
  /** The picture's accessible name. Without one it is hidden from assistive technology. */
  declare label?: string;
  /**
   * Gives each island's accessible name. With it the islands are one tab stop and take keys; without it keys are
   * the host's. Set a new function when the names change.
   */
  declare nameIsland?: (island: number) => string;
  /** Whether pinching and Ctrl with the wheel zoom the board rather than the page. */
  zoomable = false;
  /** Whether a drag from a place is the host's. Any other drag scrolls. */
  grabs: (from: Place, down: PointerEvent) => Grab = ({ hit }) => hit?.kind === 'island';

  readonly #pointer = new PointerInput(this);
  #painter?: Painter;
  #zoom = 1;
  #tabStop = 0;

  constructor() {
    super();
    listenToKeys(this);
    listenToZoom(this);
    // The cursor is for those who use keys. `:focus-visible` alone would also show it after some clicks.
    const showCursor = (shown: boolean): boolean => this.classList.toggle('keyed', shown);
    this.addEventListener('keydown', () => showCursor(true), true);
    this.addEventListener('keyup', () => showCursor(true));
    this.addEventListener('pointerdown', () => showCursor(false));
    this.addEventListener('focusin', (event) => {
      const island = this.islandOf(event);
      if (island !== NONE) this.#moveTabStop(island);
      // A click on the water hands the keys to an island too.
      else if (this.nameIsland) this.focusIsland();
    });
  }

  /** 1 when the whole board fits, and more when zoomed in. */
  get zoom(): number {
    return this.#zoom;
  }

  /** Whether a press is under way whose drag would be the host's. */
  get isGrabbed(): boolean {
    return this.#pointer.isGrabbed;
  }

  /** Keeps the spot under `about`, or the middle, where it is. `zoomBy(0)` fits the whole board. */
  zoomBy(factor: number, about?: ClientPoint): void {
    if (!this.layout || !this.#painter) return;
    const room = this.getBoundingClientRect();
    const { clientX, clientY } = about ?? { clientX: room.x + room.width / 2, clientY: room.y + room.height / 2 };
    const before = this.#picture.getBoundingClientRect();
    const cell = (before.width / this.layout.width) * CELL;
    this.#zoom = Math.max(1, this.#zoom * Math.min(factor, LARGEST_CELL / cell));
    this.style.setProperty('--zoom', String(this.#zoom));
    this.classList.toggle('zoomed', this.#zoom > 1);
    const after = this.#picture.getBoundingClientRect();
    const growth = after.width / before.width;
    this.scrollBy(after.x + (clientX - before.x) * growth - clientX, after.y + (clientY - before.y) * growth - clientY);
    this.dispatchEvent(new Event('zoom'));
  }

  /** Pans until cells and their surroundings can be seen, if there is room for them. It never scrolls the page. */
  reveal(...cells: Cell[]): void {
    this.scrollBy(...this.#panFor(cells, CELL));
  }

  /** Whether any of an island's disc is in the part of the board that is shown. */
  shows(island: Cell): boolean {
    return !this.#panFor([island], -ISLAND_RADIUS).some(Boolean);
  }

  /** How far to pan, across and down, for cells to be in view with a margin of so many scene units. */
  #panFor(cells: Cell[], margin: number): [number, number] {
    if (!this.layout || this.#zoom === 1) return [0, 0];
    const picture = this.#picture.getBoundingClientRect();
    const room = this.getBoundingClientRect();
    const scale = picture.width / this.layout.width;
    const centres = cells.map((cell) => centreOf(this.layout!, cell));
    const overshoot = (axis: 'x' | 'y', extent: number): number => {
      const places = centres.map((centre) => picture[axis] + centre[axis] * scale - room[axis]);
      const [first, last] = [Math.min(...places) - margin * scale, Math.max(...places) + margin * scale];
      return Math.min(first, Math.max(0, last - extent));
    };
    return [overshoot('x', room.width), overshoot('y', room.height)];
  }

  /** Focuses an island, by default the one that had the focus last. */
  focusIsland(island = this.#tabStop): void {
    this.#painter?.islands[island]?.focus({ preventScroll: true });
  }

  /** What lies under a point of the viewport. */
  placeAt({ clientX, clientY }: ClientPoint): Place {
    const layout = this.layout!;
    // Where the two probes lie on screen gives the scale and the turn, whatever transforms the page has put round the
    // board. Safari and older Firefox leave those out of `getScreenCTM`.
    const [from, to] = Array.from(this.querySelectorAll('.probe'), (probe) => {
      const { x, y, width, height } = probe.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    const [ax, ay, px, py] = [to.x - from.x, to.y - from.y, clientX - from.x, clientY - from.y];
    const scale = (layout.width - 2) / (ax * ax + ay * ay);
    const point = { x: 1 + (px * ax + py * ay) * scale, y: 1 + (py * ax - px * ay) * scale };
    const counts = Array.from(this.position?.lines ?? [], (look) => look?.count ?? 0);
    return { point, hit: hitTest(layout, point, counts) };
  }

  placeOf(island: number): Place {
    const cell = this.layout!.graph.puzzle.islands[island];
    return { point: centreOf(this.layout!, cell), hit: { kind: 'island', island, cell } };
  }

  /** The island on which an event happened, or NONE. */
  islandOf({ target }: Event): number {
    return this.#painter?.islands.indexOf((target as Element).closest('.island')!) ?? NONE;
  }

  /** The element of an island, for animating it. */
  islandElement(island: number): Element | undefined {
    return this.#painter?.islands[island];
  }

  /** The strokes of a line's bridges, for animating them. */
  bridgeElements(line: number): SVGLineElement[] {
    return [...(this.#painter?.lines[line]?.querySelectorAll<SVGLineElement>('.bridge') ?? [])];
  }

  /** Forgets a press that is under way, as when what was pressed has gone. */
  cancelPress(): void {
    this.#pointer.cancel();
  }

  emit(detail: Intent): void {
    this.dispatchEvent(new CustomEvent('intent', { detail }));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.cancelPress();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    // prettier-ignore
    return html`<svg translate="no"><g aria-hidden="true"></g><g></g><g></g><rect class="cursor" x="-21" y="-21" width="42" height="42" rx="11"/><g>${this.overlay}</g><path class="probe" d="M0 0h2v2H0z"/><path class="probe" d="M${this.layout?.width ?? 2} 0h-2v2h2z"/></svg>`;
  }

  protected override updated(changed: PropertyValues): void {
    const { layout, label, nameIsland } = this;
    if (!layout || (changed.size === 1 && changed.has('overlay'))) return;
    this.#resize(layout);
    setAttributes(this.#picture, {
      viewBox: [0, 0, layout.width, layout.height].join(' '),
      // Screen readers pass the arrow keys on only inside an application.
      role: nameIsland ? 'application' : 'img',
      'aria-label': label,
      'aria-hidden': label ? undefined : 'true',
      // Some browsers make a tab stop of any SVG that hears focus events, or of a box that scrolls.
      tabindex: nameIsland && -1,
    });
    const painter = (this.#painter ??= new Painter(this.#picture.children));
    painter.paint(layout, this.position ?? {});
    if (!nameIsland || !(changed.has('nameIsland') || changed.has('layout'))) return;
    this.tabIndex = -1;
    painter.islands.forEach((group, island) => {
      setAttributes(group, { role: 'button', tabindex: -1, 'aria-label': nameIsland(island) });
    });
    this.#moveTabStop(this.#tabStop < painter.islands.length ? this.#tabStop : 0);
  }

  get #picture(): SVGSVGElement {
    return this.querySelector('svg')!;
  }

  /** The ratio is no custom property: those are inherited, so each hint or edit would restyle every shape. */
  #resize({ width, height }: Layout): void {
    const { style } = this.#picture;
    this.style.aspectRatio = style.aspectRatio = `${width} / ${height}`;
    style.width = `calc(var(--zoom, 1) * min(100cqw, 100cqh * ${width / height}))`;
  }

  #moveTabStop(island: number): void {
    const { islands } = this.#painter!;
    islands[this.#tabStop]?.setAttribute('tabindex', '-1');
    this.#tabStop = island;
    if (!islands[island]) return;
    islands[island].setAttribute('tabindex', '0');
    const { x, y } = this.placeOf(island).point;
    this.querySelector('.cursor')!.setAttribute('transform', `translate(${x} ${y})`);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hashi-surface': HashiSurface;
  }
}

/** Defines an element unless a copy of this script already has, or there is no DOM. */
export function register(tag: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}

export function defineSurface(): void {
  register('hashi-surface', HashiSurface);
}
