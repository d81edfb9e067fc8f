import { readCsv } from '../../formats/csv.ts';
import { LIMITS } from '../../rules/limits.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import { fail, type Result } from '../../rules/result.ts';
import type { Size } from '../../rules/transform.ts';
import { arrangeIslands, chooseFields, islandOf, type ListedIsland, namesCoordinates } from '../island-list.ts';
import { filledLinesOf, isComment, linesOf, locate, normalizeLine, type TextLine, trimAny } from '../lines.ts';
import type { AddNote } from '../source.ts';

const MOST_COLUMNS = 30;
const XY_COMMENT = /^#\s*\d+:\d+\s*\(xy\)/i;

function cellsOf(line: string): string[] {
  const text = normalizeLine(line).replace(/^\s*# /, '');
  const unquoted = text.replace(/"[^"]*"/g, '');
  // A whole line in quotes comes from one column of a spreadsheet.
  if (unquoted.trim() === '' && text.includes('"')) return cellsOf(text.replaceAll('"', ''));
  const separator = [';', ',', '\t', '|'].find((character) => unquoted.includes(character));
  const cells = separator ? (readCsv(text, separator, 1)[0]?.cells ?? []) : text.trim().split(/\s+/, MOST_COLUMNS);
  return cells.slice(0, MOST_COLUMNS).map((cell) => trimAny(cell, ' \t"\'()'));
}

/** The names of a table's columns, if this line gives or implies them. */
function columnNames(line: string): string[] | undefined {
  if (XY_COMMENT.test(trimAny(normalizeLine(line), ' \t"'))) return ['x', 'y', 'clue'];
  const names = cellsOf(line);
  const isSentence = !/[;,\t|]/.test(line) && names.length > 4;
  const isHeader = namesCoordinates(names) && !isSentence && !names.some((name) => /^\d+$|^(and|by|of)$/.test(name));
  return isHeader ? names : undefined;
}

/** The header of a list of islands, if one of these lines is that and has lines of several cells under it. */
export function findHeader(lines: readonly TextLine[]): TextLine | undefined {
  const at = lines.findIndex(({ text }) => columnNames(text));
  const below = lines.slice(at + 1).find(({ text }) => !isComment(text));
  return at >= 0 && (!below || cellsOf(below.text).length > 1) ? lines[at] : undefined;
}

/** Reads one island a line, from below the header. The size may stand in the header or above it. */
export function readIslandTable(text: string, header: TextLine, note: AddNote): Result<Puzzle> {
  let names = columnNames(header.text) ?? [];
  const islands: ListedIsland[] = [];
  for (const line of filledLinesOf(text)) {
    if (line.number <= header.number || isComment(line.text) || !/[^-\s:,;|"]/.test(line.text)) continue;
    const repeatedNames = columnNames(line.text);
    if (repeatedNames && islands.length === 0) {
      names = repeatedNames;
      continue;
    }
    const island = readIsland(names, line);
    if (!island.ok) return island;
    if (islands.push(island.value) > LIMITS.islands) break;
  }
  if (islands.length === 0)
    return fail('no-puzzle', 'There are no islands under this header.', { line: header.number });
  return arrangeIslands(sizeAbove(text, header), islands, note);
}

function readIsland(names: readonly string[], line: TextLine): Result<ListedIsland> {
  const cells = cellsOf(line.text);
  const place = { line: line.number };
  if (cells.slice(names.length).some(Boolean)) {
    return fail('bad-entry', `This line has more than the ${names.length} columns of its header.`, place);
  }
  const fields = locate(chooseFields(names), place);
  if (!fields.ok) return fields;
  return islandOf(
    fields.value.map((field) => cells[names.indexOf(field)]),
    place,
  );
}

function sizeAbove(text: string, header: TextLine): Size | undefined {
  for (const line of linesOf(text, undefined, header)) {
    const match = /^(\d+) ?[:x×] ?(\d+)( *\(xy\))?$/i.exec(trimAny(normalizeLine(line.text), ' \t,;"#'));
    // Without "(xy)", two numbers round a colon may be the time of day.
    if (match && (match[3] || !match[0].includes(':'))) return { width: Number(match[1]), height: Number(match[2]) };
  }
  return undefined;
}
