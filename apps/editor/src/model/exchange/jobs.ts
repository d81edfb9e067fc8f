import { type FileContents, readPuzzleFile, readPuzzles } from '@hashi-kit/engine/formats';
import { readEditorLink, refuseBytes } from '@hashi-kit/engine/internal/formats';
import { bridgesOf, buildGraph, fail, ok, type Task } from '@hashi-kit/engine/internal/rules';
import { solving } from '@hashi-kit/engine/internal/solve';
import type { Bridge, Puzzle, Result } from '@hashi-kit/engine/rules';
import { unzipSync } from 'fflate';
import { ASSET_FOLDER, BOOK_FOLDER, type BookFile, readBookFile } from './book-file.ts';

/** What came of reading one text or file. */
export interface FileReading {
  readonly fileName?: string;
  /** The path of its backup or other zip, which tells it from a file of the same name in another. */
  readonly zip?: string;
  readonly reading: Result<FileContents>;
}

/** A book of a backup, with the bytes of its assets by id. */
export interface BookReading extends BookFile {
  readonly zip: string;
  readonly assets: ReadonlyMap<string, Uint8Array>;
}

/** A backup holds fonts and pictures, so it may be far larger than a file of puzzles. */
const LARGEST_BACKUP = 1e9;

export const jobs = {
  readText(text: string): Promise<FileReading[]> {
    const linked = readEditorLink(text);
    const reading: Result<FileContents> = linked?.ok
      ? ok({ format: 'code', entries: [linked.value], problems: [], notes: [] })
      : (linked ?? readPuzzles(text));
    return Promise.resolve([{ reading }]);
  },

  async readFiles({
    files,
    encoding,
  }: {
    files: readonly File[];
    encoding?: string;
  }): Promise<(FileReading | BookReading)[]> {
    const readings: (FileReading | BookReading)[][] = [];
    for (const file of files) readings.push(await readFile(file, encoding));
    return readings.flat();
  },

  /** A solution, if there is one. */
  *solve(puzzle: Puzzle): Task<Bridge[] | undefined> {
    const graph = buildGraph(puzzle);
    const { solutions } = yield* solving(graph, {});
    return solutions.length > 0 ? bridgesOf(graph, solutions[0]) : undefined;
  },
};

async function readFile(file: File, encoding?: string): Promise<(FileReading | BookReading)[]> {
  const fileName = file.name;
  const isZip = /\.zip$/i.test(fileName);
  const refusal = isZip ? refuseBackup(file.size) : refuseBytes(file.size);
  if (refusal) return [{ fileName, reading: refusal }];
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return isZip ? readZip(fileName, bytes) : [{ fileName, reading: await readPuzzleFile(bytes, { encoding }) }];
  } catch {
    return [{ fileName, reading: fail('unreadable-file', 'It could not be opened. It may be a folder, or damaged.') }];
  }
}

function refuseBackup(size: number): Result<never> | undefined {
  return size > LARGEST_BACKUP ? fail('too-large', 'It is over the limit of 1 GB for a backup.') : undefined;
}

/** A backup of the library. Its JSON files together must be within the limit for one file. */
function readZip(zip: string, bytes: Uint8Array): (FileReading | BookReading)[] {
  const isJson = (name: string): boolean => /(^|\/)[^./][^/]*\.json$/i.test(name);
  // A backup that was unpacked and packed again has a folder round it.
  const isIn = (folder: string, name: string): boolean => `/${name.replace(/[^/]*$/, '')}`.endsWith(`/${folder}`);
  const baseOf = (name: string): string => name.replace(/^.*\//, '');
  let [jsonSize, assetSize] = [0, 0];
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) =>
      isJson(name)
        ? !refuseBytes((jsonSize += originalSize))
        : isIn(ASSET_FOLDER, name) && !refuseBackup((assetSize += originalSize)),
  });
  const names = Object.keys(files).filter(isJson).sort();
  const refusal =
    refuseBytes(jsonSize) ??
    refuseBackup(assetSize) ??
    (names.length === 0 && fail('empty-zip', 'It holds no collection file.'));
  if (refusal) return [{ fileName: zip, reading: refusal }];

  const assets = new Map(
    Object.entries(files).flatMap(([name, content]) => (isJson(name) ? [] : [[baseOf(name), content] as const])),
  );
  return names.map((fileName) => {
    const book = isIn(BOOK_FOLDER, fileName) ? readBookFile(files[fileName]) : undefined;
    if (book?.ok) return { ...book.value, zip, assets };
    // Any zip may keep its collections in a folder of that name.
    const reading = readPuzzles(files[fileName]);
    return { fileName, zip, reading: book && !reading.ok ? book : reading };
  });
}
