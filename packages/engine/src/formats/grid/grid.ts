import { LIMITS } from '../../rules/limits.ts';
import { fail, type Result } from '../../rules/result.ts';
import type { Entry } from '../entry.ts';
import { refuseTriples } from '../island-list.ts';
import { isBlank, isComment, linesOf, type TextLine, trimSigns } from '../lines.ts';
import { quote } from '../quote.ts';
import { type Item, named, type Note, type Source, sourceOf } from '../source.ts';
import { type Block, blocksOf, isOneLineGrid, MOST_LINES, refuseHeight } from './blocks.ts';
import type { RowText } from './cells.ts';
import { withoutFrame } from './frame.ts';
import { puzzleOfTable, refuseSigns } from './islands.ts';
import { withoutLabels } from './labels.ts';
import { CELL, LONGEST_ROW, plainRow } from './signs.ts';
import { type DeclaredSize, sizedTable } from './size.ts';
import { checkShape, isEmptyRow, type Table } from './table.ts';

/** Opens grids as people type them, as spreadsheets save them and as solvers print them. */
export function openGrids(text: string): Result<Source> {
  function* items(): Generator<Item | Result<never>> {
    for (const block of blocksOf(text)) {
      yield 'ok' in block ? block : { line: block.first.number, read: (note) => readGrid(text, block, note) };
    }
  }
  return sourceOf('grid', items());
}

function readGrid(text: string, block: Block, note: Note): Result<Entry> {
  if (block.isStray) {
    const message = 'A blank line parts this row from the others. Delete it, or write its water as in the other rows.';
    return fail('ambiguous', message, { line: block.first.number });
  }
  const texts = rowTextsOf(text, block);
  if (!texts.ok) return texts;
  const above = block.headings.at(-1);
  const adjoining = above?.number === block.first.number - 1 ? above : undefined;
  const sized = sizedTable(withoutFrame(texts.value, adjoining !== undefined), commentedSize(block), note);
  if (!sized.ok) return sized;
  if (sized.value.rows.every(isEmptyRow))
    return fail('no-puzzle', 'There is no grid here.', { line: block.first.number });

  const header = adjoining && namesColumns(adjoining, sized.value) ? adjoining : undefined;
  const table = withoutLabels(sized.value, header !== undefined, note);
  const refusal =
    refuseHeadlessList(table) ??
    refuseSigns(table) ??
    refuseDamagedRow(adjoining, sized.value, note) ??
    refuseDamagedRow(block.below, sized.value, note);
  const shaped = refusal ?? checkShape(table);
  if (!shaped.ok) return shaped;
  if (block.followsGap && table.rows.length < table.width) {
    note(`The blank line above line ${block.first.number} was taken to start a new puzzle.`);
  }
  return named(puzzleOfTable(table), nameOf(block.headings.filter((line) => line !== header)));
}

function rowTextsOf(text: string, { first, last }: Block): Result<RowText[]> {
  let rows: RowText[] = [];
  for (const line of linesOf(text, first, last)) {
    if (rows.length < MOST_LINES) rows.push({ text: plainRow(line.text), line: line.number, column: 1 });
    else if (!isBlank(line.text)) return refuseHeight(line.number);
  }
  if (rows.length === 1 && isOneLineGrid(rows[0].text)) rows = splitAtSlashes(rows[0]);
  const long = rows.find((row) => row.text.length > LONGEST_ROW);
  if (long) return fail('board-too-large', `The row is over the limit of ${LIMITS.side} cells.`, { line: long.line });
  return { ok: true, value: rows };
}

function splitAtSlashes({ text, line }: RowText): RowText[] {
  const bare = trimSigns(text, '"\'`\t,');
  let column = text.indexOf(bare) + 1;
  return bare.split('/', MOST_LINES).map((piece) => {
    const row = { text: piece, line, column };
    column += piece.length + 1;
    return row;
  });
}

const SIZE_COMMENT = /^#\s*(\d+):(\d+)\s*\(plain\)/;

function commentedSize({ headings }: Block): DeclaredSize | undefined {
  for (const { text, number } of headings) {
    const [, width, height] = SIZE_COMMENT.exec(plainRow(text).trim()) ?? [];
    if (width) return { sides: [Number(height), Number(width)], line: number };
  }
  return undefined;
}

function nameOf(headings: readonly TextLine[]): string | undefined {
  return headings
    .filter(({ text }) => !SIZE_COMMENT.test(text) && !/^(sep=.\s*$|\s*```)/i.test(text))
    .map(({ text }) => trimSigns(text.replace(/^\s*(#+|\/\/)/, ''), ' \t,;').replace(/^"([^"]*)"$/, '$1'))
    .find((name) => /[^-=#*\s]/.test(name));
}

function signsOf({ text, number }: TextLine, { spacing }: Table): string[] {
  return spacing.split({ text: plainRow(text.slice(0, LONGEST_ROW)), line: number, column: 1 }).map(({ sign }) => sign);
}

function namesColumns(line: TextLine, table: Table): boolean {
  if (table.spacing.isPacked || isComment(line.text)) return false;
  return signsOf(line, table).filter((sign) => /\p{L}/u.test(sign)).length >= Math.max(2, table.width - 1);
}

/** Words next to a grid are a title, unless they are as wide as a row and mostly cells. */
function refuseDamagedRow(line: TextLine | undefined, table: Table, note: Note): Result<never> | undefined {
  if (!line || isComment(line.text) || /^\p{L}+\.? /u.test(line.text)) return undefined;
  const signs = signsOf(line, table);
  const cells = signs.filter((sign) => sign !== '' && CELL.test(sign)).length;
  if (signs.length !== table.width || cells === 0 || cells === signs.length) return undefined;
  if (cells * 2 >= signs.filter(Boolean).length && !(table.spacing.isPacked && /^\p{L}{3}/u.test(line.text))) {
    const fields = table.spacing.split({ text: plainRow(line.text), line: line.number, column: 1 });
    return refuseSigns({ ...table, rows: [{ line: line.number, fields }] });
  }
  note(`Line ${line.number}, ${quote(line.text)}, was taken as a title and not as a row.`);
  return undefined;
}

function refuseHeadlessList({ spacing, rows }: Table): Result<never> | undefined {
  if (spacing.isPacked) return undefined;
  const signs = rows.map(({ fields }) => fields.map(({ sign }) => sign));
  return refuseTriples(signs, { line: rows[0].line });
}
