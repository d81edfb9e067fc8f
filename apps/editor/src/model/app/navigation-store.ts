import { createContext } from '@lit/context';
import { Store } from '../store.ts';

export const VIEWS = ['set', 'play', 'export', 'print', 'library'] as const;
export type View = (typeof VIEWS)[number];
export type DialogName = 'new' | 'generate' | 'import' | 'shortcuts';

/** Which view fills the window. A change that names a dialog asks for that dialog to open. */
export class NavigationStore extends Store<DialogName | undefined> {
  #view: View = 'set';

  get view(): View {
    return this.#view;
  }

  show(view: View): void {
    this.#view = view;
    this.notify(undefined);
  }

  ask(dialog: DialogName): void {
    this.notify(dialog);
  }
}

export const navigationContext = createContext<NavigationStore>(Symbol('navigation'));
