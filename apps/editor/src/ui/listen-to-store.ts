import { type Context, ContextConsumer } from '@lit/context';
import type { ReactiveElement } from 'lit';

/** Hears what a store from the context reports, for as long as the host is on the page. */
export function listenToStore<Report>(
  host: ReactiveElement,
  context: Context<unknown, { subscribe(listener: (report: Report) => void): () => void }>,
  listener: (report: Report) => void,
): void {
  const store = new ContextConsumer(host, { context });
  let unsubscribe: (() => void) | undefined;
  host.addController({
    hostConnected: () => (unsubscribe = store.value?.subscribe(listener)),
    hostDisconnected: () => unsubscribe?.(),
  });
}
