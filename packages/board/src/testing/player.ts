import '../define.ts';
import type { HashiBoard } from '../index.ts';
import { centreOf, click, drawn, until } from './input.ts';
import { indexOf } from './puzzles.ts';

const EVENTS = ['ready', 'start', 'change', 'mistake', 'hint', 'end', 'error'];
const mounted: Element[] = [];

// Lit draws in promises, whose failures the test runner would only log.
const rejections: unknown[] = [];
addEventListener('unhandledrejection', ({ reason }) => rejections.push(reason));

afterEach(() => {
  for (const element of mounted.splice(0)) element.remove();
  localStorage.clear();
  scrollTo(0, 0);
  if (rejections.length > 0) throw rejections.splice(0)[0];
});

/** Adds markup to the page until the test ends. */
export function addToPage(markup: string) {
  const holder = document.createElement('div');
  holder.innerHTML = markup;
  mounted.push(document.body.appendChild(holder));
  return holder;
}

/** A board as a player and a host page see it. Islands go by letters, in reading order. */
export class Player {
  readonly board: HashiBoard;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each type of event has a detail of its own
  readonly events: { type: string; detail: any }[] = [];

  constructor(board: HashiBoard) {
    this.board = board;
    for (const type of EVENTS) {
      board.addEventListener(`hashi-${type}`, (event) =>
        this.events.push({ type, detail: (event as CustomEvent).detail }),
      );
    }
  }

  heard(type: string) {
    return this.events.filter((event) => event.type === type).map(({ detail }) => detail);
  }

  all(selector: string) {
    return [...this.board.shadowRoot!.querySelectorAll<HTMLElement>(selector)];
  }

  text(selector: string) {
    return this.all(selector)
      .map((element) => element.textContent.replace(/\s+/g, ' ').trim())
      .join('|');
  }

  get focused() {
    return this.board.shadowRoot!.activeElement;
  }

  island(letter: string) {
    return this.all('[part~=board] [part~=island]')[indexOf(letter)];
  }

  statesOf(letter: string) {
    return this.island(letter).getAttribute('part')!.split(' ').slice(1);
  }

  /** The water between two islands, by default in the cell next to the first. */
  water([from, to]: string, share = 0.3) {
    const [a, b] = [from, to].map((letter) => centreOf(this.island(letter)));
    const isShort = Math.hypot(b.x - a.x, b.y - a.y) < 3 * this.island(from).getBoundingClientRect().width;
    const along = isShort ? 0.5 : share;
    return { x: a.x + (b.x - a.x) * along, y: a.y + (b.y - a.y) * along };
  }

  async tap(...lines: string[]) {
    for (const line of lines) await click(this.water(line));
  }

  /** The bridges that are built, such as `['AB', 'AD', 'AD']`. */
  get built() {
    const cells = this.board.code!.split(':')[1].replace(/[a-z]/g, (run) => '.'.repeat(parseInt(run, 36) - 9));
    const letterAt = (row: number, col: number) =>
      'ABCDEFGH'[cells.slice(0, row * parseInt(this.board.code!) + col).replaceAll('.', '').length];
    return this.board.bridges.flatMap(([r1, c1, r2, c2, count]) =>
      Array<string>(count).fill(letterAt(r1, c1) + letterAt(r2, c2)),
    );
  }

  button(label: string) {
    return this.all('button').find(
      (button) => !button.closest('[inert]') && button.textContent.replace(/\s+/g, ' ').trim().startsWith(label),
    )!;
  }

  async choose(...labels: string[]) {
    for (const label of labels) {
      await click(this.button(label) ?? this.all('label').find((each) => each.textContent.trim() === label));
    }
  }

  /** The figures of the open panel, by label. */
  get figures() {
    return Object.fromEntries(this.all('dt').map((term) => [term.textContent, term.nextElementSibling!.textContent]));
  }

  async seeResults() {
    await until(() => this.all('.panel.results').length);
    await drawn();
  }

  async winByHints() {
    while (this.board.status !== 'won') await this.board.hint();
    await drawn();
  }
}

/** Puts a board on the page and waits until it is ready or has failed. */
export async function mount(attributes = '', style = 'width: 400px; height: 540px', holder = addToPage('')) {
  holder.insertAdjacentHTML('beforeend', `<hashi-board ${attributes} style="${style}"></hashi-board>`);
  const player = new Player(holder.lastElementChild as HashiBoard);
  await until(() => player.events.length);
  await drawn();
  return player;
}

/** As after a reload: a new element with the same attributes, and nothing shared but storage. */
export function remount({ board }: Player) {
  board.remove();
  const attributes = [...board.attributes].filter(({ name }) => name !== 'style');
  return mount(attributes.map(({ name, value }) => `${name}="${value}"`).join(' '));
}
