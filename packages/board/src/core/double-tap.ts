/** The halves of a double tap come within this time, in milliseconds, and this distance, in CSS pixels. */
export const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_REACH = 24;

/**
 * A button in a panel, or one of class `fleeting`, is gone once it is pressed. This keeps the second half of a double
 * tap on it from the board or the control that has taken its place.
 */
export function guardAgainstDoubleTaps(root: EventTarget): void {
  let lifted: PointerEvent | undefined;
  let isEcho = false;
  const isIn = ({ target }: Event, selector: string): boolean => !!(target as Element).closest(selector);
  const on = (type: string, listener: (event: PointerEvent) => unknown): void =>
    root.addEventListener(type, listener as EventListener, true);

  on('pointerup', (event) => {
    if (!isEcho) lifted = isIn(event, '.panel, .fleeting') ? event : undefined;
  });
  on('pointerdown', (event) => {
    isEcho =
      !!lifted &&
      isIn(event, '.table') &&
      event.timeStamp - lifted.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - lifted.clientX, event.clientY - lifted.clientY) < DOUBLE_TAP_REACH;
    if (isEcho) event.stopPropagation();
  });
  // A click made by a key or a screen reader has no count.
  on('click', (event) => isEcho && event.detail > 0 && event.stopPropagation());
}
