import { endsOf, type Graph } from '../rules/graph.ts';
import type { Bounds } from './bounds.ts';
import type { Step, Technique } from './step.ts';

export type Narrowing = readonly [line: number, min: number, max: number];

/** A deduction that is open to the solver, by index. */
export interface Finding {
  readonly narrowings: readonly Narrowing[];
  /** How many steps a refutation takes. */
  readonly length?: number;
  /** Made on demand, as only traces want it. Ask before the bounds change. */
  evidence(): Step['evidence'];
}

/** How a technique is looked for: at numbered places, in reading order. */
export interface Method {
  places(graph: Graph): number;
  /** Names the islands whose lines decide what is found at a place, beside any that suppositions consult. */
  watch?(graph: Graph, place: number, dependOn: (island: number) => void): void;
  /** Starts a look round the board. A method without `watch` may survey the whole board first. */
  scan(bounds: Bounds): (place: number) => Finding | undefined;
}

export function stepOf(graph: Graph, technique: Technique, finding: Finding): Step {
  const changes = finding.narrowings.map(([line, min, max]) => ({ line: endsOf(graph, line), min, max }));
  return { technique, changes, evidence: finding.evidence() } as Step;
}

export function applyFinding(bounds: Bounds, { narrowings }: Finding): void {
  for (const [line, min, max] of narrowings) bounds.narrow(line, min, max);
}
