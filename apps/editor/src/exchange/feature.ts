import { readEditorLink } from '@hashi-kit/engine/internal/formats';
import { ContextProvider } from '@lit/context';
import type { Feature, Services } from '../app/services.ts';
import { startLibrary } from '../library/feature.ts';
import './export-view.ts';
import './import-button.ts';
import { Importer, importerContext } from './importer.ts';

/** Starts the library, and the ways into and out of it. */
export const libraryAndExchange: Feature = async (host, services) => {
  const importer = new Importer(services, await startLibrary(host, services));
  new ContextProvider(host, { context: importerContext, initialValue: importer });
  followLink(importer, services);
  addEventListener('hashchange', () => followLink(importer, services));
};

function followLink(importer: Importer, { messages }: Services): void {
  const entry = readEditorLink(location.href);
  if (!entry) return;
  if (entry.ok) importer.open(entry.value);
  else messages.show(`The puzzle in this link cannot be read. ${entry.error.message}`, { tone: 'bad' });
  // Or a reload would bring back the puzzle as it was before any edit.
  history.replaceState(null, '', location.pathname + location.search);
}
