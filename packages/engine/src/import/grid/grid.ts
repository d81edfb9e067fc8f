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
import { fail, ok, type Result } from '../../rules/result.ts';
import { refuseTriples } from '../island-list.ts';
import { isBlank, linesOf, LONGEST_LINE, trimAny } from '../lines.ts';
import { readLine } from '../links/link-list.ts';
import { type AddNote, asEntry, type PendingEntry, type PuzzleSource, sourceOf } from '../source.ts';
import { type Block, blocksOf, isOneLineGrid, MOST_LINES, refuseHeight } from './blocks.ts';
import { looksLikeCaption } from './captions.ts';
import type { RowText } from './cells.ts';
import { LONGEST_ROW, plainRow } from './characters.ts';
import { withoutFrame } from './frame.ts';
import { commentedSize, nameOf, namesColumns, refuseDamagedRow } from './headings.ts';
import { noteMixedWater, puzzleOfTable, refuseCells } from './islands.ts';
import { withoutLabels } from './labels.ts';
import { sizedTable } from './size.ts';
import { checkShape, isEmptyRow, type Table } from './table.ts';

export function openGrids(text: string): Result<PuzzleSource> {
  function* items(): Generator<PendingEntry | Result<never>> {
    for (const block of blocksOf(text)) {
      if ('ok' in block) {
        yield block;
        return;
      }
      const line = block.first.number;
      const grid = { subject: `The grid from line ${line}`, isWaterVisible: !block.hasBlankWater };
      if (block.isLink) yield { line, read: (note) => readLine(block.first, note) };
      else yield { line, grid, read: (note) => readGrid(text, block, note) };
    }
  }
  return sourceOf('grid', items());
}

function readGrid(text: string, block: Block, note: AddNote): Result<Entry> {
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
  if (above && !isPlainTitle && (looksLikeCaption(plainRow(above.text)) || isSpeltAsRow(above.text, table))) {
    note(`Line ${above.number}, ${quote(above.text)}, was taken as a title and not as a row.`);
  }
  noteMixedWater(table, note);
  return asEntry(puzzleOfTable(table), nameOf(text, block, header));
}

/** As `1.2.2027` is above eight columns. */
function isSpeltAsRow(text: string, { width }: Table): boolean {
  return text.trim().length === width && /^[-0-8.]+$/.test(text.trim());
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
