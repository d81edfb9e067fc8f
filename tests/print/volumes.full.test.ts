// A saved book and its volumes on the command line: seeded runs, and the ways that older files are used.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCode, writeCollection } from '@hashi-kit/engine';
import { canonicalKey } from '@hashi-kit/engine/internal/compose';
import { DESIGNS } from '@hashi-kit/print/internal/settings';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashi } from '../support/cli.ts';
import { entriesOf, valueOf } from './printing.ts';
import { publisher } from './publisher.ts';

const BARE = '--omit rules,example';
const ISBNS = ['978-0-306-40615-7', '978-1-4028-9462-6', '978-3-16-148410-0', '978-0-14-044913-6'];
const ACTIONS = ['restyle', 'resize', 'with puzzles', 'next', 'next', 'refit'] as const;

test('a book’s puzzles change only when asked, and no two volumes share a puzzle, a number or an ISBN', async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(999)), { minLength: 7, maxLength: 7 });
  const property = fc.property(fc.nat(), steps, (seed, actions) => {
    const { book } = publisher();
    const start = `--recipe normal:2,easy:3:5x5 --style print --seed ${seed} ${BARE} --isbn ${ISBNS[0]}`;
    const volumes = [book(`${start} --save-settings 1.json`)];
    for (const [action, dice] of actions) {
      const isNext = action === 'next' && volumes.length < ISBNS.length;
      // A file knows only the volumes before it, so the last is the one whose puzzles may be changed.
      const at = isNext || action === 'refit' ? volumes.length - 1 : dice % volumes.length;
      const again = (flags: string, volume = at + 1) =>
        book(`${flags} --settings ${at + 1}.json --save-settings ${volume}.json`);
      // With the first volume's seed, only what a volume remembers keeps it from making the same puzzles.
      if (isNext)
        volumes.push(again(`--volume ${at + 2}${dice % 3 ? ` --seed ${seed}` : ''} --isbn ${ISBNS[at + 1]}`, at + 2));
      else if (action === 'refit') volumes[at] = again('--refit');
      else {
        const look = {
          restyle: `--design ${DESIGNS[dice % DESIGNS.length]} --hints`,
          resize: dice % 2 ? '--trim 5x8 --per-page 4' : '--trim a4 --per-page 1 --large-print',
          'with puzzles': volumes[at].file,
          next: '--no-dots',
        };
        expect(again(look[action]).puzzles).toEqual(volumes[at].puzzles);
      }
      const keys = volumes.flatMap(({ codes }) => codes.map((code) => canonicalKey(valueOf(readCode(code)))));
      const names = volumes.flatMap((volume) => volume.names);
      expect([new Set(keys).size, new Set(names).size]).toEqual([5 * volumes.length, 5 * volumes.length]);
    }
  });
  await fc.assert(property, { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns! / 100), endOnFailure: true });
});

test('with no seed each book is another, and the reported seed makes it again', () => {
  const { book } = publisher();
  const [one, other] = [1, 2].map(() => book(`--recipe normal:2 ${BARE}`));
  expect(one.codes).not.toEqual(other.codes);
  expect(book(`--recipe normal:2 ${BARE} --seed ${one.seed}`).codes).toEqual(one.codes);
});

test('--exclude is remembered, and the puzzles outlast another ladder and a longer recipe', () => {
  const { book } = publisher();
  const first = book(`--recipe normal:2 ${BARE} --seed a`);
  const second = book(`--recipe normal:2 ${BARE} --seed a --exclude ${first.file} --save-settings 2.json`);
  const longer = book('--settings 2.json --recipe normal:4').codes;
  expect(longer).toEqual(expect.arrayContaining(second.codes));
  expect(longer.filter((code) => first.codes.includes(code))).toEqual([]);
  expect(book('--settings 2.json --ladder classic').codes.sort()).toEqual(second.codes.sort());
});

test('settings that hold no puzzles keep theirs on another page, know their saved puzzles, and start a volume', () => {
  const settings = {
    recipe: [{ level: 'normal', count: 2, style: 'print' }],
    seed: 'a',
    copyright: { isbn: ISBNS[0] },
  };
  const earlier = entriesOf(2, ['normal']).map((entry, index) => ({ ...entry, name: `No. ${index + 1}` }));
  const { book } = publisher({
    'old.json': JSON.stringify(settings),
    'kept.json': writeCollection({ entries: earlier }),
  });
  const first = book('--settings old.json');
  expect(book('--settings old.json --trim 5x8 --large-print').puzzles).toEqual(first.puzzles);
  expect(book('kept.json --settings old.json').names.sort()).toEqual(['No. 1', 'No. 2']);
  const second = book('--settings old.json --volume 2 --seed a --save-settings 2.json');
  expect([second.names, second.saved.copyright]).toEqual([['No. 3', 'No. 4'], {}]);
  expect(second.codes.filter((code) => first.codes.includes(code))).toEqual([]);
  expect(book('--settings 2.json --volume 4')).toMatchObject({
    status: 2,
    message: expect.stringContaining('settings of volume 3'),
  });
});

test('a book from files is set again without them, and its next volume needs puzzles of its own', () => {
  const { book } = publisher({ 'mine.json': writeCollection({ title: 'Mine', entries: entriesOf(3, ['easy']) }) });
  const first = book(`mine.json ${BARE} --save-settings 1.json`);
  expect(book('--settings 1.json').puzzles).toEqual(first.puzzles);
  expect(book('--settings 1.json --volume 2')).toMatchObject({
    status: 2,
    message: expect.stringContaining('puzzles of its own'),
  });
  expect(book('mine.json --settings 1.json --volume 2').found).toEqual(['repeat fault']);
  expect(book('--settings 1.json --volume 2 --recipe easy:1 --save-settings 2.json')).toMatchObject({
    names: ['No. 4'],
    saved: { title: 'Mine' },
  });
});

test('a spine that was given for fewer pages fails the cover, until it is given again', () => {
  const { book } = publisher();
  book(`--recipe easy:4:5x5 ${BARE} --per-page 1 --spine 0.03 --save-settings 1.json`);
  const longer = '--settings 1.json --recipe easy:30:5x5 --cover cover.pdf';
  expect(book(longer).found).toContain('spine fault');
  expect(book(`${longer} --spine 0.09`).status).toBe(0);
});

test('saving over a book or its puzzles keeps the earlier file beside it, but only if puzzles would be lost', () => {
  const { cwd } = publisher();
  const save = (flags: string) =>
    hashi(`book ${flags} ${BARE} --dry-run --save-settings b.json --save-puzzles p.json`.split(' '), { cwd });
  save('--recipe easy:2');
  expect(save('--settings b.json').stderr).toBe('');
  const first = ['b.json', 'p.json'].map((name) => readFileSync(join(cwd, name), 'utf8'));
  expect(save('--settings b.json --volume 2').stderr).toMatch(/kept as b\.original\.json[^]*kept as p\.original\.json/);
  expect(['b', 'p'].map((name) => readFileSync(join(cwd, `${name}.original.json`), 'utf8'))).toEqual(first);
});
