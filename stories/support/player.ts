import type { HashiBoard, MessageKey, Status } from '@hashi-kit/board';
import { type Bridge, solve } from '@hashi-kit/engine';
import { islandAt } from '@hashi-kit/engine/internal/rules';
import { LANGUAGES } from './languages.ts';
import { puzzleIn } from './puzzles.ts';
import { findAll, see, until } from './until.ts';

/** Plays a board through its islands, buttons and methods, as a reader or a host page would. */
export class Player {
  readonly board: HashiBoard;

  constructor(board: HashiBoard) {
    this.board = board;
  }

  get solution(): Bridge[] {
    return solve(puzzleIn(this.board.code!)).solutions[0];
  }

  /** One of the board's strings, in its language. */
  word(key: MessageKey): string {
    const language = this.board.closest<HTMLElement>('[lang]')?.lang ?? 'en';
    return (this.board.messages?.[key] ?? (LANGUAGES[language] ?? LANGUAGES.en)[key]) as string;
  }

  see(selector: string, text?: string | RegExp): Promise<HTMLElement> {
    return see(this.board, selector, text);
  }

  async reach(status: Status): Promise<void> {
    await until(`the status "${status}"`, () => this.board.status === status);
  }

  async mistakes(count: number): Promise<void> {
    await until(`mistake ${count}`, () => this.board.mistakeCount === count);
  }

  async press(...labels: MessageKey[]): Promise<void> {
    for (const label of labels) {
      (await this.see('[part~=button]:not([inert] *)', this.word(label))).click();
      await this.#drawn();
    }
  }

  async tap(row: number, col: number): Promise<void> {
    this.#island(row, col).dispatchEvent(new MouseEvent('click', { bubbles: true }));
    await this.#drawn();
    // A tap takes the focus, which on a docs page would take the arrow keys from the reader.
    this.#island(row, col).blur();
  }

  /** Adds each bridge's count to its line, with Shift and an arrow. */
  async build(...bridges: Bridge[]): Promise<void> {
    for (const bridge of bridges) {
      for (let built = 0; built < bridge[4]; built++) await this.#key(bridge, { key: arrowOf(bridge), shiftKey: true });
    }
  }

  /** Notes a line as empty, with X and an arrow. */
  async mark(line: Bridge): Promise<void> {
    await this.#key(line, { key: 'x' });
    await this.#key(line, { key: arrowOf(line) });
  }

  /** Asks for a hint and its reason. */
  async askWhy(): Promise<void> {
    await this.board.hint();
    await this.board.hint();
    await this.#drawn();
  }

  async win(): Promise<void> {
    await this.build(...this.solution);
    await this.reach('won');
    await this.see('.panel.results');
  }

  #island(row: number, col: number): HTMLElement {
    return findAll(this.board, '[part~=board] [part~=island]')[islandAt(puzzleIn(this.board.code!), { row, col })];
  }

  async #key([row, col]: Bridge, key: KeyboardEventInit): Promise<void> {
    this.#island(row, col).dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true }));
    await this.#drawn();
  }

  /** The board's parts draw in promises, which are all done by the next task. */
  async #drawn(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
  }
}

function arrowOf([row1, , row2]: Bridge): string {
  return row1 === row2 ? 'ArrowRight' : 'ArrowDown';
}

/** A story's `play`: it runs `script` on each of the story's boards, once that shows islands or a panel. */
export function playing(
  script: (player: Player, index: number) => unknown = (player) => player.see('[part~=island]'),
): (context: { canvasElement: HTMLElement }) => Promise<void> {
  return async ({ canvasElement }) => {
    await see(canvasElement, 'hashi-board');
    for (const [index, board] of [...canvasElement.querySelectorAll('hashi-board')].entries()) {
      await see(board, '[part~=island], [part~=panel]');
      await script(new Player(board), index);
    }
  };
}
