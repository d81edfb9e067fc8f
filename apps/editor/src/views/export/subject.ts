import type { Collection, Entry } from '@hashi-kit/engine/formats';

/** What is being exported: the open puzzle, or a collection of the library. */
export type Subject = Entry | Collection;

export function entriesOf(subject: Subject): readonly Entry[] {
  return 'entries' in subject ? subject.entries : [subject];
}

export function titleOf(subject: Subject): string | undefined {
  return 'entries' in subject ? subject.title : subject.name;
}
