import { ok } from '@hashi-kit/engine/internal/rules';
import type { TemplateResult } from 'lit';
import type { BoardController } from './controller.ts';
import { button, type Icon } from './widgets.ts';

/** A setting that is on or off. It is remembered for the whole site, whatever the board's `name`. */
export class Preference {
  readonly #board: BoardController;
  readonly #key: string;
  readonly #byDefault: boolean;

  constructor(board: BoardController, name: string, byDefault = false) {
    this.#board = board;
    this.#key = `hashi:${name}`;
    this.#byDefault = byDefault;
  }

  get isOn(): boolean {
    return (this.#board.records.store.read(this.#key, ok) ?? this.#byDefault) === true;
  }

  set isOn(value: boolean) {
    this.#board.records.store.write(this.#key, value);
    this.#board.host.requestUpdate();
  }

  drawSwitch(label: string, icon?: Icon): TemplateResult {
    return button(label, () => (this.isOn = !this.isOn), { icon, pressed: this.isOn });
  }
}

/** Whether the reader wants the first island kept after building. Until they say, the `tapping` attribute decides. */
export function keepsIsland(board: BoardController): Preference {
  return new Preference(board, 'keep-island', board.settings.tapping === 'keep');
}

export function showsClock(board: BoardController): Preference {
  return new Preference(board, 'clock', true);
}
