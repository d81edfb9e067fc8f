import type { Bridge, Puzzle, Solved, Verdict } from '@hashi-kit/engine';
import { buildGraph, countsOf, endCells, endsOf, finish } from '@hashi-kit/engine/internal/rules';
import { findingFault } from '@hashi-kit/engine/internal/solve';
import { counted, withCommas } from '@hashi-kit/engine/internal/message';
import type { InputPuzzle } from '../input.ts';
import { drawBoard, sideBySide } from './board.ts';
import { colours, safe, wrap } from './text.ts';

const VERDICTS: Readonly<Record<Verdict, readonly [symbol: string, meaning: string, paint: (text: string) => string]>> =
  {
    unique: ['✓', 'exactly one solution', colours.green],
    multiple: ['✗', 'more than one solution', colours.yellow],
    none: ['✗', 'no solution', colours.red],
    unknown: ['?', 'the search ran out of its budget', colours.magenta],
  };

export const VERDICT_ORDER: readonly string[] = Object.keys(VERDICTS);

export function verdictBadge(verdict: Verdict, width = 0): string {
  const [symbol, , paint] = VERDICTS[verdict];
  return paint(`${symbol} ${verdict}`.padEnd(width));
}

export function verdictHeadline(verdict: Verdict): string {
  return `${verdictBadge(verdict)}: ${VERDICTS[verdict][1]}`;
}

export function sizeOf({ width, height }: Puzzle): string {
  return `${width}×${height}`;
}

export function puzzleHeading({ label, puzzle }: InputPuzzle): string {
  return `${colours.bold(safe(label))}  ${colours.dim(`${sizeOf(puzzle)}, ${counted(puzzle.islands.length, 'island')}`)}`;
}

/** The verdict, and a drawing of the solution, the ambiguity or the reason that there is no solution. */
export function explainVerdict(puzzle: Puzzle, { verdict, solutions }: Solved): string[] {
  const headline = verdictHeadline(verdict);
  if (verdict === 'unknown') return [headline, 'A larger --budget may settle it.'];
  if (verdict === 'unique') return [headline, '', ...drawBoard(puzzle, { bridges: solutions[0] })];
  if (verdict === 'multiple') return [headline, ...explainAmbiguity(puzzle, solutions)];
  const { message, islands } = finish(findingFault(buildGraph(puzzle)));
  return [headline, wrap(message, 0), '', ...drawBoard(puzzle, { markedIslands: islands })];
}

function explainAmbiguity(puzzle: Puzzle, solutions: readonly Bridge[][]): string[] {
  const graph = buildGraph(puzzle);
  const [one, other] = solutions.map((bridges) => countsOf(graph, bridges));
  const markedLines = one.flatMap((count, line) => (count === other[line] ? [] : [endsOf(graph, line)]));
  const markedIslands = markedLines.flatMap(endCells);
  const [left, right] = solutions.map((bridges) => drawBoard(puzzle, { bridges, markedLines, markedIslands }));
  const sentence = `Here are two. They differ on ${counted(markedLines.length, 'line')}, between the islands in brackets.`;
  return [wrap(sentence, 0), '', ...sideBySide(left, right)];
}

/** Counts what a list's puzzles turn out to be, for its last line. */
export function tallyLine(tally: ReadonlyMap<string, number>, order: readonly string[]): string {
  const total = [...tally.values()].reduce((sum, count) => sum + count, 0);
  const parts = order.filter((kind) => tally.has(kind)).map((kind) => `${withCommas(tally.get(kind) ?? 0)} ${kind}`);
  return `${colours.bold(counted(total, 'puzzle'))}: ${parts.join(', ')}`;
}
