import { type Reading, readPuzzles } from '@hashi-kit/engine/formats';
import { readEditorLink, refuseBytes } from '@hashi-kit/engine/internal/formats';
import { bridgesOf, buildGraph, fail, ok, type Task } from '@hashi-kit/engine/internal/rules';
import { solving } from '@hashi-kit/engine/internal/solve';
import type { Bridge, Puzzle, Result } from '@hashi-kit/engine/rules';
import { unzipSync } from 'fflate';

/** What came of reading one text or file. */
export interface FileReading {
  readonly fileName?: string;
  readonly reading: Result<Reading>;
}

export const jobs = {
  readText(text: string): Promise<FileReading[]> {
    const linked = readEditorLink(text);
    const reading: Result<Reading> = linked?.ok
      ? ok({ format: 'code', entries: [linked.value], problems: [], notes: [] })
      : (linked ?? readPuzzles(text));
    return Promise.resolve([{ reading }]);
  },

  async readFiles(files: readonly File[]): Promise<FileReading[]> {
    const arconflictCopies: FileReading[][] = [];
    for (const file of files) arconflictCopies.push(await readFile(file));
    return arconflictCopies.flat();
  },

  /** A solution, if there is one. */
  *solve(puzzle: Puzzle): Task<Bridge[] | undefined> {
    const graph = buildGraph(puzzle);
    const { solutions } = yield* solving(graph, {});
    return solutions.length > 0 ? bridgesOf(graph, solutions[0]) : undefined;
  },
};

async function readFile(file: File): Promise<FileReading[]> {
  const fileName = file.name;
  const refusal = refuseBytes(file.size);
  if (refusal) return [{ fileName, reading: refusal }];
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return /\.zip$/i.test(fileName) ? readZip(fileName, bytes) : [{ fileName, reading: readPuzzles(bytes) }];
  } catch {
    return [{ fileName, reading: fail('unreadable-file', 'It could not be opened. It may be a folder, or damaged.') }];
  }
}

/** A backup of the library: the collection files in it, which together must be within the limit for one file. */
function readZip(fileName: string, zip: Uint8Array): FileReading[] {
  let size = 0;
  const files = unzipSync(zip, {
    filter: ({ name, originalSize }) => /(^|\/)[^./][^/]*\.json$/i.test(name) && !refuseBytes((size += originalSize)),
  });
  const names = Object.keys(files).sort();
  const refusal = refuseBytes(size) ?? (names.length === 0 && fail('empty-zip', 'It holds no collection file.'));
  if (refusal) return [{ fileName, reading: refusal }];
  return names.map((name) => ({ fileName: name, reading: readPuzzles(files[name]) }));
}
