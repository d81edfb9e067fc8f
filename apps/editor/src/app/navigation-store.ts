import { createContext } from '@lit/context';
import { Store } from '../state/store.ts';

export type View = 'set' | 'play' | 'export' | 'print' | 'library';

/** Which view fills the window. */
export class NavigationStore extends Store {
  #view: View = 'set';

  get view(): View {
    return this.#view;
  }

  show(view: View): void {
    this.#view = view;
    this.notify();
  }
}

export const navigationContext = createContext<NavigationStore>(Symbol('navigation'));
