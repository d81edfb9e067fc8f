import type { ClientPoint, InputSurface } from './intent.ts';

/** One press of a zoom key or button. */
export const ZOOM_STEP = 1.5;
/** Zooming in stops when a cell is this wide, in CSS pixels. */
export const LARGEST_CELL = 72;

/** Pans and zooms by two fingers, and zooms on the wheel with Ctrl held, which is also how a trackpad reports a pinch. */
export function listenToZoom(surface: InputSurface): void {
  let last: { readonly spread: number; readonly middle: ClientPoint } | undefined;

  function pinch(event: TouchEvent): void {
    const before = last;
    last = undefined;
    if (!surface.zoomable || event.touches.length !== 2 || !event.cancelable) return;
    event.preventDefault();
    const [a, b] = [event.touches[0], event.touches[1]];
    const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const middle = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
    last = { spread, middle };
    if (event.type !== 'touchmove' || !before?.spread) return;
    surface.scrollBy(before.middle.clientX - middle.clientX, before.middle.clientY - middle.clientY);
    surface.zoomBy(spread / before.spread, middle);
  }

  function wheel(event: WheelEvent): void {
    if (!surface.zoomable || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    // A notch of a mouse wheel is some ten times a trackpad's step.
    surface.zoomBy(Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100), event);
  }

  const active = { passive: false };
  surface.addEventListener('touchstart', pinch, active);
  surface.addEventListener('touchmove', pinch, active);
  surface.addEventListener('wheel', wheel, active);
}
