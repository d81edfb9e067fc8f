import type { InputSurface } from './intent.ts';

/** One press of a zoom key or button. */
export const ZOOM_STEP = 1.5;
/** Zooming in stops when a cell is this wide, in CSS pixels. */
export const LARGEST_CELL = 72;

/** Zooms on a pinch, and on the wheel with Ctrl held, which is also how a trackpad reports a pinch. */
export function listenToZoom(surface: InputSurface): void {
  let spread = 0;

  function pinch(event: TouchEvent): void {
    if (!surface.zoomable || event.touches.length !== 2 || !event.cancelable) return;
    event.preventDefault();
    const [a, b] = [event.touches[0], event.touches[1]];
    const before = spread;
    spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (event.type === 'touchmove' && before > 0) {
      surface.zoomBy(spread / before, { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 });
    }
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
