import type { Bridge, Island, Line, Puzzle, Step } from '@hashi-kit/engine';
import { boundsAfter, RUNGS } from '@hashi-kit/engine/internal/deduce';
import { effortOf } from '@hashi-kit/engine/internal/grade';
import {
  buildGraph,
  countsOf,
  endCells,
  endsOf,
  findLine,
  type Graph,
  islandAt,
} from '@hashi-kit/engine/internal/rules';

/** Where a solver is most likely to be stuck, and what to think of there. `advice` names one of the book's `hint.` words. */
export interface Hint {
  readonly advice:
    'count' | 'ones' | 'twos' | 'exit' | 'ways' | 'bridge' | 'double' | `seal-${1 | 2}` | `try-${0 | 1 | 2}`;
  readonly place: Line | Island;
  /** The end of the line that the advice speaks of. */
  readonly island?: Island;
}

/** The hard place of a unique puzzle, from the steps of its solve. */
export function hardPlace(puzzle: Puzzle, steps: readonly Step[], solution: readonly Bridge[]): Hint {
  const graph = buildGraph(puzzle);
  const { min } = boundsAfter(graph, steps);
  // Where no technique finishes the puzzle, the hard place is where they give out, and a bridge is given away.
  const missing = countsOf(graph, solution).findIndex((count, line) => count > min[line]);
  if (missing >= 0) return { advice: min[missing] > 0 ? 'double' : 'bridge', place: endsOf(graph, missing) };

  const step = hardestStep(graph, steps);
  const [{ line: place, max }] = step.changes;
  switch (step.technique) {
    case 'counting': {
      const [one, other] = endCells(place).map((cell) => puzzle.islands[islandAt(puzzle, cell)].clue);
      // "The 2" would name neither of two 2s.
      return { advice: one === other ? 'bridge' : 'count', place, island: step.evidence.island };
    }
    case 'pair-isolation':
      return { advice: step.evidence.clue === 1 ? 'ones' : 'twos', place };
    case 'connectivity':
      return { advice: step.evidence.kind === 'exit' ? 'exit' : max === 0 ? 'seal-1' : 'seal-2', place };
    case 'island-analysis':
      return { advice: 'ways', place: step.evidence.island };
    case 'look-ahead':
      return { advice: `try-${step.evidence.supposed as 0 | 1 | 2}`, place };
  }
}

/** A crossing only takes a line away, and anyone can see it. */
type HardStep = Exclude<Step, { technique: 'crossing' }>;

function hardestStep(graph: Graph, steps: readonly Step[]): HardStep {
  const drawn = graph.first.map(() => 0);
  const addsBridge = steps.map(({ changes }) => {
    const adds = changes.some(({ line, min }) => min > drawn[findLine(graph, line)]);
    for (const { line, min } of changes) drawn[findLine(graph, line)] = min;
    return adds;
  });

  const { technique } = RUNGS.standard.findLast((rung) => steps.some((step) => step.technique === rung.technique))!;
  if (technique !== 'counting' && technique !== 'crossing') {
    // The hardest technique is first used where all the others have given out. Its first uses may lead nowhere, so
    // the one to point at is the last before a new bridge can be drawn.
    const stuck = steps.findIndex((step) => step.technique === technique);
    const freed = addsBridge.indexOf(true, stuck);
    return steps.findLast((step, index) => step.technique === technique && (freed < 0 || index <= freed)) as HardStep;
  }

  // An easy puzzle never gives out. The hardest bridge to see is one that an island needs before it can be finished,
  // at a time when few other islands offer a move. The last moves have few rivals too, but are plain to see.
  const efforts = effortOf(graph, steps);
  const lastThird = addsBridge.lastIndexOf(true) * (2 / 3);
  const hardness = steps.map((step, index) =>
    step.technique === 'counting' && addsBridge[index]
      ? efforts[index] + (step.evidence.kind === 'floor' ? 2 : 0) + (index <= lastThird ? 1 : 0)
      : 0,
  );
  return steps[hardness.indexOf(hardness.reduce((a, b) => Math.max(a, b)))] as HardStep;
}
