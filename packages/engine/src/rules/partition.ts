import { filled } from './filled.ts';

/** Islands in groups that only ever merge: a union-find. */
export class Partition {
  #leaders: number[] = filled(0, 0);
  groups = 0;

  /** Puts each of this many islands in a group of its own. */
  reset(islandCount: number): this {
    if (this.#leaders.length < islandCount) this.#leaders = filled(islandCount, 0);
    for (let island = 0; island < islandCount; island++) this.#leaders[island] = island;
    this.groups = islandCount;
    return this;
  }

  /** The island that stands for this one's group. */
  leaderOf(island: number): number {
    const leaders = this.#leaders;
    while (leaders[island] !== island) island = leaders[island] = leaders[leaders[island]];
    return island;
  }

  areApart(a: number, b: number): boolean {
    return this.leaderOf(a) !== this.leaderOf(b);
  }

  /** False if they were in one group already. */
  merge(a: number, b: number): boolean {
    const leader = this.leaderOf(a);
    const other = this.leaderOf(b);
    if (leader === other) return false;
    this.#leaders[other] = leader;
    this.groups--;
    return true;
  }
}
