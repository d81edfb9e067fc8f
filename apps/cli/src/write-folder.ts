import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { copyPathOf } from './copies.ts';
import { causeOf, CommandError, NOT_DONE } from './failure.ts';

/**
 * Writes all the files into a folder, or leaves it as it was. A file with no content is removed. One that would be
 * lost is first copied beside itself if `shouldKeep` says so. Returns the paths of those copies, by their files' names.
 *
 * Everything that is likely to fail happens in a scratch folder. The files are then renamed into place, so a web server
 * never sends half of one.
 */
export function writeFolder(
  folder: string,
  files: ReadonlyMap<string, string | Uint8Array | undefined>,
  shouldKeep: (name: string) => boolean,
): Map<string, string> {
  const undoSteps: (() => void)[] = [];
  const makeFolder = (path: string): void => {
    const created = mkdirSync(path, { recursive: true });
    if (created) undoSteps.push(() => rmSync(created, { recursive: true }));
  };
  const copies = new Map<string, string>();
  let scratch: string | undefined;
  let path = folder;
  try {
    makeFolder(folder);
    scratch = mkdtempSync(join(folder, '.hashi-'));
    const moves: { from?: string; to: string; earlier?: string }[] = [];
    for (const [name, content] of files) {
      path = join(folder, name);
      const from = join(scratch, String(moves.length));
      makeFolder(dirname(path));
      writeFileSync(from, content ?? '');
      const earlier = existsSync(path) ? `${from}.earlier` : undefined;
      if (earlier) {
        copyFileSync(path, earlier);
        chmodSync(from, statSync(path).mode);
        const old = readFileSync(earlier);
        if (!old.equals(Buffer.from(content ?? '')) && shouldKeep(name)) {
          const copy = copyPathOf(path, old);
          copyFileSync(path, `${from}.copy`);
          if (!existsSync(copy)) moves.push({ from: `${from}.copy`, to: copy });
          copies.set(name, copy);
        }
      }
      moves.push({ from: content === undefined ? undefined : from, to: path, earlier });
    }
    for (const { from, to, earlier } of moves) {
      path = to;
      if (from) renameSync(from, to);
      else rmSync(to);
      undoSteps.push(() => (earlier ? renameSync(earlier, to) : rmSync(to)));
    }
    return copies;
  } catch (error) {
    for (const undo of undoSteps.reverse()) undo();
    const message = `Cannot write it: ${causeOf(error)}. Nothing was changed.`;
    throw new CommandError({ code: 'cannot-write', message }, NOT_DONE, path);
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  }
}
