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
import { dirname, join, parse } from 'node:path';
import { causeOf, CommandError, NOT_DONE } from './failure.ts';

/**
 * Writes all the files into a folder, or leaves it as it was. A file that would be replaced by other content is first
 * copied beside itself if `shouldKeep` says so. Returns the names of those copies, by the names of their files.
 *
 * Everything that is likely to fail happens in a scratch folder. The files are then renamed into place, so a web server
 * never sends half of one.
 */
export function writeFolder(
  folder: string,
  files: ReadonlyMap<string, string | Uint8Array>,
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
    const moves: { from: string; to: string; earlier?: string }[] = [];
    for (const [name, content] of files) {
      path = join(folder, name);
      const from = join(scratch, String(moves.length));
      makeFolder(dirname(path));
      writeFileSync(from, content);
      const earlier = existsSync(path) ? `${from}.earlier` : undefined;
      if (earlier) {
        copyFileSync(path, earlier);
        chmodSync(from, statSync(path).mode);
        if (!readFileSync(earlier).equals(Buffer.from(content)) && shouldKeep(name)) {
          const copy = freeCopyName(folder, name);
          copyFileSync(path, `${from}.copy`);
          moves.push({ from: `${from}.copy`, to: join(folder, copy) });
          copies.set(name, copy);
        }
      }
      moves.push({ from, to: path, earlier });
    }
    for (const { from, to, earlier } of moves) {
      renameSync(from, (path = to));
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

/** `index.html` is kept as `index.original.html`, or as `index.original-2.html` if that is taken. */
function freeCopyName(folder: string, file: string): string {
  const { dir, name, ext } = parse(file);
  for (let count = 1; ; count++) {
    const copy = join(dir, `${name}.original${count > 1 ? `-${count}` : ''}${ext}`);
    if (!existsSync(join(folder, copy))) return copy;
  }
}
