import { createContext } from '@lit/context';
import { Store } from '../store.ts';

export const VIEWS = ['set', 'play', 'export', 'print', 'library'] as const;
export type View = (typeof VIEWS)[number];
export type DialogName = 'new' | 'generate' | 'import' | 'shortcuts';

/** Which view fills the window. A change that names a dialog asks for that dialog to open. */
export class NavigationStore extends Store<DialogName | undefined> {
  #view: View = 'set';
  #item?: string;

  get view(): View {
    return this.#view;
  }

  /** What the view has open, such as a book's id, if it keeps that in the address. */
  get item(): string | undefined {
    return this.#item;
  }

  show(view: View, item?: string): void {
    this.#view = view;
    this.#item = item;
    this.notify(undefined);
  }

  ask(dialog: DialogName): void {
    this.notify(dialog);
  }
}

export const navigationContext = createContext<NavigationStore>(Symbol('navigation'));
