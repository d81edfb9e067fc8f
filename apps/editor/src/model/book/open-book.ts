import type { PrintSettings } from '@hashi-kit/print';
import { adding, isSame, updating } from '../../storage/change.ts';
import type { BookRecord, BookSource } from '../../storage/records.ts';
import type { LibraryStore } from '../library/library-store.ts';
import { bookName, firstRecipe, kindOf, layoutOf, settingsOf } from './books.ts';

/** What a setting is called in "Undo changing the …", where its own name will not do. */
const SETTING_NAMES: Readonly<Record<string, string | undefined>> = {
  trim: 'page size',
  perPage: 'puzzles a page',
  omit: 'parts',
  seed: 'puzzles',
  gutter: 'inside margin',
  ladder: 'level names',
  lang: 'language',
  qr: 'QR codes',
  before: 'own pages',
  after: 'own pages',
};

/**
 * A book, sheet or walkthrough as the forms of the Print view edit it. Each change is saved, and is a step of the
 * library's history. One that is not yet in the library enters it at its first change.
 */
export class OpenBook {
  readonly library: LibraryStore;
  readonly #first: BookRecord;

  constructor(library: LibraryStore, book: BookRecord) {
    this.library = library;
    this.#first = book;
  }

  get record(): BookRecord {
    return this.library.book(this.#first.id) ?? this.#first;
  }

  /** As the user gave them. */
  get settings(): PrintSettings {
    return this.record.settings;
  }

  /** As they are printed. */
  get settingsInForce(): PrintSettings {
    return settingsOf(this.library, this.record);
  }

  /** Changes some settings. `fields` are other parts of the record that change in the same step. */
  change(changes: PrintSettings, fields: Partial<BookRecord> = {}): void {
    const [setting] = Object.keys(changes);
    const name = SETTING_NAMES[setting] ?? setting.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
    // A remark only tells it from another of the same title.
    const remark = 'title' in changes ? undefined : this.record.remark;
    const settings = { ...this.settings, ...changes };
    // Each new seed is a step of its own, so that Undo returns to the puzzles that were last on show.
    const path = setting === 'seed' ? undefined : changedText(this.settings, settings);
    const run = path && this.#first.id + path;
    this.update(`changing the ${name}`, { ...fields, remark, settings }, run);
  }

  changePanel(changes: Partial<BookRecord['panel']>): void {
    const panel = { ...this.record.panel!, ...changes };
    const path = changedText(this.record.panel, panel);
    this.update('changing the panel', { panel }, path && `${this.#first.id}/panel${path}`);
  }

  /** Changes settings that name files, perhaps with a new file. A file that nothing names any longer is dropped. */
  changeFiles(changes: PrintSettings, added?: { readonly name: string; readonly bytes: Uint8Array }): void {
    const { files } = added ? this.withFile(added.name, added.bytes) : this.record;
    const settings = { ...this.settings, ...changes };
    // A Markdown file may name any picture, and its text is not at hand here.
    const keepsAll = [...(settings.before ?? []), ...(settings.after ?? [])].some((pages) => 'file' in pages);
    const named = JSON.stringify([settings, this.record.font]);
    const kept = Object.entries(files).filter(
      ([name]) => keepsAll || named.includes(JSON.stringify(name).slice(1, -1)),
    );
    this.change(changes, { files: Object.fromEntries(kept) });
  }

  /** `doing` completes "Undo … of My Book". */
  update(doing: string, fields: Partial<BookRecord>, run?: string): void {
    const { library, record } = this;
    const change = library.book(record.id) ? updating(record, fields) : adding({ ...record, ...fields });
    // All documents share one history, so a step names its own, by the name that it has afterwards.
    library.history.perform(`${doing} of ${bookName(library, { ...record, ...fields })}`, [change], run);
  }

  /** Puts it in the library, if it is not there yet. */
  keep(): void {
    const { library, record } = this;
    if (!library.book(record.id)) library.history.perform(`starting a ${kindOf(record)}`, [adding(record)]);
  }

  chooseSource(source: BookSource | undefined): void {
    const { settings, record } = this;
    const needsRecipe = source?.kind === 'recipe' && !settings.recipe?.length;
    const recipe = needsRecipe ? firstRecipe(layoutOf(record)) : settings.recipe;
    this.update('choosing the puzzles', { source, settings: { ...settings, recipe } });
  }

  /** Takes the settings of a file. With no seed in it, the document keeps its own. */
  replaceSettings(settings: PrintSettings): void {
    const source = settings.recipe?.length ? { kind: 'recipe' as const } : this.record.source;
    this.update('opening a settings file', { source, settings: { seed: this.settings.seed, ...settings } });
  }

  /** Keeps a font, a picture or a text under its name. Give the result to `change` or `update`, with what uses it. */
  withFile(name: string, bytes: Uint8Array): Pick<BookRecord, 'files'> {
    return { files: { ...this.record.files, [name]: this.library.assets.add(bytes) } };
  }

  withoutFile(name: string): Pick<BookRecord, 'files'> {
    return { files: Object.fromEntries(Object.entries(this.record.files).filter(([other]) => other !== name)) };
  }

  /** Notes the puzzles that the recipe gave. It is no action of the user's, so it is no step. */
  keepGenerated(generated: BookRecord['generated']): void {
    const book = this.library.book(this.#first.id);
    if (book?.source?.kind === 'recipe' && !isSame(book.generated, generated))
      this.library.apply([updating(book, { generated })]);
  }
}

/** The path of the setting that differs, such as `/copyright/isbn`, if it is a text. Typing in one is undone as one. */
function changedText(before: unknown, after: unknown): string | undefined {
  if (typeof (after ?? before) === 'string') return '';
  if (!after || typeof after !== 'object') return undefined;
  const [old, now] = [before, after].map((value): Record<string, unknown> => ({ ...(value as object) }));
  const field = Object.keys(now).find((key) => !isSame(old[key], now[key]));
  const rest = field && changedText(old[field], now[field]);
  return rest === undefined ? undefined : `/${field}${rest}`;
}
