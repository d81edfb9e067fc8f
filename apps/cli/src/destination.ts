// What a command refuses to write to, lest it lose or mislabel something.
import { existsSync, fstatSync, type Stats, statSync } from 'node:fs';
import { extname } from 'node:path';
import { CommandError, NOT_DONE, usageError } from './failure.ts';

export function statOf(path: string): Stats | undefined {
  return path !== '-' && existsSync(path) ? statSync(path) : undefined;
}

/** Whether the output is one of the input files, under any name, or the file that standard input comes from. */
export function isAmong(inputs: readonly string[], output: string): boolean {
  if (!statOf(output)?.isFile()) return false;
  // A file's number on Windows has 64 bits, and as a plain number it could equal its neighbour's.
  const identityOf = (path: string): string | undefined => {
    if (path !== '-' && !existsSync(path)) return undefined;
    const { dev, ino } = path === '-' ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  };
  return inputs.map(identityOf).includes(identityOf(output));
}

/** For an output that does not hold what its inputs did, such as a PDF. */
export function refuseToReplace(inputs: readonly string[], output: string): void {
  if (isAmong(inputs, output)) throw usageError(`It would write over its own input, ${output}. Choose another place.`);
}

/** Extensions by which other programs open a file, and the formats that may go under them. */
const EXTENSIONS: Readonly<Record<string, RegExp>> = {
  '.pdf': /^pdf$/,
  '.png': /^png$/,
  '.svg': /^svg$/,
  '.json': /^jsonl?$/,
  '.jsonl': /^jsonl$/,
  '.csv': /^(csv|grid|code|tatham|puzzlink)$/,
  '.xlsx': /^xlsx$/,
};

export function refuseMisnamed(output: string, format: string): void {
  const extension = extname(output).toLowerCase();
  if (EXTENSIONS[extension]?.test(format) !== false) return;
  throw usageError(`${output} would hold the ${format} format, which does not go with the name ${extension}.`);
}

/** After any failure, ends the command rather than write over one of its own inputs. */
export function spareInput(inputs: readonly string[], output: string): void {
  if (!process.exitCode || !isAmong(inputs, output)) return;
  const message = 'It was left as it is, because writing over it would lose the puzzles named above.';
  throw new CommandError({ code: 'cannot-write', message }, NOT_DONE, output);
}
