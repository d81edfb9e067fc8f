// A grid is always read as it is written. But a spreadsheet spells a puzzle's number just as it spells an island, and the
// gap between two puzzles just as it spells water. So the solver looks for another way to read a grid that would be
// sound. It is only ever offered: a grid with a stray island, or one that falls in two, looks exactly the same.
import { describeCell } from '../rules/cells.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { orient } from '../rules/transform.ts';
import { solve, type Verdict } from '../solve/verdict.ts';

/** Another reading of a grid. */
export interface Alternative {
  /** Completes a sentence about the grid. */
  readonly description: string;
  readonly puzzles: readonly Puzzle[];
}

/** Puzzles that stand in the same rows of a stack, and the first and last of those rows. */
interface Band {
  readonly puzzles: readonly Puzzle[];
  readonly top: number;
  readonly bottom: number;
}

type Direction = 'row' | 'column';
/** `isLikely` says that a writer could well have meant the part, so that it counts even if the whole grid is sound. */
type SoundTest = (part: Puzzle, isLikely?: boolean) => boolean;

/** A puzzle of fewer islands is sound by chance too often. */
const FEWEST_ISLANDS = 3;
/** A usual puzzle is at least this tall for its width. Flatter parts of a real puzzle are often sound by themselves. */
const FLATTEST = 0.5;
/**
 * These keep a large grid quick to read: the steps for one verdict, the islands in all the parts that are tried, and the
 * most islands in a grid that is cut at rows and columns at once.
 */
const BUDGET = { steps: 200_000, islands: 100_000, cutBothWays: 600 };

const AS_WRITTEN: Readonly<Partial<Record<Verdict, string>>> = {
  none: 'has no solution as written, but would be',
  multiple: 'has several solutions as written, but would be',
  unique: 'is sound as written, but would also be',
};

export function alternativeTo(grid: Puzzle, isWaterVisible: boolean): Alternative | undefined {
  let verdict: Verdict | undefined;
  const asWritten = (): Verdict => (verdict ??= verdictOf(grid));
  let tried = 0;
  const isSound: SoundTest = (part, isLikely) =>
    part.islands.length >= FEWEST_ISLANDS &&
    (isLikely === true || asWritten() !== 'unique') &&
    (tried += part.islands.length) <= BUDGET.islands &&
    verdictOf(part) === 'unique';
  const found =
    withoutLabel(grid, 'row', isWaterVisible, isSound) ??
    withoutLabel(grid, 'column', isWaterVisible, isSound) ??
    asSoundParts(grid, isWaterVisible, isSound) ??
    (isWaterVisible ? undefined : asMostlySoundParts(grid, isSound));
  const opening = found && AS_WRITTEN[asWritten()];
  return opening ? { ...found, description: `${opening} ${found.description}.` } : undefined;
}

function verdictOf(puzzle: Puzzle): Verdict {
  // Every bridge has two ends, which rules out half of all wrong readings at no cost.
  const total = puzzle.islands.reduce((sum, { clue }) => sum + (clue ?? NaN), 0);
  return total % 2 === 1 ? 'none' : solve(puzzle, { budget: BUDGET.steps }).verdict;
}

/** The grid without a row or column at its edge that may be a label: one digit, or digits side by side. */
function withoutLabel(
  grid: Puzzle,
  direction: Direction,
  isWaterVisible: boolean,
  isSound: SoundTest,
): Alternative | undefined {
  const stack = turned(grid, direction);
  const filled = filledRowsOf(stack);
  for (const row of filled.length > 2 ? [filled[0], filled[filled.length - 1]] : []) {
    const edge = stack.islands.filter((island) => island.row === row);
    const hasNumber = edge.some(({ col }, index) => edge[index + 1]?.col === col + 1);
    // Nobody fills the rest of a label's row with water.
    if (!hasNumber && (edge.length > 1 || isWaterVisible)) continue;
    const rest =
      row === filled[0] ? rowsOf(stack, filled[1], stack.height) : rowsOf(stack, 0, filled[filled.length - 2] + 1);
    if (rest.islands.length <= FEWEST_ISLANDS || !isSound(rest, direction === 'row')) continue;
    const [lone] = turned({ ...stack, islands: edge }, direction).islands;
    const what = hasNumber ? `${direction} ${row + 1}` : `the ${lone.clue ?? '?'} at ${describeCell(lone)}`;
    return { description: `sound without ${what}, which may be a label`, puzzles: [turned(rest, direction)] };
  }
  return undefined;
}

