// Seeded runs of all that a publisher does to a series, through the editor's own stores and its worker's jobs.
import { readCode, type Result, writeCode } from '@hashi-kit/engine';
import { canonicalKey } from '@hashi-kit/engine/internal/compose';
import { DESIGNS, readSettings, writeSettings } from '@hashi-kit/print/internal/settings';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { adding } from '../../storage/change.ts';
import { backUp, restore } from '../../testing/backups.ts';
import { memoryDatabase } from '../../testing/memory-database.ts';
import { LibraryStore } from '../library/library-store.ts';
import { newBook } from './books.ts';
import { jobs } from './jobs.ts';
import { OpenBook } from './open-book.ts';
import { loadJob } from './preview-store.ts';
import { deletingBook, savedSettings, startingVolume } from './volumes.ts';

const controls = { signal: new AbortController().signal, report: () => {} };
let lastJob = 0;

function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** Opens a book as the Print view does, and gives what it prints. */
async function look(book: OpenBook) {
  const job = { ...valueOf(await loadJob(book.library, book.record)), id: ++lastJob };
  const { settled, report, misfits = [] } = valueOf(await jobs.preview({ job, page: 1 }, controls));
  book.remember(settled);
  const entries = valueOf(await jobs.puzzles(job, controls));
  const found = report.findings.map(({ code }) => code);
  return {
    codes: entries.map(({ puzzle }) => writeCode(puzzle)),
    names: entries.map(({ name }) => name),
    misfits,
    found,
  };
}

async function openLibrary(database: ReturnType<typeof memoryDatabase>) {
  const library = new LibraryStore(database);
  await library.refresh();
  return library;
}

function isbnOf(serial: number) {
  const digits = `978${String(serial).padStart(9, '0')}`;
  const sum = [...digits].reduce((total, digit, index) => total + Number(digit) * (index % 2 ? 3 : 1), 0);
  return `${digits}${(10 - (sum % 10)) % 10}`;
}

const ACTIONS = [
  ...(['restyle', 'resize', 'reload', 'restore', 'file'] as const),
  ...(['next', 'next', 'reseed', 'refit', 'shorten', 'delete'] as const),
];

test('a book’s puzzles change only when asked, and no two volumes share a puzzle, a number or an ISBN', async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(999)), { minLength: 12, maxLength: 12 });
  const property = fc.asyncProperty(fc.nat(), steps, async (seed, actions) => {
    let database = memoryDatabase();
    let library = await openLibrary(database);
    const recipe = [
      { level: 'normal', count: 2, style: 'print' },
      { level: 'easy', count: 3, size: '5x5' },
    ] as const;
    const first = newBook({ kind: 'recipe' }, { title: 'Harbour', seed, recipe, omit: ['rules', 'example'] });
    library.history.perform('starting', [adding(first)]);
    const open = (id: string) => new OpenBook(library, library.book(id)!);
    open(first.id).change({ copyright: { isbn: isbnOf(0) } });
    const printed = new Map([[first.id, await look(open(first.id))]]);

    for (const [action, dice] of actions) {
      const { id } = library.books[dice % library.books.length];
      const before = printed.get(id)!;
      const book = open(id);
      /** A change that was asked for. Undo must bring the puzzles back, and Redo the new ones. */
      const asking = async (change: () => void) => {
        change();
        const after = await look(book);
        library.history.undo();
        expect((await look(book)).codes).toEqual(before.codes);
        library.history.redo();
        printed.set(id, after);
        return after.codes;
      };
      if (action === 'restyle') book.change({ design: DESIGNS[dice % DESIGNS.length], hints: dice % 2 === 0 });
      if (action === 'resize')
        book.change({ trim: dice % 3 ? '5x8' : 'a4', perPage: dice % 2 ? 4 : 1, largePrint: dice % 5 === 0 });
      if (action === 'file')
        book.replaceSettings({
          ...valueOf(readSettings(writeSettings(savedSettings(library, book.record)))),
          design: 'modern',
        });
      if (action === 'reload' || action === 'restore') {
        while (library.status !== 'saved') await Promise.resolve();
        const backup = await backUp(library);
        library = await openLibrary((database = action === 'restore' ? memoryDatabase() : database));
        if (action === 'restore') await restore(library, backup);
      }
      if (action === 'reseed')
        expect(await asking(() => book.change({ seed: `${book.settings.seed}+` }))).not.toEqual(before.codes);
      if (action === 'refit') {
        const { misfits } = await look(book);
        const codes = misfits.length > 0 ? await asking(() => book.refit(misfits)) : before.codes;
        expect(codes.filter((code) => !before.codes.includes(code))).toHaveLength(misfits.length);
      }
      if (action === 'shorten' && book.settings.recipe![0].count > 1) {
        const codes = await asking(() => book.change({ recipe: [{ ...recipe[0], count: 1 }, recipe[1]] }));
        expect(before.codes).toEqual(expect.arrayContaining(codes));
      }
      // Only a later volume can remember a deleted one.
      if (action === 'delete' && id !== library.books[0].id)
        library.history.perform('deleting', deletingBook(library, book.record));
      if (action === 'next' && printed.size < 4) {
        const changes = startingVolume(library, book.record);
        library.history.perform('starting', changes);
        const next = open(changes[0].id);
        expect(next.settings.copyright?.isbn).toBeUndefined();
        // With the first volume's seed, only what a volume remembers keeps it from making the same puzzles.
        next.change({ copyright: { isbn: isbnOf(printed.size) }, seed });
        printed.set(next.record.id, await look(next));
      }

      for (const each of library.books) {
        const { codes, names, found } = await look(open(each.id));
        expect({ codes, names }).toEqual({ codes: printed.get(each.id)!.codes, names: printed.get(each.id)!.names });
        expect(found.filter((code) => ['repeat', 'numbers', 'isbn-reused'].includes(code))).toEqual([]);
      }
      const all = [...printed.values()];
      const keys = all.flatMap(({ codes }) => codes.map((code) => canonicalKey(valueOf(readCode(code)))));
      expect([new Set(keys).size, new Set(all.flatMap(({ names }) => names)).size]).toEqual([keys.length, keys.length]);
    }
  });
  await fc.assert(property, { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns! / 25), endOnFailure: true });
});
