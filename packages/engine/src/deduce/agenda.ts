import type { Task } from '../rules/task.ts';
import type { Bounds } from './bounds.ts';
import type { Finding, Method } from './method.ts';

/** Places looked at between pauses. */
const SLICE = 256;

/**
 * Finds one technique's next step without going over the whole board each time: a place that has been looked at is
 * left alone until an island that it depended on changes.
 */
export class Agenda {
  readonly #bounds: Bounds;
  readonly #method: Method;
  /** By place: 1 if it must be looked at again. */
  readonly #stale: Uint8Array;
  /** By island: the places that depend on it. */
  readonly #dependents: (number[] | undefined)[] = [];
  /** The places that had a finding, and its length. */
  readonly #lengths = new Map<number, number>();

  constructor(bounds: Bounds, method: Method) {
    this.#bounds = bounds;
    this.#method = method;
    this.#stale = new Uint8Array(method.places(bounds.graph)).fill(1);
    this.#dependents.length = bounds.graph.islandCount;
  }

  noteChange(island: number): void {
    for (const place of this.#dependents[island] ?? []) this.#stale[place] = 1;
    this.#dependents[island] = undefined;
  }

  /** The first finding in reading order or, if `shortest`, the first of those with the least length. */
  *next(shortest: boolean): Task<Finding | undefined> {
    const stale = this.#stale;
    const look = this.#method.scan(this.#bounds);
    let looked = 0;
    for (let place = stale.indexOf(1); place >= 0; place = stale.indexOf(1, place + 1)) {
      if (++looked % SLICE === 0) yield;
      const consulted = (this.#bounds.consulted = []);
      const finding = look(place);
      if (finding && !shortest) return finding;
      if (finding) this.#lengths.set(place, finding.length ?? 0);
      else this.#lengths.delete(place);
      this.#rest(place, consulted);
    }
    let best = -1;
    let least = Infinity;
    for (const [place, length] of this.#lengths) {
      if (length < least || (length === least && place < best)) [best, least] = [place, length];
    }
    return best < 0 ? undefined : look(best);
  }

  #rest(place: number, consulted: readonly number[]): void {
    const watched = this.#method.watched?.(this.#bounds.graph, place);
    if (!watched) return;
    this.#stale[place] = 0;
    for (const island of [...watched, ...consulted]) {
      const dependents = (this.#dependents[island] ??= []);
      if (dependents.at(-1) !== place) dependents.push(place);
    }
  }
}
