// Puzzles from a random seed cannot be made again, so every file of puzzles is written through here.
import { copyFile, readFile } from 'node:fs/promises';
import { plannedOf } from '@hashi-kit/engine/internal/formats';
import { writeCode } from '@hashi-kit/engine/internal/own-formats';
import { counted } from '@hashi-kit/engine/internal/message';
import { copyPathOf } from './copies.ts';
import { statOf } from './destination.ts';
import { BAD_INPUT, CommandError, note } from './failure.ts';
import { cannotWrite, writeWhole } from './output.ts';
import { readOptions } from './read-options.ts';

/**
 * Writes a file of puzzles. If it takes the place of one that has something it lacks, that one is kept beside it, unless
 * `force` is set. After unreadable input the new file is only a part of what was meant, so the old one stays in place.
 */
export async function writePuzzleFile(path: string, content: string | Uint8Array, force = false): Promise<void> {
  const earlier = !force && statOf(path)?.isFile() ? await readEarlier(path) : undefined;
  const loss = earlier && (await lossOf(earlier, content));
  if (loss && process.exitCode === BAD_INPUT) {
    const message = `It was left as it is, because some input could not be read, and ${loss}. --force replaces it.`;
    throw new CommandError({ code: 'cannot-write', message }, BAD_INPUT, path);
  }
  if (loss) await keepCopy(path, loss);
  await writeWhole(path, content);
}

/** Copies a file beside itself, and says why. */
export async function keepCopy(path: string, reason: string): Promise<void> {
  const copy = copyPathOf(path, await readEarlier(path));
  await copyFile(path, copy).catch((error: unknown) => {
    throw cannotWrite(copy, error);
  });
  note(`The earlier file has been kept as ${copy}, because ${reason}.`, path);
}

function readEarlier(path: string): Promise<Buffer> {
  return readFile(path).catch((error: unknown) => {
    throw cannotWrite(path, error);
  });
}

/** What writing over a file would lose, if anything. */
async function lossOf(earlier: Buffer, content: string | Uint8Array): Promise<string | undefined> {
  if (earlier.length === 0 || earlier.equals(Buffer.from(content))) return undefined;
  // The readers are large, and most runs write a new file.
  const { readPuzzleFile } = await import('@hashi-kit/engine/formats');
  const [before, after] = [await readPuzzleFile(earlier, readOptions), await readPuzzleFile(content)];
  // A year of puzzles with one slip of the hand in it is still a year of puzzles.
  if (!before.ok || before.value.problems.length > 0) return 'it holds something that could not be read as puzzles';
  const kept = after.ok ? after.value : { entries: [] };
  const codes = new Set(kept.entries.map(({ puzzle }) => writeCode(puzzle)));
  const lost = before.value.entries.filter(({ puzzle }) => !codes.has(writeCode(puzzle))).length;
  if (lost > 0) return `it holds ${counted(lost, 'puzzle')} that the new one lacks`;
  const keptDays = kept.entries.filter(({ date }) => date).length + (after.ok ? plannedOf(after.value).length : 0);
  const days = before.value.entries.filter(({ date }) => date).length + plannedOf(before.value).length;
  return days > keptDays ? 'it holds dates that the new one lacks' : undefined;
}
