import { Store } from './store.ts';

/** A store of one plain record, which each change replaces. */
export class StateStore<State extends object> extends Store {
  #state: State;

  constructor(state: State) {
    super();
    this.#state = state;
  }

  get state(): State {
    return this.#state;
  }

  set(changes: Partial<State>): void {
    if (Object.entries(changes).every(([key, value]) => this.#state[key as keyof State] === value)) return;
    this.#state = { ...this.#state, ...changes };
    this.notify();
  }
}
