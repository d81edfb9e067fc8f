import { expect, test } from 'vitest';
import type { AddNote } from '../import/source.ts';
import { openOnDemand } from './on-demand.ts';
import { readPending } from './pending.ts';
import { openPuzzleFile, type ReadOptions } from './read.ts';

const LINES = '{"name":"Café","rows":["1.1"]}\r\n# A comment\r\n{"grid":[[2,0,2]]}\r\n{"rows":\r\n';

async function outcome(open: typeof openPuzzleFile, input: string | Uint8Array, options: ReadOptions) {
  const notes: string[] = [];
  const note: AddNote = (text) => void notes.push(text);
  const source = await open(input, note, options);
  return source.ok ? [source.value.format, source.value.items.map((item) => readPending(item, note)), notes] : source;
}

test.each(
  Object.entries({
    'a code': '3x1:1a1',
    'our own JSON Lines': '{"Name":"One","rows":["1.1"]}\n\n{"rows":["1.9"]}\n{"rows":["1.1"],"rows":["2.2"]}\n',
    'one line of it': '{"rows":["1.1"]}',
    'our own line before a foreign one': '{"rows":["1.1"]}\n{"puzzle":{"rows":["2.2"]}}',
    'a collection': '{"format":"hashi/1","puzzles":[{"rows":["1.1"]},\n{"grid":[[2,0,2]]}]}',
    'two collections': '{"format":"hashi/1","puzzles":[]}\n{"format":"hashi/1","puzzles":[]}',
    'a foreign list with rows': '{"rows":["a"],"puzzles":["3x1:1a1"]}',
    'a foreign format': '{"format":"matrix","grid":[[2,0,2]]}',
    'JSON Lines': Buffer.from(LINES),
    'JSON Lines with a mark': Buffer.from(`\uFEFF${LINES}`),
    'JSON Lines in UTF-16': Buffer.from(LINES, 'utf16le'),
    'JSON Lines in Windows-1252': Buffer.from(LINES, 'latin1'),
    'a replacement character': Buffer.from('Caf\uFFFD\n1.1'),
    'a table': Buffer.from('name,code\nOne,3x1:1a1\n'),
    'a PDF': Buffer.from('%PDF-1.4\n1.1'),
    'a damaged workbook': Buffer.from('PK\x03\x04'),
    'an empty file': Buffer.from(''),
  }),
)('%s is read as it is with every reader loaded', async (_, input) => {
  for (const options of [{}, { encoding: 'macintosh' }, { otherReading: true }]) {
    expect(await outcome(openOnDemand, input, options)).toEqual(await outcome(openPuzzleFile, input, options));
  }
});
