import type { Collection, Entry, Reading } from '@hashi-kit/engine/formats';
import { capitalised } from '@hashi-kit/engine/internal/text';
import type { Problem } from '@hashi-kit/engine/rules';
import { isSame } from '../../storage/change.ts';
import type { BookReading, FileReading } from './jobs.ts';

export interface ImportProblem extends Problem {
  readonly fileName?: string;
}

export interface IncomingCollection extends Collection {
  readonly title: string;
  /** Where it was, if it came out of a zip. Books name their collections by this. */
  readonly backup?: { readonly zip: string; readonly file: string };
  /** The ids by which the backup's books know it and, by index, its puzzles. */
  readonly knownAs?: readonly { readonly id: string; readonly index?: number }[];
}

/** What an import brought, sorted by what becomes of it. */
export interface SortedReadings {
  /** A puzzle that came by itself, to be opened. */
  readonly lone?: Entry;
  readonly collections: readonly IncomingCollection[];
  readonly books: readonly BookReading[];
  readonly problems: readonly ImportProblem[];
  /** What had to be assumed. */
  readonly notes: readonly string[];
}

const UNTITLED = 'Imported';

/** Lists become collections. Files of one puzzle each make one collection between them. */
export function sortReadings(readings: readonly (FileReading | BookReading)[]): SortedReadings {
  const loose: Entry[] = [];
  const collections: IncomingCollection[] = [];
  const problems: ImportProblem[] = [];
  const notes = new Set<string>();
  const books = readings.filter((each) => 'book' in each);
  for (const { fileName, zip, reading } of readings.filter((each) => 'reading' in each)) {
    for (const problem of reading.ok ? reading.value.problems : [reading.error])
      problems.push({ ...problem, fileName });
    if (!reading.ok) continue;
    const { title, entries, extra } = reading.value;
    const stem = fileName?.replace(/^.*\/|\.[^.]*$/g, '');
    const backup = zip && fileName ? { zip, file: fileName.replace(/^.*\//, '') } : undefined;
    for (const note of reading.value.notes) notes.add(note);
    const knownAs = books
      .flatMap((book) => (book.zip === zip ? Object.entries(book.places) : []))
      .flatMap(([id, place]) => (place && place.file === backup?.file ? { id, index: place.index } : []));
    const incoming = { title: title || stem || UNTITLED, entries, extra, backup, knownAs };
    // A file and its copy may be chosen together. Two alike within one backup were two in the library.
    const isRepeat = (other: IncomingCollection): boolean =>
      other.title === incoming.title && (!zip || other.backup?.zip !== zip) && isSame(other.entries, entries);
    if (isLoose(reading.value)) loose.push({ ...entries[0], name: entries[0].name ?? title ?? stem });
    else if (!collections.some(isRepeat)) collections.push(incoming);
  }
  const lone = loose.length === 1 && collections.length === 0 ? loose[0] : undefined;
  if (!lone && loose.length > 0) collections.push({ title: UNTITLED, entries: loose });
  return { lone, collections, books, problems, notes: [...notes] };
}

/** A collection file of one puzzle is still a collection if it says anything about itself, as is a table with planned rows. */
function isLoose({ format, title, entries, extra }: Reading): boolean {
  return entries.length === 1 && !extra && !(format === 'collection' && title);
}

/** Where and why: `a.txt, line 2, column 3: …` */
export function describeProblem({ fileName, line, column, message }: ImportProblem): string {
  const place = [fileName, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(', ');
  return place ? `${fileName ? place : capitalised(place)}: ${message}` : message;
}
