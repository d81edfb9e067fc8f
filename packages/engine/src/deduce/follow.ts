import { type Bounds, ENTRY, OLD_MIN } from './bounds.ts';
import { type Conflict, failureAt, sealedGroupAt } from './conflict.ts';

/**
 * Applies counting and crossing to everything narrowed since `mark`, nearest consequences first, until nothing more
 * follows or a conflict arises. It records no steps. Sealed groups are looked for only if `supposing`.
 */
export function follow(bounds: Bounds, mark: number, supposing: boolean): Conflict | undefined {
  const { graph, trail, min, max } = bounds;
  for (let at = mark; at < bounds.mark; at += ENTRY) {
    const line = trail[at];
    let conflict = failureAt(bounds, line) ?? (supposing ? sealedGroupAt(bounds, line) : undefined);
    conflict ??= countAll(bounds, graph.first[line]) ?? countAll(bounds, graph.second[line]);
    if (conflict) return conflict;
    if (min[line] === 0 || trail[at + OLD_MIN] > 0) continue;
    const crossings = graph.crossings[line];
    for (let i = 0; i < crossings.length; i++) {
      const other = crossings[i];
      if (min[other] > 0) return { kind: 'crossed', at: [line, other] };
      if (max[other] === 0) continue;
      bounds.narrow(other, 0, 0, ~line);
      conflict = failureAt(bounds, other);
      if (conflict) return conflict;
    }
  }
  return undefined;
}

/** Applies counting to each of an island's lines. Without `mayFail` it looks for no conflict, which is quicker. */
export function countAll(bounds: Bounds, island: number, mayFail = true): Conflict | undefined {
  const clue = bounds.graph.clues[island];
  const missing = clue - bounds.low[island];
  const spare = bounds.high[island] - clue;
  // No line can stay wider than this. A line's bounds differ by at most 2, so at 2 nothing is narrowed.
  const widest = Math.min(missing, spare);
  if (clue === 0 || widest > 1 || missing + spare === 0) return undefined;
  const lines = bounds.graph.linesAt[island];
  for (let i = 0; i < lines.length; i++) {
    const line = lines[i];
    const min = bounds.min[line];
    const max = bounds.max[line];
    if (max - min <= widest) continue;
    bounds.narrow(line, Math.max(min, max - spare), Math.min(max, min + missing), island);
    const conflict = mayFail ? failureAt(bounds, line) : undefined;
    if (conflict) return conflict;
  }
  return undefined;
}
