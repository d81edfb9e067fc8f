// The puzzles of janko.at: `key value` lines and named blocks from `[begin]` to `[end]`, alone or inside its web page.
import type { Entry } from '../../formats/entry.ts';
import { quote } from '../../formats/quote.ts';
import { readRows } from '../../formats/rows.ts';
import { LIMITS } from '../../rules/limits.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { filledLinesOf, locate, normalizeLine, type TextLine } from '../lines.ts';
import { type PendingEntry, type PuzzleSource, sourceOf } from '../source.ts';

/** Older files write the names of the blocks without brackets. */
const BLOCK = /^\s*(?:\[(\w+)\]|(begin|problem|solution|moves|end))\s*$/i;

export function isJanko(text: string): boolean {
  return (
    /^ *\t*(\[problem\]|problem)[ \t]*$/im.test(text) && /^ *\t*(\[begin\]|begin$|(rows|size) +\d+ *$)/im.test(text)
  );
}

export function openJanko(text: string): Result<PuzzleSource> {
  return sourceOf('janko', itemsOf(text));
}

function* itemsOf(text: string): Generator<PendingEntry> {
  let fields = new Map<string, string>();
  let rows: TextLine[] = [];
  let block = 'begin';
  for (const line of filledLinesOf(text)) {
    const [, bracketed, bare] = BLOCK.exec(line.text) ?? [];
    const name = (bracketed ?? bare)?.toLowerCase();
    if (name) block = name;
    if (name === 'begin' || name === 'end') fields = new Map();
    else if (name === 'problem') {
      // The rows are filled in by the lines that follow, before any entry is read.
      const puzzle = { fields, rows: (rows = []) };
      yield { line: line.number, read: () => readPuzzle(puzzle.fields, puzzle.rows) };
    } else if (block === 'problem') {
      if (rows.length <= LIMITS.side) rows.push(line);
    } else if (block === 'begin') {
      const [, key, value] = /^\s*(puzzle|title|author|rows|cols|size)\s(.*)/i.exec(line.text) ?? [];
      if (key) fields.set(key.toLowerCase(), value.trim());
    }
  }
}

function readPuzzle(fields: ReadonlyMap<string, string>, lines: readonly TextLine[]): Result<Entry> {
  const genre = fields.get('puzzle') ?? 'hashi';
  if (!/^(hashi|bridges|brücken)/i.test(genre))
    return fail('not-hashi', `This is a ${quote(genre)} puzzle, not Hashi.`);
  if (lines.length === 0) return fail('no-puzzle', 'There is no grid under [problem].');

  const rows: string[] = [];
  for (const { text, number } of lines) {
    const cells = normalizeLine(text)
      .trim()
      .split(/\s+/, LIMITS.side + 1);
    const long = cells.length > 1 && cells.find((cell) => cell.length > 1);
    if (long) return fail('bad-clue', `${quote(long)} is not a clue; a clue is 1 to 8.`, { line: number });
    rows.push(cells.join('').replace(/[-0]/g, '.'));
  }
  const puzzle = readRows(rows);
  if (!puzzle.ok)
    return locate(fail(puzzle.error.code, puzzle.error.message), { line: lines[(puzzle.error.line ?? 1) - 1].number });

  const { width, height } = puzzle.value;
  const sideOf = (key: string, found: number): number => Number(fields.get(key) ?? fields.get('size') ?? found);
  const [cols, declaredRows] = [sideOf('cols', width), sideOf('rows', height)];
  if (cols !== width || declaredRows !== height) {
    return fail('size-mismatch', `The size is given as ${cols}×${declaredRows}, but the grid is ${width}×${height}.`);
  }
  const [name, author] = [fields.get('title'), fields.get('author')];
  return ok({ puzzle: puzzle.value, ...(name && { name }), ...(author && { author }) });
}
