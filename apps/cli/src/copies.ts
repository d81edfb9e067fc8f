// Copies that are kept beside a file before it is written over.
import { existsSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { statOf } from './destination.ts';

/**
 * Where to keep this content of a file. `index.html` is kept as `index.original.html`, or as `index.original-2.html` if
 * that holds something else. So no copy is ever replaced, and a job that is repeated does not pile them up.
 */
export function copyPathOf(path: string, content: Uint8Array): string {
  const { dir, name, ext } = parse(path);
  for (let count = 1; ; count++) {
    const copy = join(dir, `${name}.original${count > 1 ? `-${count}` : ''}${ext}`);
    if (!existsSync(copy) || (statOf(copy)!.isFile() && readFileSync(copy).equals(content))) return copy;
  }
}
