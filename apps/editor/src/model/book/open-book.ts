import type { CoverSettings, PrintSettings } from '@hashi-kit/print';
import { dropGenerated, dropRepeats, onLadder } from '@hashi-kit/print/internal/settings';
import { adding, isSame, updating } from '../../storage/change.ts';
import { type BookRecord, type BookSource, newId } from '../../storage/records.ts';
import type { LibraryStore } from '../library/library-store.ts';
import { bookName, firstRecipe, holdingPuzzles, kindOf, layoutOf, settingsOf } from './books.ts';
import { spaced } from './form-words.ts';
import { generatedOf, ofRecipe } from './generated.ts';
import { asExcluded } from './volumes.ts';

/** What is known of a book only once its pages are set. */
export type Settled = Pick<PrintSettings, 'generated'> & Pick<CoverSettings, 'spineFor'>;

/** What a setting is called in "Undo changing the …", where its own name will not do. */
const SETTING_NAMES: Readonly<Record<string, string | undefined>> = {
  trim: 'page size',
  perPage: 'puzzles a page',
  omit: 'parts',
  gutter: 'inside margin',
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
  /** Set while a key typed into a field is being handled. Changes in a row with the same one are undone as one. */
  typing?: object;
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
    const isIsbn = setting === 'copyright' && changes.copyright?.isbn !== this.settings.copyright?.isbn;
    const name = isIsbn ? 'ISBN' : (SETTING_NAMES[setting] ?? spaced(setting));
    // A remark only tells it from another of the same title.
    const remark = 'title' in changes ? undefined : this.record.remark;
    const settings = { ...this.settings, ...changes };
    // A width that has just been given is for the pages as they now are.
    if (settings.cover?.spine !== this.settings.cover?.spine)
      settings.cover = { ...settings.cover, spineFor: undefined };
    this.update(`changing the ${name}`, { ...fields, remark, settings });
  }

  changePanel(changes: Partial<BookRecord['panel']>): void {
    this.update('changing the panel', { panel: { ...this.record.panel!, ...changes } });
  }

  /** Other names for the levels of the same puzzles. */
  changeLadder(ladder: NonNullable<PrintSettings['ladder']>): void {
    this.#changeHeld('changing the level names', (settings) => onLadder(settings, ladder));
  }

  /** Replaces all of a recipe's puzzles. */
  reseed(): void {
    this.#changeHeld('changing the puzzles', (settings) => dropGenerated({ ...settings, seed: newId() }));
  }

  /** Replaces the recipe's puzzles in these places with ones that fit the page. */
  refit(places: readonly string[]): void {
    const unwanted = new Set(places);
    this.#changeHeld('replacing puzzles', (settings) => dropGenerated(settings, (place) => unwanted.has(place)));
  }

  /** Keeps the puzzles of another book, or of a collection, out of the recipe, or lets them in again. */
  setExcluded(id: string, isOut: boolean): void {
    const others = (this.record.exclude ?? []).filter((other) => other !== id);
    const codes = (isOut && asExcluded(this.library, id)?.puzzles) || [];
    const exclude = isOut ? [...others, id] : others;
    this.#changeHeld('changing the exclusions', (settings) => dropRepeats(settings, codes), { exclude });
  }

  #changeHeld(doing: string, change: (settings: PrintSettings) => PrintSettings, fields?: Partial<BookRecord>): void {
    const { generated, ...settings } = change({ ...this.settings, generated: generatedOf(this.record) });
    this.update(doing, { ...fields, settings, generated });
  }

  /** Changes settings that name files, perhaps with a new file. A file that nothing names any longer is dropped. */
  changeFiles(changes: PrintSettings, added?: { readonly name: string; readonly bytes: Uint8Array }): void {
    const { files } = added ? this.withFile(added.name, added.bytes) : this.record;
    this.change(changes, { files: filesInUse({ ...this.record, settings: { ...this.settings, ...changes }, files }) });
  }

  removeFont(): void {
    this.update('removing the font', { font: undefined, files: filesInUse({ ...this.record, font: undefined }) });
  }

  /** `doing` completes "Undo … of My Book". Puzzles that the recipe lets go of leave in the same step, so Undo returns them. */
  update(doing: string, fields: Partial<BookRecord>): void {
    const { library, record } = this;
    const changed = holdingPuzzles(library, { ...record, generated: generatedOf(record), ...fields });
    const after = { ...changed, generated: ofRecipe(changed.settings, changed.generated) };
    const change = library.book(record.id) ? updating(record, after) : adding(after);
    // All documents share one history, so a step names its own, by the name that it has afterwards.
    library.history.perform(`${doing} of ${bookName(library, after)}`, [change], this.typing);
  }

  /** Puts it in the library, if it is not there yet, and has a book hold the puzzles that it prints. */
  keep(): void {
    const { library, record } = this;
    if (library.book(record.id)) library.apply([updating(record, holdingPuzzles(library, record))]);
    else library.history.perform(`starting a ${kindOf(record)}`, [adding(record)]);
  }

  /** Choosing its own collection again takes that as it now is. */
  chooseSource(source: BookSource | undefined): void {
    const { settings, record } = this;
    const needsRecipe = source?.kind === 'recipe' && !settings.recipe?.length;
    const recipe = needsRecipe ? firstRecipe(layoutOf(record)) : settings.recipe;
    this.update('choosing the puzzles', { source, settings: { ...settings, recipe, collection: undefined } });
  }

  /** Takes the settings of a file, and its puzzles. Where it has no seed or no puzzles, the document keeps its own. */
  replaceSettings({ generated, ...given }: PrintSettings): void {
    const { record } = this;
    const isRecipe = !!given.recipe?.length;
    const { seed, recipe, collection, links, earlier } = record.settings;
    const hasPuzzles = isRecipe || !!given.collection;
    const isBook = !!(generated ?? given.collection);
    this.update('opening a settings file', {
      source: isRecipe ? { kind: 'recipe' } : hasPuzzles ? undefined : record.source,
      settings: { seed, ...(!hasPuzzles && { recipe, collection, links }), ...(!isBook && { earlier }), ...given },
      // A file that holds a book also says which volumes came before it.
      ...(isBook && { generated, follows: undefined, exclude: undefined }),
    });
  }

  /** Keeps a font, a picture or a text under its name. Give the result to `change` or `update`, with what uses it. */
  withFile(name: string, bytes: Uint8Array): Pick<BookRecord, 'files'> {
    return { files: { ...this.record.files, [name]: this.library.assets.add(bytes) } };
  }

  /** Notes what setting the pages has settled. It is no action of the user's, so it is no step. */
  remember({ generated, spineFor }: Settled): void {
    const book = this.library.book(this.#first.id);
    if (!book) return;
    const { cover } = book.settings;
    const lacksExtent = spineFor && cover?.spine !== undefined && !cover.spineFor;
    const fields = {
      // A place that has been filled in the meantime, as by another tab, keeps its puzzle.
      ...(generated && { generated: { ...generated, ...generatedOf(book) } }),
      ...(lacksExtent && { settings: { ...book.settings, cover: { ...cover, spineFor } } }),
    };
    if (!isSame(book, { ...book, ...fields })) this.library.apply([updating(book, fields)]);
  }
}

function filesInUse({ settings, font, files }: BookRecord): BookRecord['files'] {
  // A Markdown file may name any picture, and its text is not at hand here.
  const keepsAll = [...(settings.before ?? []), ...(settings.after ?? [])].some((pages) => 'file' in pages);
  const named = JSON.stringify([settings, font]).replaceAll('%20', ' ');
  return Object.fromEntries(
    Object.entries(files).filter(([name]) => keepsAll || named.includes(JSON.stringify(name).slice(1, -1))),
  );
}
