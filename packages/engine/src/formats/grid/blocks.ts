import { LIMITS } from '../../rules/limits.ts';
import { fail, type Result } from '../../rules/result.ts';
import { isBlank, linesOf, type TextLine } from '../lines.ts';
import { addSigns, isHeading, isWaterVisible, NO_SIGNS, plainRow, type WaterSigns } from './signs.ts';
import { sizeNumbers } from './size.ts';

/** The lines of one grid. */
export interface Block {
  /** The titles and comments above it. */
  readonly headings: readonly TextLine[];
  readonly first: TextLine;
  readonly last: TextLine;
  /** Words straight below it, which may be the next grid's title, a footer or a damaged row. */
  readonly below?: TextLine;
  /** Whether only blank lines stand between it and the grid before. */
  readonly followsGap?: boolean;
  /** Whether it is one row, and other rows stand just a blank line away. */
  readonly isStray?: boolean;
}

/** The lines between two headings. */
interface Section extends Block {
  readonly signs: WaterSigns;
  readonly rowCount: number;
  /** Whether no two of its rows are on neighbouring lines. */
  readonly isDoubleSpaced: boolean;
}

const MOST_HEADINGS = 20;
/** The tallest board with a rule under each row, and room for a size and labels. */
export const MOST_LINES = 2 * LIMITS.side + 10;

export function refuseHeight(line: number): Result<never> {
  return fail('board-too-large', `The grid is over the limit of ${LIMITS.side} rows.`, { line });
}

/** Whether a line holds all the rows of a grid, parted by `/`. */
export function isOneLineGrid(text: string): boolean {
  return /\/ *[^\s/]/.test(text);
}

/** Finds the grids in a text. A failure ends the search. */
export function* blocksOf(text: string): Generator<Block | Result<never>> {
  for (const section of sectionsOf(text)) {
    if ('ok' in section) yield section;
    else if (isWaterVisible(section.signs) && !section.isDoubleSpaced) yield* splitAtGaps(text, section);
    else yield section;
  }
}

function* sectionsOf(text: string): Generator<Section | Result<never>> {
  let headings: TextLine[] = [];
  let first: TextLine | undefined;
  let last: TextLine | undefined;
  let signs = NO_SIGNS;
  let rowCount = 0;
  let run = 0;
  let longestRun = 0;

  function* close(below?: TextLine): Generator<Section> {
    if (first && last && rowCount > 0) {
      yield { headings, first, last, below, signs, rowCount, isDoubleSpaced: longestRun === 1 };
      headings = [];
    }
    first = last = undefined;
    signs = NO_SIGNS;
    rowCount = run = longestRun = 0;
  }

  for (const line of linesOf(text)) {
    const row = plainRow(line.text);
    const isEmpty = !/[^\s,;]/.test(row);
    if (!isEmpty && isHeading(row)) {
      yield* close(run > 0 ? line : undefined);
      if (headings.length < MOST_HEADINGS) headings.push(line);
    } else if (isOneLineGrid(row)) {
      yield* close();
      yield { headings, first: line, last: line, signs, rowCount: 1, isDoubleSpaced: true };
      headings = [];
    } else {
      first ??= line;
      last = line;
      if (isEmpty) run = isBlank(row) ? 0 : run;
      // The zero of "10 10" is no water, and a size on the line above a row does not spoil double spacing.
      else if (++rowCount > 2 || !sizeNumbers(row)) {
        signs = addSigns(signs, row);
        longestRun = Math.max(longestRun, ++run);
      } else longestRun = Math.max(longestRun, run + 1);
      if (run > MOST_LINES) return yield refuseHeight(line.number);
    }
  }
  yield* close();
}

function* splitAtGaps(text: string, section: Section): Generator<Block> {
  let headings = section.headings;
  let followsGap = false;
  let first: TextLine | undefined;
  let last: TextLine | undefined;
  let rowCount = 0;
  let isOnlySize = true;
  const block = (from: TextLine, to: TextLine): Block => {
    const isStray = rowCount === 1 && section.rowCount > 1;
    return { headings, first: from, last: to, followsGap, isStray };
  };

  for (const line of linesOf(text, section.first, section.last)) {
    const row = plainRow(line.text);
    if (!/[^\s,;+]/.test(row)) {
      // A size may stand a blank line above its grid.
      if (!first || !last || isOnlySize || !isBlank(row)) continue;
      yield block(first, last);
      [headings, followsGap, first, rowCount, isOnlySize] = [[], true, undefined, 0, true];
    } else {
      first ??= line;
      last = line;
      isOnlySize &&= ++rowCount <= 2 && sizeNumbers(row) !== undefined;
      if (!isOnlySize) rowCount = last.number - first.number + 1;
    }
  }
  if (first && last) yield { ...block(first, last), below: section.below };
}
