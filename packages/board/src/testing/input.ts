import { executeServerCommand } from '@web/test-runner-commands';

/** As WebDriver names them. */
export type InputStep =
  | { type: 'pointerMove'; x: number; y: number }
  | { type: 'pointerDown' | 'pointerUp'; button: number }
  | { type: 'keyDown' | 'keyUp'; value: string };

export interface Spot {
  x: number;
  y: number;
}

/** WebKit's driver presses the right button but never releases it, which spoils every later click. */
export const CAN_RIGHT_CLICK = !navigator.vendor.startsWith('Apple');

/** Waits until the page has been drawn, by which time every element is up to date. */
export async function drawn() {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
}

export async function until(condition: () => unknown) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 20));
}

async function send(steps: InputStep[]) {
  await executeServerCommand('input', steps);
  await drawn();
}

const moveTo = ({ x, y }: Spot): InputStep => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });

export function centreOf(element: Element): Spot {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses at the first spot, moves through the others and lets go. */
export function drag(spots: Spot[], button = 0) {
  const [first, ...rest] = spots.map(moveTo);
  return send([first, { type: 'pointerDown', button }, ...rest, { type: 'pointerUp', button }]);
}

export function click(target: Spot | Element, button = 0) {
  if (target instanceof Element && target.closest('.panel')) target.scrollIntoView({ block: 'nearest' });
  return drag([target instanceof Element ? centreOf(target) : target], button);
}

/** Each of `chords` is a key, or keys to hold together such as `Shift+ArrowDown`. */
export async function press(...chords: string[]) {
  for (const chord of chords) {
    const keys = chord.split(/\+(?=.)/);
    await send([
      ...keys.map((value): InputStep => ({ type: 'keyDown', value })),
      ...keys.toReversed().map((value): InputStep => ({ type: 'keyUp', value })),
    ]);
  }
}

/** Runs `play` as if it took no time, so that no change settles by itself however slow the machine is. */
export async function inAnInstant(play: () => Promise<unknown>) {
  const { setTimeout } = window;
  const now = performance.now();
  performance.now = () => now;
  Object.assign(window, { setTimeout: (job: () => void, delay = 0) => (delay < 900 ? setTimeout(job, delay) : 0) });
  try {
    await play();
  } finally {
    Reflect.deleteProperty(performance, 'now');
    Object.assign(window, { setTimeout });
  }
}
