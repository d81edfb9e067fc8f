import type { LineBounds, Step } from '@hashi-kit/engine/deduce';
import { boundsAfter, focusOf, focusOfContradiction } from '@hashi-kit/engine/internal/deduce';
import { findLine, type Graph } from '@hashi-kit/engine/internal/rules';
import { boundsPosition, highlight, type Position } from '@hashi-kit/scene/internal';
import { type Link, linksOf } from './links.ts';

/** The board after `at` steps, with the last of them picked out, or one link of its argument. */
export function tracePosition(graph: Graph, steps: readonly Step[], at: number, link?: number): Position {
  const step = steps[at - 1] as Step | undefined;
  if (!step) return {};
  const links = linksOf(step, graph.puzzle);
  // A look-ahead means little without its chain, so it opens on the whole of it.
  const shown = link === undefined ? (step.technique === 'look-ahead' ? links.at(-1) : undefined) : links[link];
  if (shown) return linkPosition(graph, steps.slice(0, at - 1), step, shown);

  const position = marked(graph, boundsPosition(boundsAfter(graph, steps.slice(0, at))), step.changes, 'decided');
  const decided = highlight(graph, position, { lines: step.changes.map(({ line }) => line) }, 'decided');
  return highlight(graph, decided, focusOf(step), 'evidence');
}

function linkPosition(graph: Graph, before: readonly Step[], step: Step, link: Link): Position {
  const bounds = boundsAfter(graph, [...before, { changes: link.supposed }]);
  let position = marked(graph, boundsPosition(bounds), link.supposed, 'supposed');
  if (step.technique === 'look-ahead') {
    const latest = link.contradiction ? [] : link.supposed.slice(1).slice(-1);
    position = highlight(graph, position, { lines: [link.supposed[0], ...latest].map(({ line }) => line) }, 'supposed');
  }
  if (link.evidence) position = highlight(graph, position, link.evidence, 'evidence');
  return link.contradiction ? highlight(graph, position, focusOfContradiction(link.contradiction), 'fault') : position;
}

/** Gives changed lines a state, and a sign where they have no bridge to show: a cross for none, dots for at most one. */
function marked(graph: Graph, position: Position, changes: readonly LineBounds[], state: string): Position {
  const lines = [...(position.lines ?? [])];
  for (const { line, min, max } of changes) {
    const index = findLine(graph, line);
    lines[index] = { ...lines[index], cross: max === 0, guide: min === 0 && max === 1, states: [state] };
  }
  return { ...position, lines };
}
