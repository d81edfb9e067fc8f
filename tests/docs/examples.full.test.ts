import { rmSync } from 'node:fs';
import { readCollection, readPuzzles, type Result } from '@hashi-kit/engine';
import { readSettings } from '@hashi-kit/print/internal/settings';
import { beforeAll, describe, expect, test } from 'vitest';
import { useBrowser } from './browser.ts';
import { type Block, blocksOf, PAGES } from './pages.ts';
import { expectOutput, readersFolder, runCommands, runProgram } from './terminal.ts';

const tryInBrowser = useBrowser();

function expectRead(result: Result<object>) {
  expect(result).toMatchObject({ ok: true });
  expect(result).not.toHaveProperty('value.problems.0');
}

/** By a JSON block's `format`. */
const READERS: Record<string, (text: string) => Result<object>> = {
  'hashi/1': readCollection,
  'hashi-book/1': readSettings,
};

function readJson({ text }: Block) {
  const { format } = JSON.parse(text);
  expect(Object.keys(READERS), 'The docs test has no reader for this JSON').toContain(format);
  expectRead(READERS[format](text));
}

const runScript = (block: Block, folder: string) =>
  /@hashi-kit\/board|\bdocument\./.test(block.text) ? tryInBrowser(block) : runProgram(block, folder);

/** How each kind of block is tried. One that prints gives its output. */
const TRIALS: Record<string, (block: Block, folder: string) => unknown> = {
  sh: runCommands,
  js: runScript,
  ts: runScript,
  jsx: tryInBrowser,
  tsx: tryInBrowser,
  vue: tryInBrowser,
  html: tryInBrowser,
  css: tryInBrowser,
  json: readJson,
  'text puzzles': ({ text }) => expectRead(readPuzzles(text)),
};

describe.each(PAGES)('%s', (page) => {
  // A block marked `text figure` is a drawing, with nothing to run. PHP is run by tests/wordpress.
  const blocks = blocksOf(page).filter(({ kind }) => kind !== 'text figure' && kind !== 'php');
  // A page's blocks run in order in one folder, so that one can use a file that an earlier one wrote.
  let folder: string;
  beforeAll(() => {
    folder = readersFolder();
    return () => rmSync(folder, { recursive: true });
  });

  test('every block is of a kind that can be tried', () => {
    const unknown = blocks.filter(({ kind }) => !(kind in TRIALS));
    expect(unknown, 'Put output directly under its command, or mark text as `text puzzles` or `text figure`').toEqual(
      [],
    );
  });

  test.each(blocks.filter(({ kind }) => kind in TRIALS))('the $kind block at line $line works', async (block) => {
    const printed = await TRIALS[block.kind](block, folder);
    if (block.output !== undefined) expectOutput(String(printed), block.output);
  });
});
