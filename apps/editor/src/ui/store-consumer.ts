import { type Context, ContextConsumer } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';

interface Subscribable {
  subscribe(listener: () => void): () => void;
}

/** Takes a store from the context, and redraws its host whenever that store changes. */
export class StoreConsumer<S extends Subscribable> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #consumer: ContextConsumer<Context<unknown, S>, ReactiveElement>;
  #unsubscribe?: () => void;

  constructor(host: ReactiveElement, context: Context<unknown, S>) {
    this.#host = host;
    this.#consumer = new ContextConsumer(host, { context });
    host.addController(this);
  }

  /** The store. It is there from the moment the host is connected under its provider. */
  get value(): S {
    const store = this.#consumer.value;
    if (!store) throw new Error(`<${this.#host.localName}> is not inside a provider of its store.`);
    return store;
  }

  hostConnected(): void {
    this.#unsubscribe = this.value.subscribe(() => this.#host.requestUpdate());
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#unsubscribe?.();
  }
}

/** Takes several stores, each as a `StoreConsumer` does, and gives them under the names of their contexts. */
export function consumeStores<Stores extends Record<string, Subscribable>>(
  host: ReactiveElement,
  contexts: { readonly [Name in keyof Stores]: Context<unknown, Stores[Name]> },
): Stores {
  const stores = {} as Stores;
  for (const name in contexts) {
    const consumer = new StoreConsumer(host, contexts[name]);
    Object.defineProperty(stores, name, { get: () => consumer.value });
  }
  return stores;
}
