import type { Report } from '@hashi-kit/engine/grade';
import { createContext } from '@lit/context';
import type { DocumentStore } from '../document/document-store.ts';
import { Store } from '../state/store.ts';

export class AnalysisStore extends Store {
  constructor(document: DocumentStore) {
    super();
    document.subscribe(() => this.notify());
  }

  /** The report on the open puzzle, or nothing while it is being worked out. Never that of an earlier puzzle. */
  get report(): Report | undefined {
    return undefined;
  }
}

export const analysisContext = createContext<AnalysisStore>(Symbol('analysis'));
