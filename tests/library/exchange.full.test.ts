import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync, zipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { inkIn, islandsInPng } from '../embed/testing/picture.ts';
import { playToWin, SMALL } from '../embed/testing/play.ts';
import { scratchFolder } from '../support/cli.ts';
import { axeViolations, paste, showView, useEditor } from '../support/editor.ts';
import {
  button,
  chooseFromMenu,
  downloaded,
  exportedText,
  giveDates,
  importCollection,
  importFiles,
  nameField,
  names,
} from './testing/library.ts';

const editor = useEditor();
const CODE = '4x3:3b2d2a1a';
const hash = `#puzzle=${CODE}&name=Small`;

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('body', 'dragover', { dataTransfer });
  await page.getByText('Drop to import').waitFor();
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

describe('import', () => {
  it('takes every format by paste', async () => {
    const page = await editor.open({ hash });
    await exportedText(page);
    // Each has another first clue, so that one cannot pass for the one before.
    const texts = [
      '1..2\n....\n2.1.',
      '2\t\t\t2\r\n\t\t\t\r\n2\t\t1\t\r\n',
      '4x3m2:3b2d2a1a',
      'https://puzz.link/p?hashi/4/3/4h2j2g1g',
      'pzprv3/hashikake/3/4/5 . . 2 /. . . . /2 . 1 . /',
      '[[6,0,0,2],[0,0,0,0],[2,0,1,0]]',
      '# 4:3 (xy)\n0,0,7\n3,0,2\n0,2,2\n2,2,1',
      '<Hashi_Puzzle Width="4" Height="3"><Island Number="8" X="0" Y="0"/><Island Number="2" X="3" Y="0"/><Island Number="2" X="0" Y="2"/><Island Number="1" X="2" Y="2"/></Hashi_Puzzle>',
    ];
    for (const [index, text] of texts.entries()) {
      await paste(page, text);
      await expect.poll(() => page.getByLabel('Exported text').inputValue()).toBe(`4x3:${index + 1}b2d2a1a\n`);
    }
  });

  it('takes a dropped file, and one in UTF-16 from the picker', async () => {
    const page = await editor.open();
    await drop(page, 'dropped.txt', '2.2');
    await expect.poll(() => nameField(page).inputValue()).toBe('dropped');
    await importFiles(page, { 'picked.csv': Buffer.from('\ufeff3;;;2\r\n;;;\r\n2;;1;\r\n', 'utf16le') });
    await expect.poll(() => nameField(page).inputValue()).toBe('picked');
    expect(await exportedText(page)).toBe(CODE);
    await showView(page, 'Library');
    await expect.poll(() => names(page)).toEqual(['dropped', 'picked']);
  });

  it('gives the place and cause of a fault, and leaves the draft as it was', async () => {
    const page = await editor.open({ hash });
    await paste(page, '3..2\n..9.\n2.1.');
    expect(await page.getByRole('alert').innerText()).toMatch(/Line 2, column 3: .*9/);
    const selected = (field: HTMLTextAreaElement) => field.value.slice(field.selectionStart, field.selectionEnd);
    expect(await page.getByLabel('A grid, a link or a code').evaluate(selected)).toBe('9');
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press('Escape');

    const refusals = {
      'huge.txt': ['99999x99999:1a1', 'limit of 200×200'],
      'broken.zip': ['PK', 'damaged'],
      'bomb.zip': [zipSync({ 'a.json': new Uint8Array(50_000_001) }, { level: 1 }), 'limit'],
    } as const;
    for (const [name, [content, cause]] of Object.entries(refusals)) {
      await importFiles(page, { [name]: content });
      await expect.poll(() => page.getByRole('alert').innerText()).toMatch(new RegExp(`${name}.*${cause}`));
      await page.keyboard.press('Escape');
    }
    expect([await nameField(page).inputValue(), await exportedText(page)]).toEqual(['Small', CODE]);
  });

  it('takes the good puzzles of a list, and names the bad', async () => {
    const page = await editor.open();
    await importFiles(page, { 'list.txt': '3x1:1a1\n3x1:2zz2\n3x1:2a2\n' });
    expect(await page.getByRole('alert').innerText()).toMatch(
      /Imported 2 puzzles, but 1 could not be read.\s+list.txt, line 2/,
    );
  });

  it('reads a table in the encoding that is chosen, and writes it as one', async () => {
    const page = await editor.open();
    await button(page, 'Import').click();
    await page.getByLabel('Encoding of text files').selectOption('Japanese (Shift JIS)');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose files…').click()]);
    const buffer = Buffer.from('name,code\r\n\x8b\xb4,3x1:1a1\r\nTwo,3x1:2a2\r\n', 'latin1');
    await chooser.setFiles({ name: 'table.csv', mimeType: '', buffer });
    await expect.poll(() => names(page)).toEqual(['橋', 'Two']);
    await chooseFromMenu(page, 'More', 'Embed or export');
    expect(await exportedText(page, 'CSV')).toContain('橋,,,3x1:1a1');
  });

  it('leaves alone what is pasted into a field', async () => {
    const page = await editor.open({ hash });
    await nameField(page).fill('');
    await paste(page, '3x1:2a2');
    expect([await nameField(page).inputValue(), await exportedText(page)]).toEqual(['3x1:2a2', CODE]);
  });
});

