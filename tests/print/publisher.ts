import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCollection, writeCode } from '@hashi-kit/engine';
import type { Finding, PrintSettings } from '@hashi-kit/print';
import { hashi, scratchFolder } from '../support/cli.ts';
import { valueOf } from './printing.ts';

/** A folder in which `book` runs `hashi book`, and reads back the puzzles of each run in their printed order. */
export function publisher(files: Record<string, string> = {}) {
  const cwd = scratchFolder(files);
  const read = (name?: string) => (name && existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), 'utf8') : '');
  let runs = 0;
  const book = (args: string) => {
    const file = `puzzles-${++runs}.json`;
    const { status, stdout, stderr } = hashi(
      ['book', ...args.split(' '), '--save-puzzles', file, '-o', 'book.pdf', '--json'],
      { cwd },
    );
    const { findings = [], seed } = JSON.parse(stdout.split('\n')[0] || '{}') as {
      findings?: Finding[];
      seed?: string;
    };
    const entries = read(file) ? valueOf(readCollection(read(file))).entries : [];
    return {
      status,
      message: stdout + stderr,
      file,
      seed,
      found: findings.map(({ code, severity }) => `${code} ${severity}`),
      codes: entries.map(({ puzzle }) => writeCode(puzzle)),
      names: entries.map(({ name }) => name),
      puzzles: entries.map(({ name, puzzle }) => `${name} ${writeCode(puzzle)}`),
      saved: JSON.parse(read(/--save-settings (\S+)/.exec(args)?.[1]) || '{}') as PrintSettings,
    };
  };
  return { cwd, book };
}
