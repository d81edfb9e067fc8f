// The other browser tests load the element's source. This one loads what readers get, in each browser of BROWSERS.
import type { HashiBoard } from '@hashi-kit/board';
import { expect } from 'chai';
import { centreOf, click, drag, drawn, until } from '../../packages/board/src/testing/input.ts';
import { EIGHT, EIGHT_SOLVED, indexOf } from '../../packages/board/src/testing/puzzles.ts';

const load = (src: string) =>
  new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror })),
  );

it('the built script plays a game, with an undo and a hint, in a language from its own file', async () => {
  await load('/dist/locales/de.js');
  await load('/dist/hashi-board.js');
  const markup = `<hashi-board puzzle="${EIGHT}" lang="de" storage="none" style="width: 400px; height: 540px">`;
  document.body.insertAdjacentHTML('afterbegin', markup);
  const board = document.querySelector<HashiBoard>('hashi-board')!;
  const all = (selector: string) => [...(board.shadowRoot?.querySelectorAll(selector) ?? [])];
  const islands = () => all('[part~=board] [part~=island]');
  const build = (ends: string) => drag([...ends].map((letter) => centreOf(islands()[indexOf(letter)])));
  await until(() => islands().length === 8);
  await drawn();

  await build('FG');
  expect(board.bridges).to.have.length(1);
  await click(all('button').find((button) => button.textContent.includes('Zurück'))!);
  expect(board.bridges).to.have.length(0);

  for (const ends of EIGHT_SOLVED.slice(0, -1)) await build(ends);
  while (board.status !== 'won') await board.hint();
  await until(() => all('[part=panel]')[0]?.textContent.includes('Gelöst'));
});
