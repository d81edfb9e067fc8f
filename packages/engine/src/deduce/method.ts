import { endsOf, type Graph } from '../rules/graph.ts';
import type { Bounds } from './bounds.ts';
import type { Step, Technique } from './step.ts';

export type Narrowing = readonly [line: number, min: number, max: number];

/** A deduction that could be made now. Lines are given by the graph's indexes. */
export interface Finding {
  readonly narrowings: readonly Narrowing[];
  /** How many steps a refutation takes. */
  readonly length?: number;
  /** Built on demand, since only traces need it. Call it before the bounds change. */
  evidence(): Step['evidence'];
}

/** Searches for one technique. A place is the index of an island or a line, whichever the technique works on. */
export interface Method {
  places(graph: Graph): number;
  /** It goes by the clues alone, so one sweep of the board finds all that it ever will. */
  readonly needsOneSweep?: boolean;
  /** Reports the islands whose change makes a place worth another look. `Bounds.onRead` reports the rest. */
  watch?(graph: Graph, place: number, dependOn: (island: number) => void): void;
  /** Returns a function that checks one place. A method without `watch` may read the whole board first. */
  scan(bounds: Bounds): (place: number) => Finding | undefined;
}

export function stepOf(graph: Graph, technique: Technique, finding: Finding): Step {
  const changes = finding.narrowings.map(([line, min, max]) => ({ line: endsOf(graph, line), min, max }));
  return { technique, changes, evidence: finding.evidence() } as Step;
}

export function applyFinding(bounds: Bounds, { narrowings }: Finding): void {
  for (let i = 0; i < narrowings.length; i++) bounds.narrow(narrowings[i][0], narrowings[i][1], narrowings[i][2]);
}
