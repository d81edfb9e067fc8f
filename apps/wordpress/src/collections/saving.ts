import type { Collection } from '@hashi-kit/engine';
import { publishedChanges } from '@hashi-kit/engine/internal/schedule';
import { changeCollection, type Stored } from '../server.ts';
import { __, formatDate } from '../wordpress.tsx';
import { listing } from '../words.ts';

/** What each part of a collection's page gets. */
export interface DeskProps {
  readonly stored: Stored;
  /** Saves a change and shows its result. It is false if the user backed out. */
  readonly save: (change: (latest: Stored) => Collection) => Promise<boolean>;
}

/** Saves a change, after asking if it touches a day that readers have had. */
export async function saveConfirmed(id: number, change: (latest: Stored) => Collection): Promise<[Stored, boolean]> {
  /* translators: %s: a list of dates. */
  const question = __('Readers have already had the puzzle of %s. Change it all the same?', 'hashi-kit');
  let confirmed = '';
  let isAgreed = true;
  const stored = await changeCollection(id, (latest) => {
    const changed = change(latest);
    const asking = listing(
      question,
      publishedChanges(latest, changed, latest.today).map((date) => formatDate(date)),
    );
    isAgreed = !asking || asking === confirmed || confirm(asking);
    confirmed = asking;
    return isAgreed ? changed : undefined;
  });
  return [stored, isAgreed];
}