/** The sound puzzles that empty rows or columns part, or both. Parts of a usual shape are tried first. */
function asSoundParts(grid: Puzzle, isWaterVisible: boolean, isSound: SoundTest): Alternative | undefined {
  const usual =
    (isLikely: boolean) =>
    (part: Puzzle): Puzzle[] | undefined =>
      part.height >= FLATTEST * part.width && isSound(part, isLikely) ? [part] : undefined;
  const sideBySide = (band: Puzzle): Puzzle[] | undefined =>
    bandsOf(turned(band, 'column'), usual(false))?.map(({ puzzles }) => turned(puzzles[0], 'column'));
  const anyShape = (part: Puzzle): Puzzle[] | undefined =>
    isSound(part) ? [part] : grid.islands.length <= BUDGET.cutBothWays ? sideBySide(part) : undefined;
  for (const puzzlesIn of [usual(!isWaterVisible), anyShape]) {
    for (const direction of grid.width > 1.5 * grid.height
      ? (['column', 'row'] as const)
      : (['row', 'column'] as const)) {
      const bands = bandsOf(turned(grid, direction), puzzlesIn);
      if (bands) return describeBands(bands, direction);
    }
  }
  return undefined;
}

function describeBands(bands: readonly Band[], direction: Direction): Alternative {
  const puzzles = bands.flatMap((band) => band.puzzles.map((puzzle) => turned(puzzle, direction)));
  const gaps = bands.slice(1).map(({ top }, index) => [...new Set([bands[index].bottom + 2, top])].join(' to '));
  const list = gaps.slice(0, 3).join(', ') + (gaps.length > 3 ? ' and more' : '');
  const sizes = new Set(puzzles.map(({ width, height }) => ` of ${width}×${height}`));
  const what = `${puzzles.length} sound puzzles${sizes.size === 1 ? [...sizes][0] : ''}`;
  const where = `${direction}${/\D/.test(list) ? 's' : ''} ${list}${puzzles.length > bands.length ? ', and across' : ''}`;
  return { description: `${what} if it were cut at its empty ${where}`, puzzles };
}

/** Cuts a stack at empty rows so that each band, perhaps under its number, holds puzzles, if there is any way to do so. */
function bandsOf(stack: Puzzle, puzzlesIn: (band: Puzzle) => Puzzle[] | undefined): Band[] | undefined {
  const filled = filledRowsOf(stack);
  const hopeless = new Set<number>();
  const between = (first: number, last: number): Puzzle[] | undefined =>
    first < last ? puzzlesIn(withoutSideMargins(rowsOf(stack, filled[first], filled[last] + 1))) : undefined;
  const bandsFrom = (first: number): Band[] | undefined => {
    if (first === filled.length) return [];
    const mayBeNumber = stack.islands.filter(({ row }) => row === filled[first]).length === 1;
    // The whole stack is no way of cutting it.
    for (let last = first + 1; last < filled.length - Number(first === 0); last++) {
      if (filled[last + 1] === filled[last] + 1 || hopeless.has(last + 1)) continue;
      const puzzles = between(first, last) ?? (mayBeNumber ? between(first + 1, last) : undefined);
      const rest = puzzles && bandsFrom(last + 1);
      if (puzzles && rest) return [{ puzzles, top: filled[first], bottom: filled[last] }, ...rest];
    }
    hopeless.add(first);
    return undefined;
  };
  return filled.length > 0 ? bandsFrom(0) : undefined;
}

/** A sheet of puzzles is worth parting even if some are faulty. They are known by gaps wider than any within them. */
function asMostlySoundParts(grid: Puzzle, isSound: SoundTest): Alternative | undefined {
  for (const direction of ['row', 'column'] as const) {
    const stack = turned(grid, direction);
    const filled = filledRowsOf(stack);
    const steps = filled.map((row, index) => row - (filled[index - 1] ?? row));
    const widest = Math.max(3, ...steps);
    const starts = [...filled.keys()].filter((index) => index === 0 || steps[index] === widest);
    if (starts.length < 2) continue;
    const puzzles = starts.map((start, index) =>
      turned(
        withoutSideMargins(rowsOf(stack, filled[start], filled[(starts[index + 1] ?? filled.length) - 1] + 1)),
        direction,
      ),
    );
    const sound = puzzles.filter((puzzle) => isSound(puzzle)).length;
    if (sound * 2 < puzzles.length || puzzles.some(({ islands }) => islands.length < FEWEST_ISLANDS)) continue;
    const description = `${puzzles.length} puzzles, ${sound} of them sound, if it were cut at its widest gap of empty ${direction}s`;
    return { description, puzzles };
  }
  return undefined;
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

/** Swaps rows and columns, so that the code for rows serves columns too. A second call swaps them back. */
function turned(puzzle: Puzzle, direction: Direction): Puzzle {
  return direction === 'row' ? puzzle : orient(puzzle, { flipRows: false, flipCols: false, transpose: true });
}
