import { strToU8, zipSync } from 'fflate';
import { makeBackup } from '../model/exchange/backup.ts';
import { jobs } from '../model/exchange/jobs.ts';
import { planBooks, planCollections } from '../model/exchange/plan-import.ts';
import { sortReadings } from '../model/exchange/sort-readings.ts';
import type { LibraryStore } from '../model/library/library-store.ts';
import { adding } from '../storage/change.ts';

export async function backUp(library: LibraryStore) {
  const files = [...(await makeBackup(library)).files].map(([name, file]) => [
    name,
    typeof file === 'string' ? strToU8(file) : file,
  ]);
  return new File([zipSync(Object.fromEntries(files), { level: 0 })], 'backup.zip');
}

/** Imports files as the importer does, without its worker and messages. Says whether anything changed. */
export async function restore(library: LibraryStore, ...files: File[]) {
  const { collections, books } = sortReadings(await jobs.readFiles({ files }));
  const planned = planCollections(library, collections);
  return library.history.perform('importing', [
    ...planned.flatMap(({ changes }) => changes),
    ...planBooks(library, books, planned).map(adding),
  ]);
}
