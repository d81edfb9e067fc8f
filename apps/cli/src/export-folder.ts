// Writing an export over an earlier one: none of our old files stays public, and nothing that the user wrote is lost.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Embed, FILE_NAMES, holdsExport, isExportedFile, WAYS } from '@hashi-kit/embed';
import { parseJson } from '@hashi-kit/engine/internal/formats';
import { refuseToReplace, statOf } from './destination.ts';
import { CommandError, NOT_DONE, note } from './failure.ts';
import { writeFolder } from './write-folder.ts';

/** Holds a checksum of each file as it was written, by which the next export can tell what has been edited. */
const RECORD = '.hashi-export.json';

interface ExportRecord {
  readonly files?: Readonly<Record<string, string>>;
  /** The date of its last puzzle, if that was still to come. */
  readonly until?: string;
}

/** The files that hold every puzzle of an export. */
const WITH_PUZZLES = [FILE_NAMES.collection, ...WAYS.flatMap(({ needsFiles, file }) => (needsFiles ? [] : file))];

export function hasExport(folder: string): boolean {
  return holdsExport((name) => readIfThere(folder, name)?.toString());
}

export function writeExport(
  folder: string,
  embed: Embed,
  files: ReadonlyMap<string, string | Uint8Array>,
  inputs: readonly string[],
  force = false,
): void {
  const read = (name: string): string | undefined => readIfThere(folder, name)?.toString();
  const json = parseJson(read(RECORD) ?? '');
  const earlier = ((json.ok && json.value) || {}) as ExportRecord;
  // An export that was unpacked from the editor's zip, or made by the first release, has no record.
  const wasOurs = (name: string): boolean => Boolean(earlier.files?.[name]) || isExportedFile(name, read);
  const isUntouched = (name: string): boolean =>
    earlier.files?.[name]
      ? earlier.files[name] === checksumOf(readIfThere(folder, name) ?? '')
      : isExportedFile(name, read) && (name !== FILE_NAMES.page || isBarePage(read(name)!));

  const stale = optionalFiles(folder).filter((name) => !files.has(name) && wasOurs(name));
  for (const name of [...files.keys(), ...stale]) refuseToReplace(inputs, join(folder, name));
  const until = embed.revealsFuture ? embed.entries.at(-1)!.date : undefined;
  if (!force && (earlier.until ?? '') > (until ?? embed.today)) {
    const edited = WITH_PUZZLES.find((name) => read(name) && wasOurs(name) && !isUntouched(name));
    const message =
      'It has been edited, and a copy beside it would keep future puzzles public. Move it elsewhere, or give --force.';
    if (edited) throw new CommandError({ code: 'cannot-write', message }, NOT_DONE, join(folder, edited));
  }

  const checksums = Object.fromEntries([...files].map(([name, content]) => [name, checksumOf(content)]));
  const record = `${JSON.stringify({ files: checksums, until }, null, 2)}\n`;
  const changes = new Map([...files, ...stale.map((name) => [name, undefined] as const), [RECORD, record]]);
  const ours = new Set([...changes.keys()].filter(wasOurs));
  const copies = writeFolder(folder, changes, (name) => !force && name !== RECORD && !isUntouched(name));
  for (const [name, copy] of copies) {
    const reason = ours.has(name) ? 'had been edited' : 'was not from an earlier export';
    note(`This file ${reason}, so it has been kept as ${basename(copy)}.`, join(folder, name));
  }
  for (const name of stale) note('This file of an earlier export has been removed.', join(folder, name));
}

/** The files in a folder that only some exports have. */
function optionalFiles(folder: string): string[] {
  const locales = join(folder, 'locales');
  const languages = statOf(locales)?.isDirectory() ? readdirSync(locales).map((name) => `locales/${name}`) : [];
  return [FILE_NAMES.collection, FILE_NAMES.theme, ...languages].filter((name) => statOf(join(folder, name))?.isFile());
}

/** Whether every line of a page is of a kind that an export writes. */
function isBarePage(page: string): boolean {
  const ours = [
    /^(<!doctype html>|<html lang="[^"]*">|<\/?(head|body|html)>|<title>[^<]*<\/title>|)$/,
    /^<meta (charset|name="(viewport|color-scheme|description)"|property="og:)[^<]*$/,
    /^<(link|script) [^<]*"(hashi-|locales\/)[^<]*(<\/script>)?$/,
    /^<main><h1>[^<]*<\/h1><hashi-board .*<\/hashi-board><\/main>$/,
  ];
  return page.split('\n').every((line) => ours.some((pattern) => pattern.test(line)));
}

function readIfThere(folder: string, name: string): Buffer | undefined {
  const path = join(folder, name);
  return statOf(path)?.isFile() ? readFileSync(path) : undefined;
}

function checksumOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}
