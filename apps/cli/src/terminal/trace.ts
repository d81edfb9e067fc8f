import { describeStep, type Puzzle, type Step } from '@hashi-kit/engine';
import { boundsAfter, focusOf, shortForm } from '@hashi-kit/engine/internal/deduce';
import { bridgesOf, buildGraph, endsOf, type Graph } from '@hashi-kit/engine/internal/rules';
import { contradictionSentence, inEnglish, summarySentence } from '@hashi-kit/engine/internal/text';
import { drawBoard } from './board.ts';
import { colours, wrap } from './text.ts';

const TECHNIQUE_WIDTH = 'island-analysis'.length;

/** The steps in words, with the board drawn at the first use of each technique and at the end. */
export function explainSteps(puzzle: Puzzle, steps: readonly Step[], isShort: boolean): string[] {
  const graph = buildGraph(puzzle);
  const numberWidth = String(steps.length).length + 2;
  const indent = numberWidth + TECHNIQUE_WIDTH + 4;
  const stepLines = (index: number): string[] => {
    const step = steps[index];
    const lead = `${colours.dim(String(index + 1).padStart(numberWidth))}  ${colours.cyan(step.technique.padEnd(TECHNIQUE_WIDTH))}`;
    const chain = chainOf(step, puzzle).map(
      (text) => `${' '.repeat(indent)}${colours.dim(`→ ${wrap(text, indent + 2)}`)}`,
    );
    return [`${lead}  ${wrap(describeStep(step, puzzle), indent)}`, ...chain];
  };

  const lines = shortForm(steps).flatMap((item): string[] => {
    if (item.kind === 'step') return [...stepLines(item.index), '', ...drawAfter(graph, steps, item.index), ''];
    if (isShort) return [colours.dim(`${'…'.padStart(numberWidth)}  ${summarySentence(item.counts)}`)];
    return steps.slice(item.from, item.to).flatMap((_, offset) => stepLines(item.from + offset));
  });
  const key = colours.dim(
    wrap('A dashed line has one bridge, and perhaps a second. Brackets mark what a step rests on.', 0),
  );
  return [key, '', ...lines, ...(lines.at(-1) ? [''] : []), ...drawAfter(graph, steps)];
}

/** What follows from a look-ahead's supposition, up to the contradiction. */
function chainOf(step: Step, puzzle: Puzzle): string[] {
  if (step.technique !== 'look-ahead') return [];
  const { chain, contradiction } = step.evidence;
  return [...chain.map((link) => describeStep(link, puzzle)), contradictionSentence(contradiction, inEnglish)];
}

/** The board after one step with its evidence marked, or after them all. */
function drawAfter(graph: Graph, steps: readonly Step[], index?: number): string[] {
  const { min, max } = boundsAfter(graph, index === undefined ? steps : steps.slice(0, index + 1));
  const open = min.flatMap((count, line) => (count === 1 && max[line] === 2 ? [endsOf(graph, line)] : []));
  const step = index === undefined ? undefined : steps[index];
  const marks = step && { markedIslands: focusOf(step).islands, markedLines: step.changes.map(({ line }) => line) };
  return drawBoard(graph.puzzle, { bridges: bridgesOf(graph, min), open, ...marks });
}