describe('export', () => {
  it('writes every format, or says why it cannot', async () => {
    const page = await editor.open({ hash });
    expect(await exportedText(page, 'Grid')).toBe('3..2\n....\n2.1.');
    expect(await exportedText(page, 'puzz.link')).toBe('https://puzz.link/p?hashi/4/3/3h2j2g1g');
    expect(JSON.parse(await exportedText(page, 'JSON')).puzzles).toEqual([
      { name: 'Small', rows: ['3..2', '....', '2.1.'] },
    ]);
    expect(await exportedText(page, 'Tatham')).toBe('4x3m2:3b2d2a1a');
    expect(await axeViolations(page)).toEqual([]);
    await paste(page, '2x1:11');
    expect(await page.getByRole('alert').innerText()).toMatch(/touch/);
  });

  it('gives a link that reopens the puzzle', async () => {
    const page = await editor.open({ hash });
    await nameField(page).fill('Tom & Zoë #1 <b>');
    await exportedText(page);
    await button(page, 'Copy link').click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const other = await editor.open({ hash: new URL(link).hash });
    expect([await nameField(other).inputValue(), await exportedText(other)]).toEqual(['Tom & Zoë #1 <b>', CODE]);
    await other.goto(`${other.url().split('#')[0]}#puzzle=4x3:3b`);
    await other.getByText('The puzzle in this link cannot be read.').waitFor();
  });

  it('draws PNG and SVG, with the solution or without', async () => {
    const page = await editor.open({ hash });
    await showView(page, 'Export');
    await page.getByRole('tab', { name: 'Picture' }).click();
    const save = (type: string) => downloaded(page, () => button(page, `Download ${type}`).click());
    const [bare, bareSvg] = [await save('PNG'), await save('SVG')];
    await page.getByLabel('With the solution').check();
    const [solved, solvedSvg] = [await save('PNG'), await save('SVG')];

    expect([bare.name, solvedSvg.name]).toEqual(['small.png', 'small-solution.svg']);
    expect(islandsInPng(bare.bytes, SMALL)).toMatchObject(SMALL.islands.map(({ row, col }) => ({ row, col })));
    expect([bare, solved].map(({ bytes }) => inkIn(bytes, SMALL)(2, 1, 10))).toEqual([false, true]);
    expect([bareSvg, solvedSvg].map(({ bytes }) => String(bytes).includes('<path stroke="#111"'))).toEqual([
      false,
      true,
    ]);
    expect(await axeViolations(page)).toEqual([]);
  });

  it('previews an embed with its options, and copies code that plays', async () => {
    const page = await editor.open({ hash });
    await showView(page, 'Export');
    await page.getByLabel('Three lives').check();
    await button(page, 'Midnight').click();
    await page
      .frameLocator('iframe')
      .locator('hashi-board[mistakes=lives][theme=dark] [part~=island]')
      .first()
      .waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await button(page, 'Copy code').click();
    const host = await editor.openPlainPage(await page.evaluate(() => navigator.clipboard.readText()));
    await playToWin(host.locator('hashi-board[mistakes=lives]'));
  });

  it('gives all the files of an embed in one zip', async () => {
    const page = await editor.open({ hash });
    await showView(page, 'Export');
    const files = unzipSync((await downloaded(page, () => button(page, 'Download all files').click())).bytes);
    expect(islandsInPng(files['puzzle.png'], SMALL)).toHaveLength(4);
    const folder = scratchFolder();
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    await playToWin(page.locator('hashi-board'));
  });

  it('holds back an embed that is not unique until the warning is accepted', async () => {
    const page = await editor.open({ hash: '#puzzle=3x3:3a3c3a3' });
    await showView(page, 'Export');
    expect(await page.getByRole('alert').innerText()).toContain('more than one solution');
    expect([await page.getByLabel('Embed code').count(), await button(page, 'Download all files').isEnabled()]).toEqual(
      [0, false],
    );
    await button(page, 'Export anyway').click();
    expect(await page.getByLabel('Embed code').inputValue()).toContain('puzzle="3x3:3a3c3a3"');
  });

  it('makes a daily embed of a dated collection', async () => {
    const page = await editor.open();
    await importCollection(page, 'Daily', { One: '3..2/..../2.1.', Two: '2.2' });
    await giveDates(page, '2020-01-01');
    await chooseFromMenu(page, 'More', 'Embed or export');
    await page.frameLocator('iframe').locator('.caption').getByText('Two').waitFor();
    await page.getByLabel('Script and tag').check();
    await page.getByLabel('Address of the folder').fill('https://example.com/daily');
    await page.getByLabel('New puzzle at midnight in').selectOption('Asia/Tokyo');
    await expect
      .poll(() => page.getByLabel('Embed code').inputValue())
      .toContain(
        '<hashi-board src="https://example.com/daily/puzzles.json" orientation="fixed" timezone="Asia/Tokyo">',
      );
  });
});
