/** The usual limit of operating systems for a double click, and how far a mouse or a finger may slip, in pixels. */
const DOUBLE_CLICK_MS = 500;
const SLIP = { mouse: 4, touch: 16 };
/** No system takes presses that are this far apart for a double click. */
const FAR = 40;
/** The board in Play is the readers' own, whose buttons all repeat. */
const REPEATS = '[data-repeats], hashi-board';

/**
 * Makes a double click on any button in the editor act once. The first click often puts something else under the
 * pointer, as when a dialog or a message closes over the board, so the second is dropped wherever it lands. A button that
 * is meant to be pressed in quick succession opts out with `data-repeats`, on itself or on an element round it.
 */
export function guardDoubleClicks(app: HTMLElement): void {
  app.addEventListener('click', dropSecondClick, { capture: true });
}

function dropSecondClick(first: MouseEvent): void {
  const path = first.composedPath().filter((target) => target instanceof Element);
  // A click made by a key has no count.
  if (first.detail !== 1 || !path.some((each) => each.matches('button, dialog.menu'))) return;
  if (path.some((each) => each.matches(REPEATS))) return;
  const watch = new AbortController();
  const options = { capture: true, signal: watch.signal };
  const drop = (event: MouseEvent): void => {
    if (event.detail < 2) return watch.abort();
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, drop, options);
  // The board acts on pointer events, which carry no count of clicks.
  const dropPress = (event: PointerEvent): void => {
    const slip = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    // A press somewhere else is meant, however soon it comes.
    if (slip > FAR) watch.abort();
    else if (
      event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS &&
      slip <= SLIP[event.pointerType === 'touch' ? 'touch' : 'mouse']
    )
      event.stopImmediatePropagation();
  };
  addEventListener('pointerdown', dropPress, options);
}
