import { filled } from '../rules/filled.ts';
import { type Counts, type Graph, otherEnd } from '../rules/graph.ts';

/** Finds what the loss of a bridge cuts off, in a time that depends on the size of that and not of the board. */
export class SideFinder {
  readonly #graph: Graph;
  /** By island: the number of the last walk that reached it. */
  readonly #reachedBy: number[];
  #walks = 0;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#reachedBy = filled(graph.islandCount, 0);
  }

  /** If bridges do not join the two ends of a line: the lines that lead out of the side with fewer islands. */
  exitsOfSmallerSide(counts: Counts, line: number): number[] | undefined {
    const graph = this.#graph;
    const reachedBy = this.#reachedBy;
    const sides = [[graph.first[line]], [graph.second[line]]];
    const firstWalk = (this.#walks += 2);
    reachedBy[graph.first[line]] = firstWalk;
    reachedBy[graph.second[line]] = firstWalk + 1;
    // The two walks take an island each in turn, so the smaller side is the first to run out.
    for (let step = 0; ; step++) {
      const side = sides[step & 1];
      const walk = firstWalk + (step & 1);
      if (step >> 1 === side.length) return this.#exitsOf(side, walk);
      const island = side[step >> 1];
      const lines = graph.linesAt[island];
      for (let i = 0; i < lines.length; i++) {
        const partner = otherEnd(graph, lines[i], island);
        if (counts[lines[i]] === 0 || reachedBy[partner] === walk) continue;
        if (reachedBy[partner] >= firstWalk) return undefined;
        reachedBy[partner] = walk;
        side.push(partner);
      }
    }
  }

  #exitsOf(side: readonly number[], walk: number): number[] {
    const exits: number[] = [];
    for (const island of side) {
      for (const exit of this.#graph.linesAt[island]) {
        if (this.#reachedBy[otherEnd(this.#graph, exit, island)] !== walk) exits.push(exit);
      }
    }
    return exits;
  }
}
