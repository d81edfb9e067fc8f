// Writing puzzles over the file that they came from, which must not lose what else the file says.
import { type Collection, type Reading, readPuzzleFile, writeCode } from '@hashi-kit/engine';
import { plannedOf } from '@hashi-kit/engine/internal/formats';
import { decodeText } from '@hashi-kit/engine/internal/import';
import { BAD_INPUT, CommandError, NOT_DONE, unwrap } from './failure.ts';
import { readBytes } from './input.ts';
import { readOptions } from './read-options.ts';

const COMMENT = /^\s*(#|\/\/)/;
/** In these formats, a line of words that is no comment is a title or a remark. */
const FREE_TEXT_FORMATS = ['grid', 'list', 'janko'];

/** What to write in place of a file. The command ends if that would lose a name, a date, a comment or the like. */
export async function replacementFor(path: string, written: Buffer, entries: Collection['entries']): Promise<Buffer> {
  const bytes = Buffer.from(unwrap(await readBytes(path), BAD_INPUT, path));
  const original = unwrap(await readPuzzleFile(bytes, readOptions), BAD_INPUT, path);
  const filled = await withCluesFilledIn(bytes, original, entries);
  if (filled) return filled;

  const text = unwrap(await decodeText(bytes, () => {}, readOptions.encoding), BAD_INPUT, path);
  const kept = new Set(wordsOf(written.toString().replace(/\\[nt]/g, ' ')));
  const lost = remarksOf(original, text).find((remark) => !wordsOf(remark).every((word) => kept.has(word)));
  if (lost === undefined) return written;
  const message = `It was left as it is, because writing over it would lose "${lost.trim().slice(0, 40)}". Write to another file.`;
  throw new CommandError({ code: 'cannot-write', message }, NOT_DONE, path);
}

/** The file with clues in place of its `?`s and every other byte as it was, if that gives just these puzzles. */
async function withCluesFilledIn(
  bytes: Buffer,
  original: Reading,
  entries: Collection['entries'],
): Promise<Buffer | undefined> {
  const clues = original.entries.flatMap(({ puzzle }, number) =>
    puzzle.islands.flatMap(({ clue }, island) => (clue ? [] : (entries[number]?.puzzle.islands[island]?.clue ?? []))),
  );
  if (original.format !== 'grid' || clues.length === 0) return undefined;
  let next = 0;
  // Latin-1 gives each byte a character of its own, so the file's real encoding does not matter.
  const text = bytes
    .toString('latin1')
    .replace(/[^\r\n]+/g, (line) =>
      /[#a-z]|\/\//i.test(line) ? line : line.replace(/\?/g, () => String(clues[next++])),
    );
  const filled = Buffer.from(text, 'latin1');
  const reading = await readPuzzleFile(filled, readOptions);
  const spell = (list: Collection['entries']): string =>
    list.map(({ name, puzzle }) => `${name} ${writeCode(puzzle)}`).join();
  return reading.ok && spell(reading.value.entries) === spell(entries) ? filled : undefined;
}

/** Everything that a file says besides its boards. */
function remarksOf({ format, title, extra, entries }: Reading, text: string): string[] {
  const rows = [...entries, ...plannedOf({ extra })];
  const labels = [
    title,
    { ...extra, planned: undefined },
    ...rows.flatMap(({ name, author, date, extra }) => [name, author, date, extra]),
  ];
  const isRemark = (line: string): boolean =>
    format !== 'table' &&
    (COMMENT.test(line) || (FREE_TEXT_FORMATS.includes(format) && /\p{L}{3}/u.test(line) && !/\dx\d+:/.test(line)));
  return [
    ...labels.map((label = '') => (typeof label === 'string' ? label : JSON.stringify(label).replace(/\\[nt]/g, ' '))),
    ...text.split('\n').filter(isRemark),
  ];
}

export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}
