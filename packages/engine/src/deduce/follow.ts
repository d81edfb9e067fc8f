import { type Bounds, ENTRY } from './bounds.ts';
import { type Clash, failureAt, sealAt } from './clash.ts';

/**
 * Applies counting and crossing to everything narrowed since `mark`, nearest consequences first, until they stall or
 * clash. This is those two techniques in bulk, with no steps made. Sealed groups are looked for only if `supposing`.
 */
export function follow(bounds: Bounds, mark: number, supposing: boolean): Clash | undefined {
  const { graph, trail, min, max } = bounds;
  for (let at = mark; at < bounds.mark; at += ENTRY) {
    const line = trail[at];
    let clash = failureAt(bounds, line) ?? (supposing ? sealAt(bounds, line) : undefined);
    clash ??= countAll(bounds, graph.first[line]) ?? countAll(bounds, graph.second[line]);
    if (clash) return clash;
    if (min[line] === 0 || trail[at + 1] > 0) continue;
    const crossings = graph.crossings[line];
    for (let i = 0; i < crossings.length; i++) {
      const other = crossings[i];
      if (min[other] > 0) return { kind: 'crossed', at: [line, other] };
      if (max[other] === 0) continue;
      bounds.narrow(other, 0, 0, ~line);
      clash = failureAt(bounds, other);
      if (clash) return clash;
    }
  }
  return undefined;
}

/** Applies counting to each of an island's lines. */
export function countAll(bounds: Bounds, island: number): Clash | undefined {
  const clue = bounds.graph.clues[island];
  const missing = clue - bounds.low[island];
  const spare = bounds.high[island] - clue;
  // No line is open by more than 2, so with that much play both ways there is nothing to find.
  if (clue === 0 || (missing > 1 && spare > 1) || missing + spare === 0) return undefined;
  const lines = bounds.graph.linesAt[island];
  for (let i = 0; i < lines.length; i++) {
    const line = lines[i];
    const min = bounds.min[line];
    const max = bounds.max[line];
    if (max - min <= spare && max - min <= missing) continue;
    bounds.narrow(line, Math.max(min, max - spare), Math.min(max, min + missing), island);
    const clash = failureAt(bounds, line);
    if (clash) return clash;
  }
  return undefined;
}
