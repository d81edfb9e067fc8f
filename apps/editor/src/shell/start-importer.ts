import { readEditorLink } from '@hashi-kit/engine/internal/formats';
import { ContextProvider } from '@lit/context';
import type { ReactiveElement } from 'lit';
import type { Services } from './services.ts';
import type { LibraryStore } from '../model/library/library-store.ts';
import { Importer, importerContext } from '../model/exchange/importer.ts';

/** Offers an importer to the elements inside `host`, and opens the puzzle of any link that the page is sent to. */
export function startImporter(host: ReactiveElement, services: Services, library: LibraryStore): void {
  const importer = new Importer(services, library);
  new ContextProvider(host, { context: importerContext, initialValue: importer });
  followLink(importer, services);
  addEventListener('hashchange', () => followLink(importer, services));
}

function followLink(importer: Importer, { messages }: Services): void {
  const entry = readEditorLink(location.href);
  if (!entry) return;
  if (entry.ok) importer.open(entry.value);
  else messages.show(`The puzzle in this link cannot be read. ${entry.error.message}`, { tone: 'bad' });
  // Or a reload would bring back the puzzle as it was before any edit.
  history.replaceState(null, '', location.pathname + location.search);
}
