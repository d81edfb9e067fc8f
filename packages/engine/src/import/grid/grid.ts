// Grids as people type them, as spreadsheets save them and as solvers print them.
//
//     No. 12      a heading: a title, a date or a comment
//     3 4         a size, which the rows must fit
//     3,,,2       rows, cut into cells at commas, tabs or spaces, or at every character
//     ,,,
//     2,,1,
//
// Most of the reading depends on whether water is visible. Where it is written as `.`, `0` or the like, spaces only part
// cells, blank lines part grids, and a short row is an error. Where it is not, spaces, empty cells and blank lines are
// all water.
//
// `blocks.ts` finds the lines of each grid, `cells.ts` cuts them into cells, `size.ts` and `table.ts` decide where the
// board ends, and `islands.ts` makes the puzzle. All of them go by spelling alone, and say in a note what they assumed.
import type { Entry } from '../../formats/entry.ts';
import { quote } from '../../formats/quote.ts';
import { LIMITS } from '../../rules/limits.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { refuseTriples } from '../island-list.ts';
import { isBlank, linesOf, LONGEST_LINE, trimAny } from '../lines.ts';
import { readLine } from '../links/link-list.ts';
import { quickVerdict } from '../soundness.ts';
import { type AddNote, asEntry, type PendingEntry, type PuzzleSource, sourceOf } from '../source.ts';
import { type Block, blocksOf, isOneLineGrid, MOST_LINES, refuseHeight } from './blocks.ts';
import { looksLikeCaption } from './captions.ts';
import type { RowText } from './cells.ts';
import { withoutFrame } from './frame.ts';
import { commentedSize, nameOf, namesColumns, refuseDamagedRow } from './headings.ts';
import { puzzleOfTable, refuseCells } from './islands.ts';
import { withoutLabels } from './labels.ts';
import { soundReadingOf } from './other-readings.ts';
import { LONGEST_ROW, plainRow } from './characters.ts';
import { sizedTable } from './size.ts';
import { checkShape, isEmptyRow, type Table } from './table.ts';

export function openGrids(text: string, note: AddNote): Result<PuzzleSource> {
  let last: Block | undefined;
  function* items(): Generator<PendingEntry | Result<never>> {
    for (const block of blocksOf(text)) {
      if ('ok' in block) yield block;
      else yield { line: (last = block).first.number, read: (noteOfItem) => readBlock(text, block, noteOfItem) };
    }
  }
  const source = sourceOf('grid', items());
  return source.ok && source.value.items.length === 1 && last && !last.isLink ? openSheet(text, last, note) : source;
}

/** A file's only block may be a sheet of several grids, with nothing but empty cells between them. */
function openSheet(text: string, block: Block, note: AddNote): Result<PuzzleSource> {
  const line = block.first.number;
  const grid = readGrid(text, block, note);
  if (!grid.ok) return sourceOf('grid', [{ line, read: () => grid }]);
  const { puzzle, table, name } = grid.value;
  const parts = soundReadingOf(puzzle, table, true, note);
  if (parts.length === 1) return sourceOf('grid', [{ line, read: () => asEntry(ok(parts[0].puzzle), name) }]);
  const items = parts.map((part) => ({ line: table.rows[part.row].line, read: () => asEntry(ok(part.puzzle)) }));
  return ok({ format: 'grid', items, ...(name && { title: name }) });
}

function readBlock(text: string, block: Block, note: AddNote): Result<Entry> {
  if (block.isLink) return readLine(block.first, note);
  const grid = readGrid(text, block, note);
  if (!grid.ok) return grid;
  const { puzzle, table, name } = grid.value;
  const { first, last } = block;
  if (first.number === last.number && looksLikeCaption(plainRow(first.text)) && quickVerdict(puzzle) === 'none') {
    note(`Line ${first.number}, ${quote(first.text)}, was read as a grid. If it is a number or a date, delete it.`);
  }
  return asEntry(ok(soundReadingOf(puzzle, table, false, note)[0].puzzle), name);
}

