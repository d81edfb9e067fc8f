import type { Bounds } from './bounds.ts';
import type { Finding, Method } from './method.ts';

const PLACES_PER_YIELD = 256;

/** Returned when the search needs more time: the caller should yield, and then ask again. */
export const UNFINISHED = Symbol('unfinished');

/**
 * Finds one technique's next step without going over the whole board each time: a place that has been looked at is
 * left alone until an island that it depended on changes.
 */
export class Worklist {
  readonly #bounds: Bounds;
  readonly #method: Method;
  /** By place: 1 if it must be looked at again. */
  readonly #stale: Uint8Array;
  #staleCount: number;
  /** No place before this one is stale. */
  #from = 0;
  /** By island: the places that depend on it. */
  readonly #dependents: number[][];
  /** For each place that had a finding: how many steps its refutation takes. */
  readonly #lengths = new Map<number, number>();

  constructor(bounds: Bounds, method: Method) {
    this.#bounds = bounds;
    this.#method = method;
    this.#stale = new Uint8Array(method.places(bounds.graph)).fill(1);
    this.#staleCount = this.#stale.length;
    this.#dependents = bounds.graph.clues.map(() => []);
  }

  noteChange(island: number): void {
    const dependents = this.#dependents[island];
    for (let place = dependents.pop(); place !== undefined; place = dependents.pop()) {
      if (this.#stale[place]) continue;
      if (this.#staleCount++ === 0 || place < this.#from) this.#from = place;
      this.#stale[place] = 1;
    }
  }

  /** The first finding in reading order or, if `shortest`, the first of those with the least length. */
  next(shortest: boolean): Finding | typeof UNFINISHED | undefined {
    const bounds = this.#bounds;
    const stale = this.#stale;
    const look = this.#method.scan(bounds);
    const { watch } = this.#method;
    if (!watch) {
      for (let place = 0; place < stale.length; place++) {
        const finding = look(place);
        if (finding) return finding;
      }
      return undefined;
    }
    for (let looked = 0; this.#staleCount > 0; this.#from++) {
      const place = this.#from;
      if (!stale[place]) continue;
      if (++looked > PLACES_PER_YIELD) return UNFINISHED;
      bounds.onRead = this.#dependOn;
      const finding = look(place);
      bounds.onRead = undefined;
      if (finding && !shortest) return finding;
      if (finding) this.#lengths.set(place, finding.length ?? 0);
      else if (shortest) this.#lengths.delete(place);
      watch(bounds.graph, place, this.#dependOn);
      stale[place] = 0;
      this.#staleCount--;
    }
    let best = -1;
    let least = Infinity;
    for (const [place, length] of this.#lengths) {
      if (length < least || (length === least && place < best)) [best, least] = [place, length];
    }
    return best < 0 ? undefined : look(best);
  }

  /** Notes that the place being looked at depends on an island. */
  readonly #dependOn = (island: number): void => {
    const dependents = this.#dependents[island];
    if (dependents.length === 0 || dependents[dependents.length - 1] !== this.#from) dependents.push(this.#from);
  };
}
