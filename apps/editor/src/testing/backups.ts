import { strToU8, zipSync } from 'fflate';
import { MessageStore } from '../model/app/message-store.ts';
import { NavigationStore } from '../model/app/navigation-store.ts';
import { addToLibrary } from '../model/exchange/add-to-library.ts';
import { makeBackup } from '../model/exchange/backup.ts';
import { jobs } from '../model/exchange/jobs.ts';
import { sortReadings } from '../model/exchange/sort-readings.ts';
import { ChosenStore } from '../model/library/chosen-store.ts';
import type { LibraryStore } from '../model/library/library-store.ts';
import type { Question } from '../model/library/questions.ts';

export async function backUp(library: LibraryStore) {
  const files = [...(await makeBackup(library)).files].map(([name, file]) => [
    name,
    typeof file === 'string' ? strToU8(file) : file,
  ]);
  return new File([zipSync(Object.fromEntries(files), { level: 0 })], 'backup.zip');
}

/** Imports files as the importer does, without its worker. Says whether anything changed. */
export async function restore(library: LibraryStore, ...files: File[]) {
  const stores = {
    library,
    messages: new MessageStore(),
    navigation: new NavigationStore(),
    chosen: new ChosenStore({}),
  };
  let isChanged = false;
  const unsubscribe = library.history.subscribe(() => (isChanged = true));
  await addToLibrary(stores, sortReadings(await jobs.readFiles({ files })));
  unsubscribe();
  return isChanged;
}

/** Stands in for a dialog. Returns the list of what it has been asked, which grows. */
export function answering<Asked, Answer>(
  question: Question<Asked, Answer>,
  answer: (asked: Asked) => Answer | undefined,
) {
  const all: Asked[] = [];
  question.subscribe(() => {
    const { asked } = question;
    if (asked && all.push(asked)) question.answer(answer(asked));
  });
  return all;
}
