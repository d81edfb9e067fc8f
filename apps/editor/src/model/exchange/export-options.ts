// Each collection and puzzle keeps its own export options. A new export starts from the look of the last one, since a
// site's look does not change with the puzzle, but never from its addresses: its files would overwrite the other's.
import type { EmbedOptions } from '@hashi-kit/embed';
import type { Collection, Entry } from '@hashi-kit/engine/formats';
import { dayOf } from '@hashi-kit/engine/internal/formats';
import { dateIn, publishable, storedPlan } from '@hashi-kit/engine/internal/schedule';
import type { Result } from '@hashi-kit/engine/rules';
import { updating } from '../../storage/change.ts';
import { type CollectionRecord, nameOf, type PuzzleRecord } from '../../storage/records.ts';
import { recall, remember } from '../../storage/web-storage.ts';
import type { LibraryStore } from '../library/library-store.ts';

const LOOK_KEY = 'embed-options-1';

function lookOf(options: EmbedOptions): EmbedOptions {
  return { ...options, baseUrl: undefined, link: undefined, until: undefined, name: undefined };
}

function storedLook(): EmbedOptions {
  return recall(LOOK_KEY) ?? {};
}

function exportable(library: LibraryStore, id: string): PuzzleRecord | CollectionRecord | undefined {
  const record = library.record(id);
  return record?.kind === 'book' ? undefined : record;
}

export function exportOptions(library: LibraryStore, id: string): EmbedOptions {
  return exportable(library, id)?.embed ?? lookOf(storedLook());
}

export function keepExportOptions(library: LibraryStore, id: string, embed: EmbedOptions): void {
  const record = exportable(library, id);
  if (record) library.apply([updating(record, { embed })]);
}

/** What may leave the editor in any kind of export: no spare, and no future puzzle that the user has not chosen to give. */
export interface Release {
  /** In the time zone in which the export's day turns. */
  readonly today: string;
  readonly until?: string;
  readonly entries: Result<readonly Entry[]>;
}

export function releaseOf(subject: Entry | Collection, options: EmbedOptions): Release {
  const entries = 'entries' in subject ? subject.entries : [subject];
  const plan = storedPlan('entries' in subject ? subject : {});
  const timezone = options.timezone || (plan.ok ? plan.value?.timezone : undefined);
  const today = dateIn(timezone, Date.now()) ?? dayOf(new Date());
  // A choice that was made before the dates were cleared no longer applies.
  const until = entries.some(({ date }) => date) ? options.until : undefined;
  return { today, until, entries: publishable(entries, { until, today }) };
}

/** Makes these options' look the one that new exports start from. */
export function keepLook(options: EmbedOptions): void {
  remember(LOOK_KEY, { ...lookOf(options), baseUrl: storedLook().baseUrl });
}

/** The one address that was stored before exports had their own, for as long as no export has taken it. */
export function unclaimedAddress(library: LibraryStore): string | undefined {
  const { baseUrl } = storedLook();
  return baseUrl && exportsTo(library, baseUrl).length === 0 ? baseUrl : undefined;
}

/** A warning if another collection or puzzle is exported to the same folder. */
export function addressWarning(library: LibraryStore, id: string, address: string | undefined): string | undefined {
  const other = address ? exportsTo(library, address).find((record) => record.id !== id) : undefined;
  const name = other && (other.kind === 'puzzle' ? nameOf(other) : other.title);
  return (
    name &&
    `“${name}” is exported to this folder too, and these files would overwrite its files. Give each its own folder.`
  );
}

function exportsTo(library: LibraryStore, address: string): (PuzzleRecord | CollectionRecord)[] {
  const folder = (text = ''): string => text.replace(/\/*$/, '/');
  return [...library.collections, ...library.puzzles].filter(
    ({ embed }) => embed?.baseUrl && folder(embed.baseUrl) === folder(address),
  );
}
