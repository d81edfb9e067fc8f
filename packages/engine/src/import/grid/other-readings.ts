// A grid may have been read with a caption for a row, or be several grids in one. The solver tells which is sound.
import { quote } from '../../formats/quote.ts';
import { byReadingOrder, type Island, type Puzzle } from '../../rules/puzzle.ts';
import { quickVerdict } from '../soundness.ts';
import type { AddNote } from '../source.ts';
import { isCount } from './characters.ts';
import type { Row, Table } from './table.ts';

/** A puzzle of fewer islands is sound by chance too often for that to overrule what was written. */
const FEWEST_ISLANDS = 4;
const LONGEST_CAPTION = 12;
const DATE = /^(\d\d?[-.]\d\d?[-.](\d\d)?|20\d{6}|\d{4}20\d\d)$/;
const NUMBER = /^0*[1-8]\d{0,3}\.?$/;
/** A puzzle is at least this tall for its width. Flatter parts of a real puzzle are often sound by themselves. */
const FLATTEST = 0.5;
/** The search for flat parts solves the grid at each empty row, which takes seconds on the largest boards. */
const MOST_ISLANDS_IN_FLAT_PARTS = 300;

const isSound = (puzzle: Puzzle): boolean => quickVerdict(puzzle) === 'unique';

/** The grid as it is written, or else the puzzle or puzzles that it must have been meant as. */
export function soundReadingOf(puzzle: Puzzle, table: Table, maySplit: boolean, note: AddNote): Part[] {
  // What is said about a caption would mislead if the grid turns out to be several.
  const captionNotes: string[] = [];
  const trimmed = withoutCaption(puzzle, table, (text) => captionNotes.push(text));
  const parts = trimmed === puzzle ? partsOf(puzzle, table, maySplit, note) : [{ puzzle: trimmed, row: 0 }];
  if (parts.length === 1) for (const text of captionNotes) note(text);
  return parts;
}

/** The puzzle without a row or column at its edge, if that is a date or numbering and the puzzle is only sound so. */
function withoutCaption(puzzle: Puzzle, table: Table, note: AddNote): Puzzle {
  if (puzzle.height < 3) return puzzle;
  for (const { subject, rest, isLikely } of captionsOf(puzzle, table)) {
    const isRestSound = isSound(rest);
    if (!isRestSound && !isLikely) continue;
    const isWholeSound = isSound(puzzle);
    const isTelling = isRestSound && rest.islands.length >= FEWEST_ISLANDS;
    if (isTelling && !isWholeSound) {
      note(`${subject} was taken as a number or a date, since the puzzle is sound only without it.`);
      return rest;
    }
    if (isWholeSound ? isTelling && isLikely : isRestSound || isLikely) {
      note(`${subject} was read as part of the grid. If it is a number or a date, delete it.`);
    }
  }
  return puzzle;
}

function* captionsOf(
  puzzle: Puzzle,
  { rows, spacing }: Table,
): Generator<{ subject: string; rest: Puzzle; isLikely: boolean }> {
  const cellsOf = ({ fields }: Row): string[] => fields.map(({ cell }) => cell);
  const filled = filledRowsOf(puzzle);
  for (const isTop of [true, false]) {
    const edge = spacing.isWaterVisible ? (isTop ? 0 : rows.length - 1) : filled.at(isTop ? 0 : -1);
    if (edge === undefined || filled.length < 2) return;
    const cells = cellsOf(rows[edge]);
    const text = cells
      .map((cell) => cell || ' ')
      .join('')
      .trim();
    const isWord = spacing.isPacked && text.length <= LONGEST_CAPTION && (DATE.test(text) || NUMBER.test(text));
    const isLone = cells.filter(Boolean).length === 1 && cells.length + Number(spacing.isPacked) > 1;
    if (!isLone && !isWord && !isCount(cells)) continue;
    // Where water is not written, the empty rows between a caption and its grid go with the caption.
    const next = spacing.isWaterVisible ? edge + (isTop ? 1 : -1) : filled[isTop ? 1 : filled.length - 2];
    yield {
      subject: `Line ${rows[edge].line}, ${quote(text)},`,
      rest: isTop ? rowsOf(puzzle, next, puzzle.height) : rowsOf(puzzle, 0, next + 1),
      isLikely: isTop && (isLone ? cells[0] !== '' : /[1-8]{2}/.test(text) && DATE.test(text)),
    };
  }
  if (!spacing.isPacked && isCount(rows.map((row) => cellsOf(row)[0]))) {
    yield {
      subject: 'The first column',
      rest: transposed(rowsOf(transposed(puzzle), 1, puzzle.width)),
      isLikely: false,
    };
  }
}

