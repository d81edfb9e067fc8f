// What the library keeps. These shapes are stored, so every later release must read them: add fields, never change one.
import type { EmbedOptions } from '@hashi-kit/embed';
import type { StandardLevel } from '@hashi-kit/engine/deduce';
import { type Entry, readCode } from '@hashi-kit/engine/formats';
import type { Bridge, Cell, Symmetry } from '@hashi-kit/engine/rules';
import type { PanelSettings, PrintSettings } from '@hashi-kit/print';

export interface PuzzleRecord extends Omit<Entry, 'puzzle'> {
  readonly kind: 'puzzle';
  readonly id: string;
  /** When it entered the library, in milliseconds since 1970. */
  readonly added: number;
  /** The id of its collection. */
  readonly collection: string;
  /** The islands and the setter's working on them. One field, because they only make sense together. */
  readonly board: {
    readonly code: string;
    readonly bridges: readonly Bridge[];
    readonly locked: readonly Cell[];
    readonly symmetry?: Symmetry;
  };
  /** How it was last exported by itself. */
  readonly embed?: EmbedOptions;
}

/** What to generate for one day of the week. Without a size, the level's usual one. */
export interface WeekdayPlan {
  readonly level: StandardLevel;
  readonly width?: number;
  readonly height?: number;
}

/** How earlier releases kept a series' plan. It is only read, and only while `extra` holds no `plan`. */
export interface Schedule {
  /** The weekdays that get a puzzle: 0 for Monday, up to 6 for Sunday. */
  readonly weekdays: readonly number[];
  /** For filling the calendar with new puzzles: seven days, Monday first. */
  readonly plan?: readonly WeekdayPlan[];
  readonly style?: 'game' | 'print';
}

export interface CollectionRecord {
  readonly kind: 'collection';
  readonly id: string;
  readonly added: number;
  readonly title: string;
  /**
   * Ids of puzzles. It only orders them: a puzzle says itself where it belongs, and follows the listed ones if it is
   * not listed. So a sort is one write, and no tab can drop a puzzle that another has added.
   */
  readonly order: readonly string[];
  /** The other fields of its file: a series' `plan` and `planned` days, and those that we do not know. */
  readonly extra?: Record<string, unknown>;
  readonly schedule?: Schedule;
  readonly embed?: EmbedOptions;
  /** Titles that it has had, by which a file or a backup from that time is recognised. */
  readonly formerTitles?: readonly string[];
}

/** Where a book's puzzles come from: the recipe in its settings, or a collection or a puzzle of the library. */
export type BookSource = { readonly kind: 'recipe' } | { readonly kind: 'collection' | 'puzzle'; readonly id: string };

/** Anything that is printed: a book, a sheet, a walkthrough, or a newspaper's panels. */
export interface BookRecord {
  readonly kind: 'book';
  readonly id: string;
  readonly added: number;
  /** Missing until the user has chosen. */
  readonly source?: BookSource;
  readonly settings: PrintSettings;
  /** Present if it is a newspaper's panels. Their title, language and look are in `settings`. */
  readonly panel?: Pick<PanelSettings, 'width' | 'height' | 'from' | 'until' | 'to' | 'credit' | 'omit'>;
  /** Its fonts, pictures and texts: the id of an asset, by the file name that the settings use. */
  readonly files: Readonly<Record<string, string>>;
  /** The one among `files` that serves for scripts that the built-in fonts lack. */
  readonly font?: string;
  /** Ids of books and collections whose puzzles the recipe must not repeat. */
  readonly exclude?: readonly string[];
  /** Ids of the volumes before it. Without this, those in `exclude` that have a lower volume number are taken for them. */
  readonly follows?: readonly string[];
  /** The setting of this name, kept apart because filling it in is no action of the user's. */
  readonly generated?: Readonly<Record<string, string>>;
  /** Tells it from another of the same title, as "other version" does. It is not printed. */
  readonly remark?: string;
}

export type LibraryRecord = PuzzleRecord | CollectionRecord | BookRecord;

/** Where new puzzles go, and those whose collection is gone. It is always there. */
export const DRAFTS: CollectionRecord = { kind: 'collection', id: 'drafts', added: 0, title: 'Drafts', order: [] };

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

let lastAdded = 0;

/** Keeps later records after this one, even if the clock has been put back since it was added. */
export function noteAdded({ added }: LibraryRecord): void {
  if (added > lastAdded) lastAdded = added;
}

/** The time, nudged so that records made together keep their order. */
export function nextAdded(): number {
  lastAdded = Math.max(Date.now(), lastAdded + 2 ** -10);
  return lastAdded;
}

export function newCollection(title: string, extra?: CollectionRecord['extra']): CollectionRecord {
  return { kind: 'collection', id: newId(), added: nextAdded(), title, order: [], extra };
}

export function copyOf<Kind extends PuzzleRecord | BookRecord>(record: Kind, remark: string): Kind {
  // A copy that kept the folder's address would overwrite the original's files.
  const marked = record.kind === 'book' ? { remark } : { name: `${nameOf(record)} (${remark})`, embed: undefined };
  return { ...record, id: newId(), added: nextAdded(), ...marked };
}

export function nameOf({ name }: PuzzleRecord): string {
  return name || 'Untitled';
}

export function sizeOf({ board }: PuzzleRecord): [width: number, height: number] {
  const [width, height] = board.code.split(/[x:]/, 2).map(Number);
  return [width, height];
}

/** Whether this release can show a stored value. One that it cannot is left in storage, untouched. */
export function isReadable(value: unknown): value is LibraryRecord {
  const record = value as Partial<LibraryRecord> | undefined;
  if (record?.kind === 'book') return isObject(record.settings) && isObject(record.files);
  if (record?.kind === 'collection') return typeof record.title === 'string' && Array.isArray(record.order);
  return record?.kind === 'puzzle' && typeof record.board?.code === 'string' && readCode(record.board.code).ok;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
