// What the library keeps. These shapes are stored, so every later release must read them: add fields, never change one.
import { type Entry, readCode } from '@hashi-kit/engine/formats';
import type { Bridge, Cell, Symmetry } from '@hashi-kit/engine/rules';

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
  /** Fields of an imported collection file that we do not know. */
  readonly extra?: Record<string, unknown>;
}

export type LibraryRecord = PuzzleRecord | CollectionRecord;

/** Where new puzzles go, and those whose collection is gone. It is always there. */
export const DRAFTS: CollectionRecord = { kind: 'collection', id: 'drafts', added: 0, title: 'Drafts', order: [] };

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

let lastAdded = 0;

/** The time, nudged so that records made together keep their order. */
export function nextAdded(): number {
  lastAdded = Math.max(Date.now(), lastAdded + 2 ** -10);
  return lastAdded;
}

export function newCollection(title: string, extra?: CollectionRecord['extra']): CollectionRecord {
  return { kind: 'collection', id: newId(), added: nextAdded(), title, order: [], extra };
}

export function copyOf(record: PuzzleRecord, remark: string): PuzzleRecord {
  return { ...record, id: newId(), added: nextAdded(), name: `${nameOf(record)} (${remark})` };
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
  const record = value as Partial<PuzzleRecord> | Partial<CollectionRecord> | undefined;
  if (record?.kind === 'collection') return typeof record.title === 'string' && Array.isArray(record.order);
  return record?.kind === 'puzzle' && typeof record.board?.code === 'string' && readCode(record.board.code).ok;
}
