import { constants } from 'node:fs';
import { access, mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { statOf } from './destination.ts';
import { causeOf, CommandError, NOT_DONE, report } from './failure.ts';
import { write } from './terminal/stdout.ts';
import { safeLines } from './terminal/text.ts';

/**
 * When the reader of a pipe has had enough, as `head` does, the command goes on in silence, so that its files are
 * written and its exit code is true. It ends at once only if `isOnlyPrinting` says that nothing else is left to do.
 */
export function outlastClosedPipe(isOnlyPrinting: () => boolean): void {
  process.stdout.once('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') report(cannotWrite('standard output', error).problem, NOT_DONE, 'standard output');
    if (isOnlyPrinting()) process.exit();
  });
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
}

/** Prints a line. Pass users' text through `safe` first. */
export function print(line = ''): Promise<void> {
  return write(`${line}\n`);
}

/** `JSON.stringify` leaves some control characters as they are. Escaping them does not change the value. */
export function printJson(value: unknown): Promise<void> {
  return print(safeLines(JSON.stringify(value)));
}

export function cannotWrite(path: string, error: unknown): CommandError {
  return new CommandError({ code: 'cannot-write', message: `Cannot write it: ${causeOf(error)}.` }, NOT_DONE, path);
}

/** Ends the command now if the file could not be written later, after the long work. */
export async function checkWritable(path: string): Promise<void> {
  if (path === '-') return;
  try {
    const existing = statOf(path);
    if (existing?.isDirectory()) throw new Error('it is a folder');
    await access(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** Writes a file whole or not at all: an earlier one stays until the new one is complete. `-` is standard output. */
export async function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  if (path === '-') return write(data);
  await checkWritable(path);
  try {
    const existing = statOf(path);
    // A pipe or a device such as /dev/null must be written to, never replaced.
    if (existing && !existing.isFile()) return await writeFile(path, data);
    const { default: writeFileAtomic } = await import('write-file-atomic');
    await writeFileAtomic(
      path,
      typeof data === 'string' ? data : Buffer.from(data.buffer, data.byteOffset, data.length),
    );
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

export async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch((error: unknown) => {
    throw cannotWrite(path, error);
  });
}
