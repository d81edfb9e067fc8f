// The test runner's own commands cannot hold a key down under WebDriver, and take a round trip for each step of a drag.
import type { InputStep } from '../../packages/board/src/testing/input.ts';

const BUTTONS = ['left', 'middle', 'right'];

/** WebDriver's codes for the keys that have a name. */
const KEY_CODES: Record<string, string> = {
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/* eslint-disable @typescript-eslint/no-explicit-any -- the runner does not export its launchers' types */
async function withPuppeteer({ mouse, keyboard }: any, steps: InputStep[]) {
  for (const step of steps) {
    if (step.type === 'pointerMove') await mouse.move(step.x, step.y);
    else if ('button' in step)
      await mouse[step.type === 'pointerDown' ? 'down' : 'up']({ button: BUTTONS[step.button] });
    else await keyboard[step.type === 'keyDown' ? 'down' : 'up'](step.value);
  }
}

async function withWebDriver(driver: any, steps: InputStep[]) {
  const actions = steps.map((step) =>
    'value' in step ? { ...step, value: KEY_CODES[step.value] ?? step.value } : step,
  );
  const source = 'value' in steps[0] ? { type: 'key', id: 'keyboard' } : { type: 'pointer', id: 'mouse' };
  await driver.performActions([{ ...source, actions }]);
}

/** Carries out a test's `input` command, a list of steps for the mouse or for the keyboard, as trusted events. */
export function realInputPlugin() {
  return {
    name: 'real-input',
    async executeCommand({ command, payload, session: { id, browser } }: any) {
      if (command !== 'input') return undefined;
      await (browser.type === 'puppeteer'
        ? withPuppeteer(browser.getPage(id), payload)
        : withWebDriver(browser.driver, payload));
      return true;
    },
  };
}
