import { refuseCount } from '../../formats/file-limits.ts';
import { LIMITS } from '../../rules/limits.ts';
import { fail, type Result } from '../../rules/result.ts';
import { isBlank, isComment, linesOf, type TextLine } from '../lines.ts';
import { findLink } from '../links/link.ts';
import { captionTest, isHeading } from './captions.ts';
import { isWaterVisible, plainRow } from './characters.ts';
import { dividerTest } from './divider.ts';
import { nextSizeTest, sizeNumbers } from './size.ts';

/** The lines of one puzzle in a file of grids. */
export interface Block {
  /** The titles and comments above it. */
  readonly headings: readonly TextLine[];
  readonly first: TextLine;
  readonly last: TextLine;
  /** Words straight below it, which may be the next grid's title, a footer or a damaged row. */
  readonly below?: TextLine;
  /** Whether its headings stand straight below a row of the grid before. */
  readonly followsRow?: boolean;
  /** Whether it is a code or a link that stands among the grids. */
  readonly isLink?: boolean;
  /** Whether its water is spaces or empty cells. */
  readonly hasBlankWater?: boolean;
  /** How many lines the grid before has, if it is as wide and only blank lines and dividers stand between them. */
  readonly linesAboveGap?: number;
  /** The number of a blank line or a divider in it that leaves one row by itself. */
  readonly strayGap?: number;
}

/** Rows on neighbouring lines. */
interface Run {
  first: TextLine;
  last: TextLine;
  /** Not counting a size at its top. */
  rowCount: number;
}

const MOST_HEADINGS = 20;
const LONGEST_GAP = 100_000;
/** The tallest board with a rule under each row, and room for a size and labels. */
export const MOST_LINES = 2 * LIMITS.side + 10;

export function refuseHeight(line: number): Result<never> {
  return fail('board-too-large', `The grid is over the limit of ${LIMITS.side} rows.`, { line });
}

/** Whether a line holds all the rows of a grid, parted by `/`. */
export function isOneLineGrid(text: string): boolean {
  return /\/ *[^\s/]/.test(text) && !/[a-z]\/[a-z]/i.test(text);
}

/** Finds the puzzles in a text. A heading parts them, and so does a size under a whole grid. A failure is final. */
export function* blocksOf(text: string): Generator<Block | Result<never>> {
  let headings: TextLine[] = [];
  let section: { first: TextLine; last: TextLine } | undefined;
  let followsRow = false;
  function* close(next?: TextLine): Generator<Block | Result<never>> {
    if (!section) return;
    for (const block of splitAtGaps(text, { ...section, headings, followsRow }, next)) {
      yield block;
      headings = [];
    }
    followsRow = next !== undefined && !isBlank(section.last.text);
    section = undefined;
  }

  const isCaption = captionTest(text);
  let isNextSize = nextSizeTest();
  let [run, runsInSection, linesWithoutGrid] = [0, 0, 0];
  for (const line of linesOf(text)) {
    const row = plainRow(line.text);
    const kind = isCaption(line, row, run > 0) ? 'heading' : kindOf(row);
    if (kind !== 'row' && kind !== 'blank') isNextSize = nextSizeTest();
    else if (isNextSize(row)) {
      yield* close();
      run = 0;
    }
    run = kind === 'row' ? run + 1 : 0;
    runsInSection = (section ? runsInSection : 0) + Number(run === 1);
    linesWithoutGrid = kind === 'blank' || kind === 'heading' ? linesWithoutGrid + 1 : 0;
    // Each grid may have its size a blank line above it, which makes two runs of rows.
    const refusal =
      run > MOST_LINES
        ? refuseHeight(line.number)
        : (refuseCount(runsInSection / 2) ?? refuseGap(linesWithoutGrid, line));
    if (refusal) {
      yield refusal;
      return;
    }
    if (kind === 'row' || kind === 'blank') {
      (section ??= { first: line, last: line }).last = line;
      continue;
    }
    if (section) yield* close(kind === 'heading' ? line : undefined);
    if (kind !== 'heading') {
      yield { headings, first: line, last: line, isLink: kind === 'link' };
      headings = [];
    } else if (headings.length < MOST_HEADINGS) headings.push(line);
    else headings[MOST_HEADINGS - 1] = line;
  }
  yield* close();
}

function refuseGap(lines: number, { number }: TextLine): Result<never> | undefined {
  if (lines <= LONGEST_GAP) return undefined;
  return fail('no-puzzle', 'The lines with no puzzle in them are over the limit of 100,000 in a row.', {
    line: number,
  });
}

function kindOf(row: string): 'blank' | 'heading' | 'link' | 'one-line grid' | 'row' {
  if (isBlank(row)) return 'blank';
  const link = /[:/]/.test(row) && !isComment(row) ? findLink(row) : undefined;
  // A link with words beside it, as in "Source: …", is a grid's title.
  if (link) return link.label === '' ? 'link' : 'heading';
  if (isHeading(row)) return 'heading';
  return isOneLineGrid(row) ? 'one-line grid' : 'row';
}

/**
 * Blank lines and dividers part grids whose water is visible, unless every row stands alone. Elsewhere they are rows of
 * water.
 */
function* splitAtGaps(text: string, section: Block, next?: TextLine): Generator<Block | Result<never>> {
  const runs: Run[] = [];
  const sample: string[] = [];
  let isParted = true;
  const isDivider = dividerTest(() => linesOf(text, section.first, section.last));
  for (const line of linesOf(text, section.first, section.last)) {
    const spelt = plainRow(line.text);
    const row = isDivider(spelt) ? '' : spelt;
    if (isBlank(row)) isParted = true;
    if (!/[^\s,;+]/.test(row)) continue;
    let run = runs.at(-1);
    // A size may stand a blank line above its grid.
    if (!run || (isParted && run.rowCount > 0)) runs.push((run = { first: line, last: line, rowCount: 0 }));
    if (runs.length > LIMITS.filePuzzles + 1) break;
    run.last = line;
    isParted = false;
    if (run.rowCount === 0 && line.number < run.first.number + 2 && sizeNumbers(row)) continue;
    if (sample.length < MOST_LINES) sample.push(row);
    run.rowCount++;
  }
  if (runs.length === 0) return;
  if (!isWaterVisible(sample) || runs.every(standsAlone)) {
    yield { ...section, below: next, hasBlankWater: !isWaterVisible(sample) };
    return;
  }

  let block: Block = { ...section, first: runs[0].first, last: runs[0].last };
  for (const [index, run] of runs.slice(1).entries()) {
    const before = runs[index];
    const isAlike = before.last.text.trim().length === run.first.text.trim().length;
    if (isAlike && (standsAlone(before) || standsAlone(run))) {
      block = { ...block, last: run.last, strayGap: block.strayGap ?? before.last.number + 1 };
    } else {
      yield block;
      const linesAboveGap = isAlike ? before.last.number - before.first.number + 1 : undefined;
      block = { headings: [], first: run.first, last: run.last, linesAboveGap };
    }
  }
  yield { ...block, below: next?.number === block.last.number + 1 ? next : undefined };
}

/** Rows of digits, such as `202` over `101`, may have been left out of the count as a size. */
function standsAlone({ first, last, rowCount }: Run): boolean {
  const looksLikeRows = first !== last && first.text.trim().length === last.text.trim().length;
  return rowCount <= 1 && !looksLikeRows;
}
