import type { Layout } from '@hashi-kit/scene/internal';
import { ContextConsumer, createContext } from '@lit/context';
import { LitElement, nothing } from 'lit';
import type { Words } from '../locales/wording.ts';
import type { Command, Snapshot } from '../play/snapshot.ts';
import type { Arrangement } from './room.ts';

/** What `<hashi-board>` gives its parts: the state, the words, and the one way to ask for a change. */
export interface View extends Snapshot, Words, Arrangement {
  readonly send: (command: Command) => Promise<void>;
  readonly heading: string;
  /** The puzzle as it is shown. */
  readonly layout?: Layout;
  /** Tells a screen reader something. */
  readonly say: (text: string) => void;
  readonly zoomBy: (factor: number) => void;
}

export const viewContext = createContext<View>(Symbol('hashi-view'));

/** A part of the board. It draws into the board's own shadow root, so that styles, parts and ids are shared. */
export abstract class BoardPart extends LitElement {
  readonly #consumer = new ContextConsumer(this, { context: viewContext, subscribe: true });

  protected get view(): View {
    return this.#consumer.value!;
  }

  protected abstract draw(view: View): unknown;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): unknown {
    return this.#consumer.value ? this.draw(this.view) : nothing;
  }
}
