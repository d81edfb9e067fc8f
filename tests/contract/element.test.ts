import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HashiBoard } from '@hashi-kit/board';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { messages } from '../../packages/board/src/locales/messages.ts';
import { choose, onBoard, SCRIPT, useSite } from '../board/site.ts';
import { build, PATIENTLY, playToWin, read, whenShown } from '../embed/testing/play.ts';
import { hashi, scratchFolder } from '../support/cli.ts';
import { expectPromisesKept, isShown, shapeOf } from './promises.ts';

const site = useSite();

/** Two 2s above two 1s. Joining the 1s isolates them, and a double down one side is too many. */
const CODE = '3x3:2a2c1a1';
const ISOLATING = [2, 0, 2, 2, 1] as const;
const TOO_MANY = [0, 0, 2, 0, 2] as const;

/** Hears, on the document, every event of ours whatever its name. */
const LISTENER = `<script>
  window.heard = [];
  const dispatch = EventTarget.prototype.dispatchEvent;
  const hear = ({ type, detail, composed }) => heard.push({ type, detail, composed });
  HTMLElement.prototype.dispatchEvent = function (event) {
    if (event.type.startsWith('hashi-')) document.addEventListener(event.type, hear);
    return dispatch.call(this, event);
  };
</script>`;

const heardOn = (page: Page) => page.evaluate<{ type: string; detail: unknown; composed?: boolean }[]>('heard');
const hearing = (page: Page, type: string) => page.waitForFunction(`heard.some(({ type }) => type === '${type}')`);

function membersOf(board: HashiBoard) {
  const { observedAttributes, prototype } = board.constructor as typeof HashiBoard;
  const attributes = observedAttributes.map((name) => {
    const fresh = document.createElement('hashi-board');
    const fallback = JSON.stringify(Reflect.get(fresh, name));
    fresh.setAttribute(name, 'other');
    return `attribute ${name} defaults to ${fallback}${Reflect.get(fresh, name) === 'other' ? ', and sets its property' : ''}`;
  });
  const members = Object.entries(Object.getOwnPropertyDescriptors(prototype))
    .filter(([name]) => !(name in Object.getPrototypeOf(prototype)))
    .map(([name, { get, set }]) => `${set ? 'property' : get ? 'read-only property' : 'method'} ${name}`);
  const rules = board.shadowRoot!.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]);
  const properties = rules.flatMap(({ cssText }) => cssText.match(/(?<=var\()--hashi-[\w-]+/g) ?? []);
  return [...attributes, ...members, ...properties.map((name) => `custom property ${name}`)];
}

function looksOf(board: HashiBoard) {
  const parts = [...board.shadowRoot!.querySelectorAll('[part]')].flatMap(({ part }) =>
    [...part].map((name, index) => `part ${index > 0 ? `${part[0]} ` : ''}${name}`),
  );
  return [...parts, ...(board.matches(`:state(${board.status})`) ? [`custom state ${board.status}`] : [])];
}

test('the element keeps its attributes, members, parts, states, custom properties and events', async () => {
  const facts: string[] = [];
  const pages: Page[] = [];
  async function open(attributes: string) {
    const page = await site.open(`${LISTENER}${SCRIPT}<hashi-board ${attributes}></hashi-board>`);
    pages.push(page);
    return { page, board: page.locator('hashi-board') };
  }
  /** Waits for something to show, and notes how the board looks then. */
  async function note(page: Page, selector: string, only = '') {
    await page.locator(selector).first().waitFor({ state: 'attached' });
    facts.push(...(await onBoard(page, looksOf)).filter((fact) => fact.startsWith(only)));
  }

  const free = await open(`puzzle="${CODE}" heading="No. 1"`);
  await hearing(free.page, 'hashi-ready');
  facts.push(...(await onBoard(free.page, membersOf)));
  await (await whenShown(free.board)).locator('[part~=island]').first().click();
  await note(free.page, '[part~=guide]');
  await free.board.locator('[part~=island]').first().click();
  await build(free.board, [ISOLATING]);
  await note(free.page, '[part~=isolated]');
  await build(free.board, [TOO_MANY]);
  await note(free.page, '[part~=bridge][part~=wrong]');
  await onBoard(free.page, (board) => board.pause());
  await note(free.page, '[part~=panel]');
  await onBoard(free.page, (board) => (board.resume(), board.hint()));

  const lives = await open(`puzzle="${CODE}" mistakes="lives"`);
  await hearing(lives.page, 'hashi-ready');
  await build(lives.board, [TOO_MANY]);
  await note(lives.page, '[part~=bridge][part~=locked]');
  await build(lives.board, [ISOLATING, [0, 0, 0, 2, 2]]);
  await expect.poll(() => read(lives.board, 'status'), PATIENTLY).toBe('lost');
  await note(lives.page, '[part~=frame]', 'custom state');

  const won = await open(`puzzle="${CODE}"`);
  await hearing(won.page, 'hashi-ready');
  await playToWin(won.board);
  await note(won.page, '[part~=frame]', 'custom state');

  const puzzles = ['2020-01-01', '2020-01-02'].map((date) => ({ rows: ['2.2', '...', '1.1'], name: date, date }));
  site.serve('/daily.json', JSON.stringify({ puzzles }));
  const daily = await open('src="/daily.json" start="2020-01-01"');
  await hearing(daily.page, 'hashi-ready');
  await playToWin(daily.board);
  await daily.page.evaluate('window.print = () => {}');
  await choose(daily.page, 'Copy result');
  await hearing(daily.page, 'hashi-share');
  await choose(daily.page, 'Menu', 'Print');

  await note((await open('puzzle="nonsense"')).page, '[part~=panel]');

  for (const page of pages) {
    for (const { type, detail, composed } of await heardOn(page)) {
      facts.push(
        `event ${type} bubbles${composed ? ' and is composed' : ''}`,
        ...shapeOf(`event ${type} detail`, detail),
      );
    }
  }
  const isPromised = (fact: string) => fact.startsWith('event') || isShown(/(?<=^attribute )\S+|\S+$/.exec(fact)![0]);
  expectPromisesKept('element', facts.filter(isPromised));
});

test('a framed page keeps its messages to its parent', async () => {
  const cwd = scratchFolder();
  hashi(['embed', CODE, '-o', '.'], { cwd });
  for (const file of ['index.html', 'hashi-page.js', 'hashi-page.css']) {
    site.serve(`/${file}`, readFileSync(join(cwd, file), 'utf8'));
  }
  const page = await site.open(`<script>window.heard = []; onmessage = ({ data }) => heard.push(data)</script>
    <iframe src="/index.html" width="340" height="600"></iframe>`);
  await hearing(page, 'hashi-ready');
  await playToWin(page.frameLocator('iframe').locator('hashi-board'));
  await hearing(page, 'hashi-end');
  expectPromisesKept(
    'frame',
    (await heardOn(page)).flatMap(({ type, ...rest }) => shapeOf(type, rest)),
  );
});

test("the messages keep their keys, and the values that a host's own wording may use", () => {
  const facts = Object.entries(messages)
    .filter(([key]) => isShown(key))
    .flatMap(([key, message]) => [
      key,
      ...(JSON.stringify(message).match(/\{\w+\}/g) ?? []).map((name) => `${key} has ${name}`),
    ]);
  expectPromisesKept('messages', facts);
});
