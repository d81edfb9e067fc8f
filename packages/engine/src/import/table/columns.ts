// Whether a text is a table with a puzzle in each row, and what its columns hold.
import { type CsvRow, readCsv } from '../../formats/csv.ts';
import { isComment, normalizeLine } from '../lines.ts';
import { findLink } from '../links/link.ts';
import { looksLikeDate } from './dates.ts';

export interface Columns {
  readonly delimiter: string;
  readonly header?: CsvRow;
  /** Where the first row under the header, or else the first row with a puzzle, starts. */
  readonly start: number;
  /** More than one where, say, a code and a link both give the puzzle. */
  readonly puzzles: readonly number[];
  /** These are -1 where there is no such column. */
  readonly name: number;
  readonly author: number;
  readonly date: number;
}

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_ROWS = 100;
const SAMPLE_LENGTH = 200_000;
const MOST_COLUMNS = 200;

/** What a header may call each column, in the languages of the board. The better names come first. */
const HEADINGS = {
  puzzle: [
    /^((puzzle|hashi|game)?(code|link|url)|gameid|puzzlink|código|lien|enlace|コード)s?$/,
    /^(puzzle|hashi|grid|rows|rätsel|問題)$/,
  ],
  name: [/^((puzzle)?name|nom|nombre|名前)$/, /^((puzzle)?title|titel|titre|título|タイトル)$/, /^(puzzle|rätsel)$/],
  author: [/^(author|autor|auteur|作者)(name)?$/, /^(setter|creator|constructor|(set|made|created)?by|byline)$/],
  date: [
    /^(date|datum|fecha|日付)(yyyymmdd)?$/,
    /^(publi|release|run|issue|due|scheduled)\w*date$|^publish(ed)?(on)?$/,
  ],
};

export function findColumns(text: string): Columns | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  // Every code, link and heading has a letter, which most grids lack.
  if (!/\p{L}/u.test(sample)) return undefined;
  const tables = DELIMITERS.filter((delimiter) => sample.includes(delimiter))
    .map((delimiter) => ({
      delimiter,
      rows: readCsv(sample, delimiter, SAMPLE_ROWS).filter(({ cells }) => cells.some(Boolean)),
    }))
    .filter(({ rows }) => rows.every(({ cells }) => cells.length <= MOST_COLUMNS));
  for (const find of [underHeader, withoutHeader]) {
    const found = tables.map(({ delimiter, rows }) => find(delimiter, rows, sample)).find(Boolean);
    if (found) return found;
  }
  return undefined;
}

function underHeader(delimiter: string, rows: readonly CsvRow[]): Columns | undefined {
  const firstPuzzle = rows.findIndex(({ cells }) => cells.some(isPuzzleCell));
  const above = rows.slice(0, firstPuzzle < 0 ? undefined : firstPuzzle);
  const known = above.map(({ cells }) =>
    cells.length < 2
      ? 0
      : cells.filter((cell) =>
          Object.values(HEADINGS)
            .flat()
            .some((pattern) => pattern.test(keyOf(cell))),
        ).length,
  );
  // With no puzzle to be seen, one known word could be the title of a grid.
  const most = Math.max(...known, firstPuzzle < 0 ? 2 : 1);
  const header = above[known.lastIndexOf(most)] as CsvRow | undefined;
  if (!header) return undefined;

  const body = rows.slice(rows.indexOf(header) + 1);
  const keys = header.cells.map(keyOf);
  const headed = (patterns: readonly RegExp[], among: readonly number[]): number[] =>
    patterns.flatMap((pattern) => among.filter((column) => pattern.test(keys[column])));
  const filled = columnsWhere(body, isPuzzleCell).filter((column) => column < keys.length);
  // Other columns, such as a source or a remark, may hold links as well.
  const puzzles = [headed(HEADINGS.puzzle, filled), headed(HEADINGS.puzzle.slice(0, 1), [...keys.keys()]), filled].find(
    (columns) => columns.length > 0,
  );
  if (!puzzles || (most === 1 && body.every(({ cells }) => cells.length < 2))) return undefined;
  const others = [...keys.keys()].filter((column) => !puzzles.includes(column));
  const dated = columnsWhere(body, looksLikeDate).filter((column) => others.includes(column));
  const [date = dated.length === 1 ? dated[0] : -1] = headed(HEADINGS.date, others);
  const [name = -1] = headed(HEADINGS.name, others);
  const [author = -1] = headed(HEADINGS.author, others);
  return { delimiter, header, start: body[0]?.start ?? Infinity, puzzles, name, author, date };
}

/** Without a header, only dates or several regular columns tell a table from a list of links with names. */
function withoutHeader(delimiter: string, all: readonly CsvRow[], text: string): Columns | undefined {
  const rows = all.filter(({ cells }) => !isComment(cells[0]) || /^#\d/.test(cells[0]));
  const first = rows.findIndex(({ cells }) => cells.some(isLink));
  const body = rows.slice(first);
  const puzzles = columnsWhere(body, isLink);
  if (first < 0 || puzzles.length === 0) return undefined;
  const [date = -1] = columnsWhere(body, looksLikeDate);
  const others = columnsWhere(body, Boolean).filter((column) => column !== date && !puzzles.includes(column));
  const isRegular = body.every(({ cells }) => cells.length === body[0].cells.length);
  // A comma and a space are more likely part of a name, as in "Small, but fair".
  const isPunctuation =
    /[,;]/.test(delimiter) && body.every(({ start }) => text[text.indexOf(delimiter, start) + 1] === ' ');
  if (date < 0 && (others.length < 2 || !isRegular || isPunctuation)) return undefined;
  const worded = columnsWhere(body, (cell) => /\D/.test(cell));
  const name = others.find((column) => worded.includes(column)) ?? others[0] ?? -1;
  return { delimiter, start: body[0].start, puzzles, name, author: -1, date };
}

/** The columns in which at least half of the filled cells pass a test. */
export function columnsWhere(rows: readonly CsvRow[], test: (cell: string) => boolean): number[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    const filled = rows.map(({ cells }) => cells[column]).filter(Boolean);
    return filled.length > 0 && filled.filter(test).length * 2 >= filled.length;
  });
}

/** A heading without what differs between `Puzzle code`, `puzzle_code` and `PUZZLE CODE:`. */
function keyOf(heading: string): string {
  return normalizeLine(heading)
    .toLowerCase()
    .replace(/[^\p{L}]/gu, '');
}

function isLink(cell: string): boolean {
  return findLink(cell)?.label === '';
}

/** Whether a cell holds a grid, with its rows parted by slashes or line breaks. A date such as 1/2/27 is none. */
export function isGridCell(cell: string): boolean {
  return /^[\d.?]{3}[\d.?]*[/\n][\d.?]{3}[\d.?/\n]*$/.test(cell);
}

function isPuzzleCell(cell: string): boolean {
  return isLink(cell) || isGridCell(cell);
}
