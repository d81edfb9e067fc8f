import { NONE } from '@hashi-kit/engine/internal/rules';
import { centreOf } from '@hashi-kit/scene/internal';
import { type ClientPoint, type Grab, type InputSurface, ISLAND_REACH, type Place } from './intent.ts';

/** How far a press may wander, in CSS pixels, and still be a tap. */
const SLOP = 8;
const LONG_PRESS_MS = 500;
/** A click this soon after a press belongs to that press. Any other comes from assistive technology. */
const CLICK_ECHO_MS = 700;

interface Press {
  readonly down: PointerEvent;
  readonly from: Place;
  readonly grabbed: Grab;
  last: PointerEvent;
  moved?: boolean;
  /** A long press is no tap, but can still become a drag. */
  held?: boolean;
}

/** Turns mouse, pen and touch input into intents. All its listeners are on the surface itself. */
export class PointerInput {
  readonly #surface: InputSurface;
  #press?: Press;
  #longPress?: number;
  #releasedAt = -Infinity;

  constructor(surface: InputSurface) {
    this.#surface = surface;
    const on = surface.addEventListener.bind(surface) as HTMLElement['addEventListener'];
    on('pointerdown', (event) => this.#down(event));
    on('pointermove', (event) => this.#move(event));
    on('pointerup', (event) => this.#up(event));
    on('pointercancel', () => this.cancel());
    on('pointerleave', () => surface.emit({ kind: 'hover' }));
    on('contextmenu', (event) => event.preventDefault());
    on('click', (event) => this.#click(event));
    on('touchstart', (event) => this.#touch(event), { passive: false });
    on('touchmove', (event) => this.#touch(event), { passive: false });
  }

  /** Whether a press is under way whose drag would be the host's. */
  get isGrabbed(): boolean {
    return !!this.#press?.grabbed;
  }

  cancel(): void {
    const press = this.#release();
    if (press?.held || (press?.grabbed && press.moved)) this.#surface.emit({ kind: 'cancel' });
  }

  /** Safari ignores touch-action on shapes inside an SVG, so a drag is kept from scrolling here. */
  #touch(event: TouchEvent): void {
    const press = this.#press;
    if (!press) return;
    // A touch cannot be cancelled while the page scrolls: it came to stop the scrolling, or is part of it.
    if (event.touches.length > 1 || !event.cancelable) return this.cancel();
    const isOurs =
      press.grabbed === 'sideways'
        ? isSideways(press.down, event.touches[0]) && event.type === 'touchmove'
        : press.grabbed;
    if (isOurs) event.preventDefault();
  }

  #release(): Press | undefined {
    const press = this.#press;
    clearTimeout(this.#longPress);
    this.#press = undefined;
    return press;
  }

  #down(down: PointerEvent): void {
    const surface = this.#surface;
    this.cancel();
    // A press on the surface itself, outside its picture, is on a scroll bar or the margin.
    if (!down.isPrimary || !surface.layout || down.target === surface) return;
    const from = surface.placeAt(down);
    if (down.button === 2) return surface.emit({ kind: 'mark', at: from, source: down });
    if (down.button > 2) return;

    const press: Press = (this.#press = {
      down,
      from,
      last: down,
      grabbed: down.button === 0 && surface.grabs(from, down),
    });
    const hold = (): void => {
      press.held = true;
      surface.emit({ kind: 'hold', at: from });
    };
    if (down.pointerType === 'mouse') {
      // A made-up event has no pointer to capture.
      if (down.isTrusted) surface.setPointerCapture(down.pointerId);
    } else this.#longPress = window.setTimeout(hold, LONG_PRESS_MS);
  }

  #move(event: PointerEvent): void {
    const surface = this.#surface;
    const press = this.#press;
    if (press?.down.pointerId !== event.pointerId) {
      if (surface.layout && event.pointerType !== 'touch') surface.emit({ kind: 'hover', at: surface.placeAt(event) });
      return;
    }
    const { down, last } = press;
    press.last = event;
    const hasLeft = !press.moved && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLOP;
    if (hasLeft && press.grabbed === 'sideways' && !isSideways(down, event)) return this.cancel();
    // A finger that rolls a little, but never leaves its island, still means a tap.
    press.moved ||= hasLeft && !(press.grabbed && this.#isOnIsland(press.from, surface.placeAt(event)));
    if (!press.moved) return;
    clearTimeout(this.#longPress);
    if (press.held) surface.emit({ kind: 'cancel' });
    press.held = false;
    if (press.grabbed) this.#drag('drag', press, event);
    else if (event.pointerType === 'mouse')
      surface.scrollBy(last.clientX - event.clientX, last.clientY - event.clientY);
  }

  #up(event: PointerEvent): void {
    this.#releasedAt = event.timeStamp;
    if (this.#press?.down.pointerId !== event.pointerId) return;
    if (this.#press.moved && this.#press.grabbed === 'sideways' && !isSideways(this.#press.down, event))
      return this.cancel();
    const press = this.#release()!;
    if (press.moved) {
      if (press.grabbed) this.#drag('drop', press, event);
    } else if (event.button === 0)
      this.#surface.emit({ kind: press.held ? 'mark' : 'tap', at: press.from, source: event });
  }

  #drag(kind: 'drag' | 'drop', { from }: Press, source: PointerEvent): void {
    this.#surface.emit({ kind, from, at: this.#surface.placeAt(source), source });
  }

  /** Whether the pointer is still on the island where it went down. */
  #isOnIsland({ hit }: Place, { point }: Place): boolean {
    if (hit?.kind !== 'island') return false;
    const { x, y } = centreOf(this.#surface.layout!, hit.cell);
    return Math.max(Math.abs(point.x - x), Math.abs(point.y - y)) <= ISLAND_REACH;
  }

  #click(source: MouseEvent): void {
    if (source.detail > 0 && source.timeStamp - this.#releasedAt < CLICK_ECHO_MS) return;
    const island = this.#surface.islandOf(source);
    if (island !== NONE) this.#surface.emit({ kind: 'tap', at: this.#surface.placeOf(island), source });
  }
}

/** A thumb that scrolls travels in an arc, so only a clearly level movement counts. */
function isSideways(from: ClientPoint, to: ClientPoint): boolean {
  return Math.abs(to.clientX - from.clientX) > 2 * Math.abs(to.clientY - from.clientY);
}
