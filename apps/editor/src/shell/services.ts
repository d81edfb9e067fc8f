import { ContextProvider, createContext } from '@lit/context';
import type { ReactiveElement } from 'lit';
import { analysisContext, AnalysisStore } from '../model/analysis/analysis-store.ts';
import { type Engine, startEngine } from '../model/analysis/engine.ts';
import { documentContext, DocumentStore } from '../model/draft/document-store.ts';
import type { Draft } from '../model/draft/draft.ts';
import { MendStore } from '../model/mend/mend-store.ts';
import { TraceStore } from '../model/trace/trace-store.ts';
import { WorkbenchStore } from '../model/draft/workbench-store.ts';
import { MessageStore, messagesContext } from '../model/app/message-store.ts';
import { navigationContext, NavigationStore } from '../model/app/navigation-store.ts';

/** The stores that the editor's panels share. */
export interface Services {
  readonly document: DocumentStore;
  readonly analysis: AnalysisStore;
  readonly messages: MessageStore;
  readonly navigation: NavigationStore;
  readonly workbench: WorkbenchStore;
  readonly trace: TraceStore;
  readonly mend: MendStore;
  /** For searches that the setter waits for. It is not the verdict's worker, so they never hold that up. */
  readonly searcher: Engine;
  /** Hears of a change in any store but the messages. */
  subscribe(listener: () => void): () => void;
}

/** For the elements of the Set view, which depend on nearly every store. */
export const servicesContext = createContext<Services>(Symbol('services'));

export function createServices(draft: Draft, start: () => Engine = startEngine): Services {
  const [checker, searcher] = [start(), start()];
  const document = new DocumentStore(draft);
  const analysis = new AnalysisStore(document, checker);
  const messages = new MessageStore();
  const navigation = new NavigationStore();
  const workbench = new WorkbenchStore(document);
  const trace = new TraceStore({ document, analysis, workbench }, checker);
  const mend = new MendStore({ document, analysis, workbench }, searcher);
  const subscribe = (listener: () => void): (() => void) => {
    const ends = [document, analysis, navigation, workbench, trace, mend].map((store) => store.subscribe(listener));
    return () => ends.forEach((end) => end());
  };
  return { document, analysis, messages, navigation, workbench, trace, mend, searcher, subscribe };
}

/** Makes the stores, and offers them to the elements inside `host`. */
export function provideServices(host: ReactiveElement, draft: Draft): Services {
  const services = createServices(draft);
  new ContextProvider(host, { context: servicesContext, initialValue: services });
  new ContextProvider(host, { context: documentContext, initialValue: services.document });
  new ContextProvider(host, { context: analysisContext, initialValue: services.analysis });
  new ContextProvider(host, { context: messagesContext, initialValue: services.messages });
  new ContextProvider(host, { context: navigationContext, initialValue: services.navigation });
  return services;
}
