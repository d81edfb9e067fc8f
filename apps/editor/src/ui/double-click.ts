/** The usual limit of operating systems for a double click, and how far the pointer may slip, in pixels. */
const DOUBLE_CLICK_MS = 500;
const SLIP = 4;

/**
 * Makes a double click on one of the host's buttons act once. The first click often puts something else under the
 * pointer, such as the next row's bin, a Stop button or the board, so the second is dropped wherever it lands. A button
 * that is meant to be pressed in quick succession opts out with `data-repeats`.
 */
export function guardDoubleClicks(host: HTMLElement): void {
  host.addEventListener('click', dropSecondClick, { capture: true });
}

function dropSecondClick(first: MouseEvent): void {
  const button = first.composedPath().find((target) => target instanceof HTMLButtonElement);
  // A click made by a key has no count.
  if (first.detail !== 1 || !button || button.hasAttribute('data-repeats')) return;
  const watch = new AbortController();
  const options = { capture: true, signal: watch.signal };
  const drop = (event: MouseEvent): void => {
    if (event.detail < 2) return watch.abort();
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, drop, options);
  // The board acts on pointer events, which carry no count of clicks.
  const isSecond = ({ timeStamp, clientX, clientY }: PointerEvent): boolean =>
    timeStamp - first.timeStamp < DOUBLE_CLICK_MS &&
    Math.hypot(clientX - first.clientX, clientY - first.clientY) <= SLIP;
  addEventListener('pointerdown', (event) => isSecond(event) && event.stopImmediatePropagation(), options);
}
