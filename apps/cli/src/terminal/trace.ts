import { type Puzzle, type Step } from '@hashi-kit/engine';
import { boundsAfter, focusOf, shortForm } from '@hashi-kit/engine/internal/deduce';
import { bridgesOf, buildGraph, endsOf, type Graph } from '@hashi-kit/engine/internal/rules';
import { frameSentence, inEnglish, lettersOf, summarySentence, traceFrames } from '@hashi-kit/engine/internal/text';
import { drawBoard } from './board.ts';
import { colours, wrap } from './text.ts';

const TECHNIQUE_WIDTH = 'island-analysis'.length;

/** The steps in words, with the board drawn at the first use of each technique and at the end. */
export function explainSteps(puzzle: Puzzle, steps: readonly Step[], isShort: boolean): string[] {
  const graph = buildGraph(puzzle);
  const frames = traceFrames(graph, steps);
  const numberWidth = String(steps.length).length + 2;
  const indent = numberWidth + TECHNIQUE_WIDTH + 4;
  const stepLines = (index: number): string[] => {
    const step = steps[index];
    const lead = `${colours.dim(String(index + 1).padStart(numberWidth))}  ${colours.cyan(step.technique.padEnd(TECHNIQUE_WIDTH))}`;
    const [first, ...rest] = frames[index].map((frame) => wrap(frameSentence(frame, inEnglish), indent));
    // Most steps have no picture here, so each says where its letters stand.
    const places = lettersOf(frames[index]).map(({ island, letter }) => {
      const { row, col } = puzzle.islands[island];
      return `${letter}=r${row + 1}c${col + 1}`;
    });
    const more = [...rest, colours.dim(wrap(places.sort().join(' '), indent))];
    return [`${lead}  ${first}`, ...more.map((text) => ' '.repeat(indent) + text)];
  };

  const lines = shortForm(steps).flatMap((item): string[] => {
    if (item.kind === 'step') return [...stepLines(item.index), '', ...drawAfter(graph, steps, item.index), ''];
    if (isShort) return [colours.dim(`${'…'.padStart(numberWidth)}  ${summarySentence(item.counts)}`)];
    return steps.slice(item.from, item.to).flatMap((_, offset) => stepLines(item.from + offset));
  });
  const key = colours.dim(
    wrap(
      'A dashed line has one bridge, and perhaps a second. Brackets mark what a step rests on. A=r2c5 says that island A is at row 2, column 5.',
      0,
    ),
  );
  return [key, '', ...lines, ...(lines.at(-1) ? [''] : []), ...drawAfter(graph, steps)];
}

/** The board after one step with its evidence marked, or after them all. */
function drawAfter(graph: Graph, steps: readonly Step[], index?: number): string[] {
  const { min, max } = boundsAfter(graph, index === undefined ? steps : steps.slice(0, index + 1));
  const open = min.flatMap((count, line) => (count === 1 && max[line] === 2 ? [endsOf(graph, line)] : []));
  const step = index === undefined ? undefined : steps[index];
  const marks = step && { markedIslands: focusOf(step).islands, markedLines: step.changes.map(({ line }) => line) };
  return drawBoard(graph.puzzle, { bridges: bridgesOf(graph, min), open, ...marks });
}