/** A block as it is written, before any other reading of it is tried. */
function readGrid(text: string, block: Block, note: AddNote): Result<{ puzzle: Puzzle; table: Table; name?: string }> {
  if (block.strayGap) {
    const message = 'This gap leaves a row by itself. Delete it, or write its water as in the other rows.';
    return fail('ambiguous', message, { line: block.strayGap });
  }
  const texts = rowTextsOf(text, block);
  if (!texts.ok) return texts;
  const above = block.headings.at(-1);
  const adjoining = above?.number === block.first.number - 1 ? above : undefined;
  const sized = sizedTable(withoutFrame(texts.value, adjoining !== undefined), commentedSize(block.headings), note);
  if (!sized.ok) return sized;
  if (sized.value.rows.every(isEmptyRow))
    return fail('no-puzzle', 'There is no grid here.', { line: block.first.number });

  const header = adjoining && namesColumns(adjoining, sized.value) ? adjoining : undefined;
  const table = withoutLabels(sized.value, header !== undefined, note);
  const refusal =
    refuseHeadlessList(table) ??
    refuseCells(table) ??
    refuseDamagedRow(adjoining, sized.value, note) ??
    refuseDamagedRow(block.below, sized.value, note);
  const shaped = refusal ?? checkShape(table);
  if (!shaped.ok) return shaped;
  // A stray blank line leaves a part, above it or below it, that is wider than it is tall.
  if (block.linesAboveGap && Math.min(block.linesAboveGap, table.rows.length) < table.width) {
    note(`The gap above line ${block.first.number} was taken to start a new puzzle.`);
  }
  // Words that stray into a square grid leave a part less than half as tall as it is wide.
  const cut = block.followsRow ? block.headings[0] : isBlank(block.last.text) ? undefined : block.below;
  if (cut && table.rows.length * 2 < table.width) {
    note(`Line ${cut.number}, ${quote(cut.text)}, was taken to end a puzzle. If the rows go on below it, delete it.`);
  }
  // A number with a full stop is plainly a title, unless it is nearly as long as a row.
  const isPlainTitle = above && /^\d+\.$/.test(above.text) && above.text.length + 1 < table.width;
  if (above && !isPlainTitle && looksLikeCaption(plainRow(above.text))) {
    note(`Line ${above.number}, ${quote(above.text)}, was taken as a title and not as a row.`);
  }
  const puzzle = puzzleOfTable(table);
  return puzzle.ok ? ok({ puzzle: puzzle.value, table, name: nameOf(text, block, header) }) : puzzle;
}

function rowTextsOf(text: string, { first, last }: Block): Result<RowText[]> {
  let rows: RowText[] = [];
  for (const line of linesOf(text, first, last)) {
    if (line.text.length > LONGEST_LINE) return refuseWidth(line.number);
    if (rows.length < MOST_LINES) rows.push({ text: plainRow(line.text), line: line.number, column: 1 });
    else if (!isBlank(line.text)) return refuseHeight(line.number);
  }
  if (rows.length === 1 && isOneLineGrid(rows[0].text)) rows = splitAtSlashes(rows[0]);
  const long = rows.find((row) => row.text.length > LONGEST_ROW);
  return long ? refuseWidth(long.line) : ok(rows);
}

function refuseWidth(line: number): Result<never> {
  return fail('board-too-large', `The row is over the limit of ${LIMITS.side} cells.`, { line });
}

function splitAtSlashes({ text, line }: RowText): RowText[] {
  const bare = trimAny(text, '"\'`\t,');
  let column = text.indexOf(bare) + 1;
  return bare.split('/', MOST_LINES).map((piece) => {
    const row = { text: piece, line, column };
    column += piece.length + 1;
    return row;
  });
}

function refuseHeadlessList({ spacing, rows }: Table): Result<never> | undefined {
  if (spacing.isPacked) return undefined;
  const cells = rows.map(({ fields }) => fields.map(({ cell }) => cell));
  return refuseTriples(cells, { line: rows[0].line });
}
