import { ContextProvider } from '@lit/context';
import type { ReactiveElement } from 'lit';
import { analysisContext, AnalysisStore } from '../model/analysis/analysis-store.ts';
import { type Engine, searcherContext, startEngine } from '../model/analysis/engine.ts';
import { mendContext, MendStore } from '../model/analysis/mend-store.ts';
import { traceContext, TraceStore } from '../model/analysis/trace-store.ts';
import { messagesContext, MessageStore } from '../model/app/message-store.ts';
import { navigationContext, NavigationStore } from '../model/app/navigation-store.ts';
import { documentContext, DocumentStore } from '../model/draft/document-store.ts';
import type { Draft } from '../model/draft/draft.ts';
import { workbenchContext, WorkbenchStore } from '../model/draft/workbench-store.ts';
import type { BoardStores } from '../views/set/canvas/picture.ts';

/** Only the shell holds every store. A panel asks the context for those that it reads. */
export type Stores = BoardStores & { readonly navigation: NavigationStore; readonly searcher: Engine };

export function createStores(draft: Draft, start: () => Engine = startEngine): Stores {
  const [checker, searcher] = [start(), start()];
  const document = new DocumentStore(draft);
  const analysis = new AnalysisStore(document, checker);
  const workbench = new WorkbenchStore(document);
  const trace = new TraceStore({ document, analysis, workbench }, checker);
  const [messages, navigation] = [new MessageStore(), new NavigationStore()];
  const mend = new MendStore({ document, analysis, workbench, messages }, searcher);
  return { document, analysis, workbench, trace, mend, searcher, messages, navigation };
}

/** Makes the stores, and offers each to the elements inside `host`. */
export function provideStores(host: ReactiveElement, draft: Draft): Stores {
  const stores = createStores(draft);
  new ContextProvider(host, { context: documentContext, initialValue: stores.document });
  new ContextProvider(host, { context: analysisContext, initialValue: stores.analysis });
  new ContextProvider(host, { context: workbenchContext, initialValue: stores.workbench });
  new ContextProvider(host, { context: traceContext, initialValue: stores.trace });
  new ContextProvider(host, { context: mendContext, initialValue: stores.mend });
  new ContextProvider(host, { context: messagesContext, initialValue: stores.messages });
  new ContextProvider(host, { context: navigationContext, initialValue: stores.navigation });
  new ContextProvider(host, { context: searcherContext, initialValue: stores.searcher });
  return stores;
}
