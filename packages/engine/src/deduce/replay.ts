import { findLine, type Graph } from '../rules/graph.ts';
import type { Step } from './step.ts';

/** Anything that narrows lines: a step, or the supposition of a look-ahead. */
export type Narrows = Pick<Step, 'changes'>;

/** Each line's bounds once these steps are taken. */
export function boundsAfter(graph: Graph, steps: readonly Narrows[]): { min: number[]; max: number[] } {
  const min = graph.first.map(() => 0);
  const max = graph.first.map(() => 2);
  for (const { changes } of steps) {
    for (const change of changes) {
      const line = findLine(graph, change.line);
      min[line] = change.min;
      max[line] = change.max;
    }
  }
  return { min, max };
}

/** What a look-ahead supposes, to be replayed ahead of its chain. */
export function supposition({ changes, evidence: { supposed } }: Extract<Step, { technique: 'look-ahead' }>): Narrows {
  return { changes: [{ line: changes[0].line, min: supposed, max: supposed }] };
}