/** A puzzle of a grid that holds several, and the row in which it starts. */
export interface Part {
  readonly puzzle: Puzzle;
  readonly row: number;
}

/**
 * The sound puzzles that empty rows or columns part, as in a spreadsheet, if the grid is more likely those than one.
 * Where it may not be split, or some of its parts are unsound, there is a note instead.
 */
function partsOf(puzzle: Puzzle, { spacing, rows }: Table, maySplit: boolean, note: AddNote): Part[] {
  const subject = `The grid from line ${rows[0].line}`;
  for (const direction of ['rows', 'columns']) {
    const stack = direction === 'rows' ? puzzle : transposed(puzzle);
    const isLong = stack.height > 1.5 * stack.width;
    const parts = spacing.isWaterVisible && !isLong ? [] : soundParts(stack, FLATTEST);
    const advice = `If its empty ${direction} part several puzzles, put the puzzles one under another, each with a title.`;
    if (parts.length < 2) {
      // Parts of any shape are worth a note if the whole is not sound.
      const isDoubtful = (!spacing.isWaterVisible && hasWideGap(stack, isLong)) || hasFlatParts(stack);
      if (!isDoubtful || isSound(puzzle)) continue;
      note(`${subject} was read as one puzzle, which is not sound. ${advice}`);
    } else if (maySplit && !spacing.isWaterVisible && (stack.height > 2 * stack.width || !isSound(puzzle))) {
      note(`${subject} was read as ${parts.length} puzzles, since empty ${direction} part it and each part is sound.`);
      return direction === 'rows' ? parts : parts.map((part) => ({ puzzle: transposed(part.puzzle), row: 0 }));
    } else note(`${subject} was read as one puzzle, but would also make ${parts.length} sound ones. ${advice}`);
    break;
  }
  return [{ puzzle, row: 0 }];
}

/** Cuts a stack into sound puzzles, each perhaps under its number. It gives none if no way of cutting does that. */
function soundParts(stack: Puzzle, flattest: number): Part[] {
  const filled = filledRowsOf(stack);
  const hopeless = new Set<number>();
  const partAt = (first: number, last: number): Part | undefined => {
    const puzzle = withoutSideMargins(rowsOf(stack, filled[first], filled[last] + 1));
    const isShaped = puzzle.islands.length > 2 && puzzle.height >= flattest * puzzle.width;
    return isShaped && isSound(puzzle) ? { puzzle, row: filled[first] } : undefined;
  };
  const partsFrom = (first: number): Part[] | undefined => {
    if (first === filled.length) return [];
    const top = stack.islands.filter(({ row }) => row === filled[first]);
    const mayBeNumber = top.length === 1 && top[0].col === 0;
    // The whole stack is no way of cutting it.
    for (let last = first + 1; last < filled.length - Number(first === 0); last++) {
      if (filled[last + 1] === filled[last] + 1 || hopeless.has(last + 1)) continue;
      const part = partAt(first, last) ?? (mayBeNumber ? partAt(first + 1, last) : undefined);
      const rest = part && partsFrom(last + 1);
      if (part && rest) return [part, ...rest];
    }
    hopeless.add(first);
    return undefined;
  };
  return partsFrom(0) ?? [];
}

function hasFlatParts(stack: Puzzle): boolean {
  return stack.islands.length <= MOST_ISLANDS_IN_FLAT_PARTS && soundParts(stack, 0).length > 1;
}

/** Whether there is a gap with enough islands on both sides for a puzzle. In a long grid, one empty row is a gap. */
function hasWideGap(stack: Puzzle, isLong: boolean): boolean {
  const { islands } = stack;
  return islands
    .slice(FEWEST_ISLANDS, 1 - FEWEST_ISLANDS)
    .some(({ row }, index) => row - islands[index + FEWEST_ISLANDS - 1].row > (isLong ? 1 : 2));
}

function filledRowsOf({ islands }: Puzzle): number[] {
  return [...new Set(islands.map(({ row }) => row))];
}

function rowsOf({ width, islands }: Puzzle, start: number, end: number): Puzzle {
  const kept = islands.filter(({ row }) => row >= start && row < end);
  return { width, height: end - start, islands: kept.map((island) => ({ ...island, row: island.row - start })) };
}

function withoutSideMargins({ height, islands }: Puzzle): Puzzle {
  const columns = islands.map(({ col }) => col);
  const left = Math.min(...columns);
  const shifted = islands.map((island) => ({ ...island, col: island.col - left }));
  return { width: Math.max(...columns) - left + 1, height, islands: shifted };
}

function transposed({ width, height, islands }: Puzzle): Puzzle {
  const turned = islands.map(({ row, col, clue }): Island => ({ row: col, col: row, clue }));
  return { width: height, height: width, islands: turned.sort(byReadingOrder) };
}
