import type { ReactiveController, ReactiveElement } from 'lit';
import { ROW_HEIGHT } from './puzzle-row.ts';

/** Within this many pixels of the list's edge, a drag scrolls it. */
const EDGE = 48;

export interface Drag {
  readonly from: number;
  /** Where the row would go if it were dropped now. */
  readonly to: number;
  /** The row's distance from the top of the list, in pixels. */
  readonly top: number;
}

/** Follows a row that is dragged by its grip in `host`, a list that scrolls itself. */
export class RowDrag implements ReactiveController {
  readonly #host: ReactiveElement;
  #drag?: Drag;
  #stop?: AbortController;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get drag(): Drag | undefined {
    return this.#drag;
  }

  start(press: PointerEvent, from: number, rowCount: number, drop: (to: number) => void): void {
    this.#end();
    const host = this.#host;
    const { signal } = (this.#stop = new AbortController());
    const offset = from * ROW_HEIGHT - host.scrollTop - press.clientY;
    let pointerY = press.clientY;

    const follow = (): void => {
      if (signal.aborted) return;
      const box = host.getBoundingClientRect();
      const past = Math.min(0, pointerY - box.top - EDGE) + Math.max(0, pointerY - box.bottom + EDGE);
      if (pointerY !== press.clientY) host.scrollTop += past / 3;
      requestAnimationFrame(follow);
      place();
    };
    const place = (): void => {
      const top = Math.max(0, Math.min((rowCount - 1) * ROW_HEIGHT, pointerY + host.scrollTop + offset));
      this.#drag = { from, to: Math.round(top / ROW_HEIGHT), top };
      host.requestUpdate();
    };
    const release = (): void => {
      place();
      const to = this.#drag?.to ?? from;
      this.#end();
      if (to !== from) drop(to);
    };

    addEventListener('pointermove', ({ clientY }) => (pointerY = clientY), { signal });
    addEventListener('pointerup', release, { signal });
    addEventListener('pointercancel', () => this.#end(), { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.#end(), { signal });
    follow();
  }

  /** The top of a row in pixels, with room made for the one being dragged. */
  topOf(index: number): number {
    if (!this.#drag) return index * ROW_HEIGHT;
    const { from, to, top } = this.#drag;
    if (index === from) return top;
    return (index - Number(index > from && index <= to) + Number(index < from && index >= to)) * ROW_HEIGHT;
  }

  hostDisconnected(): void {
    this.#end();
  }

  #end(): void {
    this.#stop?.abort();
    this.#drag = undefined;
    this.#host.requestUpdate();
  }
}
