import type { Contradiction, LineBounds, Step } from '@hashi-kit/engine/deduce';
import { endCells } from '@hashi-kit/engine/internal/rules';
import type { Puzzle } from '@hashi-kit/engine/rules';
import { type Focus, focusOf, supposition } from '@hashi-kit/engine/internal/deduce';
import { contradictionSentence, counted, inEnglish, lineName } from '@hashi-kit/engine/internal/text';
import { describeStep } from '@hashi-kit/engine/text';
import { isSameCell } from '../../../model/draft/cells.ts';

/** One part of a step's argument, which can be shown by itself. */
export interface Link {
  readonly text: string;
  /** Everything that is taken to hold at this point, though it is not proved. */
  readonly supposed: readonly LineBounds[];
  readonly evidence?: Focus;
  readonly contradiction?: Contradiction;
}

const AMOUNTS = ['no bridge', 'a single bridge', 'a double bridge'];

/** A look-ahead as its chain of consequences, and an island analysis as its ways. Other steps have no parts. */
export function linksOf(step: Step, puzzle: Puzzle): Link[] {
  if (step.technique === 'look-ahead') return chainOf(step, puzzle);
  return step.technique === 'island-analysis' ? waysOf(step) : [];
}

function chainOf(step: Extract<Step, { technique: 'look-ahead' }>, puzzle: Puzzle): Link[] {
  const { supposed, chain, contradiction } = step.evidence;
  const changes = [supposition(step), ...chain].flatMap((link) => link.changes);
  const line = lineName(step.changes[0].line, inEnglish);
  return [
    { text: `Suppose ${AMOUNTS[supposed]} in ${line}.`, supposed: changes.slice(0, 1) },
    ...chain.map((link, index) => ({
      text: describeStep(link, puzzle),
      supposed: changes.slice(0, index + 2),
      evidence: focusOf(link),
    })),
    { text: contradictionSentence(contradiction, inEnglish), supposed: changes, contradiction },
  ];
}

function waysOf(step: Extract<Step, { technique: 'island-analysis' }>): Link[] {
  const { island, lines, ways } = step.evidence;
  const directions = lines.map((line) => {
    const [first, second] = endCells(line);
    const across = first.row === second.row;
    return isSameCell(first, island) ? (across ? 'right' : 'down') : across ? 'left' : 'up';
  });
  return ways.map(({ counts, contradiction }) => {
    const built = counts.flatMap((count, index) => (count > 0 ? `${count} ${directions[index]}` : []));
    const outcome = contradiction ? contradictionSentence(contradiction, inEnglish) : 'This can stand.';
    return {
      text: `${built.join(', ') || counted(0, 'bridge')}. ${outcome}`,
      supposed: lines.map((line, index) => ({ line, min: counts[index], max: counts[index] })),
      evidence: focusOf(step),
      contradiction: contradiction ?? undefined,
    };
  });
}
