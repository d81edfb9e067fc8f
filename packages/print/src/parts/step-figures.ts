import type { Step } from '@hashi-kit/engine';
import {
  boundsAfter,
  type Focus,
  focusOf,
  type Narrows,
  shortForm,
  supposition,
} from '@hashi-kit/engine/internal/deduce';
import { blockerOf, bridgesAt, findLine, type Graph, islandAt, NONE } from '@hashi-kit/engine/internal/rules';
import { contradictionSentence, stepSentence } from '@hashi-kit/engine/internal/text';
import { boundsPosition, highlight, type IslandLook, type Position } from '@hashi-kit/scene/internal';
import { SUPPOSED } from '../plan/board.ts';
import { listOf, type Words } from '../words/words.ts';
import { nameRange } from './wording.ts';

/** One picture of a solve, and the words under it. */
export interface Figure {
  readonly label: string;
  readonly paragraphs: readonly string[];
  readonly position: () => Position;
}

/** Every step. A look-ahead that has a chain takes a second figure, which follows the chain. */
export function fullFigures(t: Words, graph: Graph, steps: readonly Step[]): Figure[] {
  return steps.flatMap((_, index) => stepFigures(t, graph, steps, index));
}

/** The first use of each technique, with the steps between summed up. */
export function shortFigures(t: Words, graph: Graph, steps: readonly Step[]): Figure[] {
  return shortForm(steps).flatMap((item) => {
    if (item.kind === 'step') return stepFigures(t, graph, steps, item.index);
    const { from, to, counts } = item;
    const tallies = counts.map(({ technique, count }) => {
      const name = t(`technique.${technique}`);
      // English has the name inside its sentence, where the other languages quote it.
      return t('steps.more', { count, technique: t('language').startsWith('en') ? name.toLowerCase() : name });
    });
    const label = nameRange({ t }, 'steps', from + 1, to);
    const paragraphs = [
      t(to === steps.length ? 'steps.then-solved' : 'steps.then-stuck', { steps: listOf(t, tallies) }),
    ];
    return [{ label, paragraphs, position: () => positionAfter(graph, steps.slice(0, to)) }];
  });
}

function stepFigures(t: Words, graph: Graph, steps: readonly Step[], index: number): Figure[] {
  const step = steps[index];
  const number = nameRange({ t }, 'steps', index + 1, index + 1);
  const label = `${number} · ${t(`technique.${step.technique}`)}`;
  const hasChain = step.technique === 'look-ahead' && step.evidence.chain.length > 0;
  const result: Figure = {
    label,
    paragraphs: [stepSentence(step, graph.puzzle, t)],
    position: () => {
      const after = positionAfter(graph, steps.slice(0, index + 1), step);
      return spotlight(graph, after, step, hasChain ? { islands: [], lines: [] } : focusOf(step));
    },
  };
  if (!hasChain) return [result];

  const { chain, contradiction } = step.evidence;
  const trial: Figure = {
    label: `${number} · ${t('steps.why-not')}`,
    paragraphs: [
      ...chain.map((link, nth) => `${nth + 1}. ${stepSentence(link, graph.puzzle, t)}`),
      contradictionSentence(contradiction, t),
    ],
    position: () => {
      const before = steps.slice(0, index);
      const known = boundsAfter(graph, before).min;
      const { lines = [] } = positionAfter(graph, [...before, supposition(step), ...chain], supposition(step));
      const greyed = lines.map((look, line) =>
        (look?.count ?? 0) === known[line] ? look : { ...look, states: [SUPPOSED] },
      );
      return spotlight(graph, { lines: greyed }, step, focusOf(step));
    },
  };
  return [result, trial];
}

/** Empty lines are crossed out where the reason is not plain to see, and where the latest step has just emptied them. */
function positionAfter(graph: Graph, steps: readonly Narrows[], latest?: Narrows): Position {
  const { min, max } = boundsAfter(graph, steps);
  const changed = latest?.changes.map(({ line }) => findLine(graph, line)) ?? [];
  const isFinished = (island: number): boolean => bridgesAt(graph, min, island) === graph.clues[island];
  const isPlain = (line: number): boolean =>
    isFinished(graph.first[line]) || isFinished(graph.second[line]) || blockerOf(graph, min, line) !== NONE;
  const { lines = [] } = boundsPosition({ min, max });
  return {
    lines: lines.map((look, line) =>
      max[line] === 0 && (changed.includes(line) || !isPlain(line)) ? { cross: true } : look,
    ),
  };
}

/** Shades the lines that a step changes, and rings the islands that it argues from. */
function spotlight(graph: Graph, position: Position, { changes }: Step, evidence: Focus): Position {
  const { lines } = highlight(graph, position, { lines: changes.map(({ line }) => line) }, 'changed');
  const islands: IslandLook[] = [];
  for (const cell of evidence.islands) islands[islandAt(graph.puzzle, cell)] = { ring: 'solid' };
  return { lines, islands };
}
