import { ContextProvider } from '@lit/context';
import type { ReactiveElement } from 'lit';
import { analysisContext, AnalysisStore } from '../analysis/analysis-store.ts';
import { documentContext, DocumentStore } from '../document/document-store.ts';
import type { Draft } from '../document/draft.ts';
import { MessageStore, messagesContext } from './message-store.ts';
import { navigationContext, NavigationStore } from './navigation-store.ts';

/** The stores that the editor's panels share. */
export interface Services {
  readonly document: DocumentStore;
  readonly analysis: AnalysisStore;
  readonly messages: MessageStore;
  readonly navigation: NavigationStore;
}

/** Starts a part of the app. It may provide contexts of its own on `host`; the panels are drawn once it has settled. */
export type Feature = (host: ReactiveElement, services: Services) => void | Promise<void>;

/** Makes the stores, and offers each to the elements inside `host`. */
export function provideServices(host: ReactiveElement, draft: Draft): Services {
  const document = new DocumentStore(draft);
  const analysis = new AnalysisStore(document);
  const messages = new MessageStore();
  const navigation = new NavigationStore();
  new ContextProvider(host, { context: documentContext, initialValue: document });
  new ContextProvider(host, { context: analysisContext, initialValue: analysis });
  new ContextProvider(host, { context: messagesContext, initialValue: messages });
  new ContextProvider(host, { context: navigationContext, initialValue: navigation });
  return { document, analysis, messages, navigation };
}
