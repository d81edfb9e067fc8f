import { type Bounds, CAUSE, ENTRY, OLD_MAX, OLD_MIN } from '../bounds.ts';
import { type Conflict, contradictionOf } from '../conflict.ts';
import { follow } from '../follow.ts';
import { applyFinding, type Finding, type Method, stepOf } from '../method.ts';
import type { Step } from '../step.ts';
import { countLine } from './counting.ts';
import { blockLine } from './crossing.ts';

/** A consequence of a supposition: the line narrowed, and the cause that the trail gives. */
type Link = readonly [line: number, cause: number];

/** Supposes a line's minimum (even places) or maximum (odd), and rules it out if counting and crossing then fail. */
export const lookAhead: Method = {
  places: (graph) => graph.lineCount * 2,
  watch: (graph, place, dependOn) => dependOn(graph.first[place >> 1]),
  scan: (bounds) => (place) => (bounds.isOpen(place >> 1) ? refute(bounds, place >> 1, place % 2 === 0) : undefined),
};

function refute(bounds: Bounds, line: number, atMinimum: boolean): Finding | undefined {
  const { graph, mark } = bounds;
  const min = bounds.min[line];
  const max = bounds.max[line];
  const supposed = atMinimum ? min : max;
  if (supposed === bounds.solution?.[line]) return undefined;
  bounds.narrow(line, supposed, supposed);
  const conflict = follow(bounds, mark, true);
  const links = conflict ? linksTo(bounds, mark, conflict) : [];
  bounds.undo(mark);
  if (!conflict) return undefined;
  return {
    narrowings: [atMinimum ? [line, min + 1, max] : [line, min, max - 1]],
    length: links.length,
    evidence: () => ({
      supposed,
      chain: replay(bounds, line, supposed, links),
      contradiction: contradictionOf(graph, conflict),
    }),
  };
}

/** Picks, from the consequences of the supposition at `mark`, those that the conflict depends on. */
function linksTo({ graph, trail, min, max, mark: end }: Bounds, mark: number, { kind, at }: Conflict): Link[] {
  const needsMin = new Set<number>();
  const needsMax = new Set<number>();
  const need = (needs: Set<number>, island: number, except?: number): void => {
    for (const line of graph.linesAt[island]) if (line !== except) needs.add(line);
  };
  for (const index of at) {
    if (kind === 'crossed') needsMin.add(index);
    else need(kind === 'short' ? needsMax : needsMin, index);
    if (kind === 'sealed' && graph.clues[index] === 0) need(needsMax, index);
  }

  // Going backwards, a line's bounds after an entry are the old bounds of its next one.
  const nextEntry = new Map<number, number>();
  const links: Link[] = [];
  for (let entry = end - ENTRY; entry > mark; entry -= ENTRY) {
    const line = trail[entry];
    const cause = trail[entry + CAUSE];
    const next = nextEntry.get(line);
    nextEntry.set(line, entry);
    const raised = needsMin.has(line) && (next ? trail[next + OLD_MIN] : min[line]) > trail[entry + OLD_MIN];
    const lowered = needsMax.has(line) && (next ? trail[next + OLD_MAX] : max[line]) < trail[entry + OLD_MAX];
    if (!raised && !lowered) continue;
    links.push([line, cause]);
    if (cause < 0) needsMin.add(~cause);
    else if (lowered) need(needsMin, cause, line);
    if (raised) need(needsMax, cause, line);
  }
  return links.reverse();
}

function replay(bounds: Bounds, line: number, supposed: number, links: readonly Link[]): Step[] {
  const { mark } = bounds;
  bounds.narrow(line, supposed, supposed);
  const chain = links.flatMap(([narrowed, cause]) => {
    const finding = cause < 0 ? blockLine(bounds, narrowed, ~cause) : countLine(bounds, cause, narrowed);
    if (!finding) return [];
    const step = stepOf(bounds.graph, cause < 0 ? 'crossing' : 'counting', finding);
    applyFinding(bounds, finding);
    return [step];
  });
  bounds.undo(mark);
  return chain;
}
