// A book as a file of a backup. This shape is stored, so every later release must read it.
import { parseJson } from '@hashi-kit/engine/internal/formats';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import type { Result } from '@hashi-kit/engine/rules';
import type { PrintSettings } from '@hashi-kit/print';
import { PANEL_PARTS, PRINTERS } from '@hashi-kit/print/internal/settings';
import * as v from 'valibot';
import type { BookRecord } from '../../storage/records.ts';

export const BOOK_FOLDER = 'books/';
export const ASSET_FOLDER = 'assets/';
const FORMAT = 'hashi-library-book/1';

/** Where a collection is in a backup, or with `index` one of its puzzles. */
export interface BackupPlace {
  readonly file: string;
  readonly index?: number;
}

export interface BookFile {
  readonly book: Omit<BookRecord, 'kind' | 'added'>;
  /** For each id of a collection or a puzzle that the book names. They may have other ids once restored. */
  readonly places: Readonly<Record<string, BackupPlace | undefined>>;
}

const text = v.optional(v.string());
const texts = v.record(v.string(), v.string());

/** Settings are checked only as far as the forms need. One that is out of range is kept, and the preview explains it. */
const SETTINGS = v.looseObject({
  layout: v.optional(v.picklist(['book', 'sheet', 'walkthrough'])),
  printer: v.optional(v.picklist(PRINTERS)),
  ladder: v.optional(v.picklist(['standard', 'classic'])),
  title: text,
  subtitle: text,
  author: text,
  omit: v.optional(v.array(v.string())),
  before: v.optional(v.array(v.looseObject({ text, file: text }))),
  after: v.optional(v.array(v.looseObject({ text, file: text }))),
  collection: v.optional(v.looseObject({ puzzles: v.array(v.looseObject({ code: v.string() })) })),
  earlier: v.optional(v.array(v.looseObject({ puzzles: v.array(v.string()) }))),
  recipe: v.optional(v.array(v.looseObject({ level: v.string(), count: v.number(), size: text }))),
});

const SCHEMA = v.object({
  format: v.literal(FORMAT),
  book: v.object({
    id: v.string(),
    source: v.optional(
      v.variant('kind', [
        v.object({ kind: v.literal('recipe') }),
        v.object({ kind: v.picklist(['collection', 'puzzle']), id: v.string() }),
      ]),
    ),
    settings: SETTINGS,
    panel: v.optional(v.looseObject({ width: v.string(), omit: v.optional(v.array(v.picklist(PANEL_PARTS))) })),
    files: texts,
    font: text,
    exclude: v.optional(v.array(v.string())),
    follows: v.optional(v.array(v.string())),
    generated: v.optional(texts),
    remark: text,
  }),
  places: v.record(v.string(), v.object({ file: v.string(), index: v.optional(v.number()) })),
});

export function writeBookFile(record: BookRecord, places: ReadonlyMap<string, BackupPlace>): string {
  const { source, exclude = [] } = record;
  const ids = source && source.kind !== 'recipe' ? [source.id, ...exclude] : exclude;
  const book = { ...record, kind: undefined, added: undefined };
  return `${JSON.stringify({ format: FORMAT, book, places: Object.fromEntries(ids.map((id) => [id, places.get(id)])) }, null, 2)}\n`;
}

export function readBookFile(bytes: Uint8Array): Result<BookFile> {
  const json = parseJson(new TextDecoder().decode(bytes));
  if (!json.ok) return json;
  const parsed = v.safeParse(SCHEMA, json.value, { abortEarly: true });
  if (!parsed.success) {
    const field = parsed.issues[0].path?.findLast(({ key }) => typeof key === 'string')?.key ?? 'format';
    return fail('bad-settings', `This book cannot be read, because its “${field as string}” is damaged.`);
  }
  const { book, places } = parsed.output;
  return ok({ book: { ...book, settings: book.settings as PrintSettings }, places });
}
