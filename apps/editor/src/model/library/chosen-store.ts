import { createContext } from '@lit/context';
import { StateStore } from '../state-store.ts';

/** Ids of collections. One may since have been deleted, and is chosen again if the deletion is undone. */
export interface Chosen {
  /** The one that the Library view shows. */
  readonly shown?: string;
  /** The one that was last sent to be exported. */
  readonly sent?: string;
}

export class ChosenStore extends StateStore<Chosen> {}

export const chosenContext = createContext<ChosenStore>(Symbol('chosen'));
