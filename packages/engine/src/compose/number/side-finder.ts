import { type Counts, type Graph, otherEnd } from '../../rules/graph.ts';

/** Finds what the loss of a bridge cuts off, in a time that depends on the size of that and not of the board. */
export class SideFinder {
  readonly #graph: Graph;
  /** By island: the number of the last walk that reached it. */
  readonly #reachedBy: Int32Array;
  #walks = 0;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#reachedBy = new Int32Array(graph.islandCount);
  }

  /** If bridges do not join the two ends of a line: the lines that lead out of the side with fewer islands. */
  exitsOfSmallerSide(counts: Counts, line: number): number[] | undefined {
    const graph = this.#graph;
    const reachedBy = this.#reachedBy;
    const sides = [[graph.first[line]], [graph.second[line]]];
    const walks = sides.map(([start]) => (reachedBy[start] = ++this.#walks));
    // The two walks take an island each in turn, so the smaller side is the first to run out.
    for (let step = 0; ; step++) {
      const turn = step % 2;
      const side = sides[turn];
      if (step >> 1 === side.length) {
        const leadsOut = (exit: number): boolean => reachedBy[graph.first[exit]] !== reachedBy[graph.second[exit]];
        const exits: number[] = [];
        for (const island of side) for (const exit of graph.linesAt[island]) if (leadsOut(exit)) exits.push(exit);
        return exits;
      }
      const island = side[step >> 1];
      for (const next of graph.linesAt[island]) {
        const partner = otherEnd(graph, next, island);
        if (counts[next] === 0 || reachedBy[partner] === walks[turn]) continue;
        if (reachedBy[partner] === walks[1 - turn]) return undefined;
        reachedBy[partner] = walks[turn];
        side.push(partner);
      }
    }
  }
}
