import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCode, writeCollection, writeRows } from '@hashi-kit/engine';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { hashi, scratchFolder } from '../support/cli.ts';
import { readPdf } from '../support/pdf.ts';
import { serveFolder } from '../support/serve-folder.ts';
import { entriesOf, valueOf } from './printing.ts';
import { hasPdfTools, rendered, scan } from './tools.ts';

const puzzles = entriesOf(9, ['easy', 'normal']);
const fileOf = (...labels: object[]) =>
  writeCollection({ entries: labels.map((label) => ({ ...puzzles.pop()!, ...label })) });

test.runIf(hasPdfTools)('every QR code of a book from several sources opens the puzzle beside it', async () => {
  const cwd = scratchFolder({
    'a.json': fileOf({ name: 'No. 1' }, { name: 'No. 2' }, { name: 'Ä  &  B' }),
    'b.json': fileOf({ name: 'No. 1' }, { name: 'Ä  &  B' }, {}),
    'daily.json': fileOf({ name: 'No. 2', date: '2020-01-01' }, { date: '9999-01-01' }),
  });
  const site = await serveFolder(cwd);
  const browser = await launchChromium();
  onTestFinished(() => browser.close().then(site.close));
  const run = (args: string) => hashi(args.split(' '), { cwd });
  const parts = '--omit title,contents,rules,example,sections,answers --per-page 1 --trim a5 -o book.pdf';
  const book = `book a.json b.json daily.json --recipe easy:2 --qr ${site.origin}/site/?date=x ${parts}`;
  expect(run(book)).toMatchObject({ status: 1, stdout: expect.stringContaining('[unsaved-links]') });
  expect(run(`${book} --save-puzzles site.json --save-settings book.json`).status).toBe(0);
  expect(run('embed site.json -o site').status).toBe(0);
  // The page is on the site by now, so a book that is numbered anew must keep its links.
  expect(run('book --settings book.json --first-number 3 -o book.pdf').status).toBe(0);

  const bytes = readFileSync(join(cwd, 'book.pdf'));
  const pages = (await readPdf(bytes)).pages.filter(({ boards }) => boards.length > 0);
  expect(pages).toHaveLength(10);
  const page = await browser.newPage();
  await page.addInitScript(
    "globalThis.shown = new Promise((tell) => addEventListener('hashi-ready', (event) => tell(event.detail.code)))",
  );
  for (const { number, boards } of pages) {
    await page.goto(scan(rendered(bytes, 200, number).crop(4, 0.3, 5.8, 2), 'QR_CODE'));
    expect(writeRows(valueOf(readCode(await page.evaluate<string>('shown'))))).toEqual(boards[0].rows);
  }
});
