import { createContext } from '@lit/context';
import { Store } from '../store.ts';

export interface MessageOptions {
  /** A `bad` message stays until it is dismissed; the others leave by themselves. */
  readonly tone?: 'good' | 'warn' | 'bad';
  /** A button on the message, such as Undo. */
  readonly action?: { readonly label: string; readonly run: () => void };
}

export interface Message extends MessageOptions {
  readonly text: string;
}

const MOST_SHOWN = 3;

/** Short messages that float over the app. */
export class MessageStore extends Store {
  #messages: readonly Message[] = [];

  get messages(): readonly Message[] {
    return this.#messages;
  }

  /** Returns the function that takes the message away. */
  show(text: string, options: MessageOptions = {}): () => void {
    const message = { text, ...options };
    this.#messages = [...this.#messages.filter((other) => other.text !== text), message].slice(-MOST_SHOWN);
    this.notify();
    return () => this.dismiss(message);
  }

  dismiss(message: Message): void {
    this.#messages = this.#messages.filter((other) => other !== message);
    this.notify();
  }
}

export const messagesContext = createContext<MessageStore>(Symbol('messages'));
