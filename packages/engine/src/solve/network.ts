import { type Graph, otherEnd } from '../rules/graph.ts';
import { type Assignment, type Clause, EMPTY, NOT_DOUBLE, SOME } from './assignment.ts';

/** Two 1s that are joined, or two 2s joined twice, would be a network of their own. Ruling that out saves many cuts. */
export function separatePairs({ clues, first, second, lineCount, islandCount }: Graph, assignment: Assignment): void {
  for (let line = 0; line < lineCount && islandCount > 2; line++) {
    const clue = clues[first[line]];
    if (clue !== clues[second[line]]) continue;
    if (clue === 1 || clue === 2) assignment.set(line * 4 + (clue === 1 ? EMPTY : NOT_DOUBLE), null);
  }
}

/** Notices when the network falls apart. */
export class CutFinder {
  readonly #graph: Graph;
  readonly #assignment: Assignment;
  /** By island: the last walk that reached it. */
  readonly #seen: Int32Array;
  readonly #group: Int32Array;
  #walks = 0;
  /** Islands visited so far, for the work budget. */
  work = 0;

  constructor(graph: Graph, assignment: Assignment) {
    this.#graph = graph;
    this.#assignment = assignment;
    this.#seen = new Int32Array(graph.islandCount);
    this.#group = new Int32Array(graph.islandCount);
  }

  /** The broken clause "some line leaves this group", if the trail from `from` on has closed a group off. */
  find(from: number): Clause | undefined {
    const { trail, size } = this.#assignment;
    const { first, second } = this.#graph;
    const firstWalk = this.#walks + 1;
    for (let place = from; place < size; place++) {
      if (trail[place] & 2) continue;
      const line = trail[place] >> 2;
      const cut = this.#walk(first[line], firstWalk) ?? this.#walk(second[line], firstWalk);
      if (cut) return cut;
    }
    return undefined;
  }

  /** Follows bridges until it meets an undecided line, or an island from which an earlier walk reached one. */
  #walk(start: number, firstWalk: number): Clause | undefined {
    const graph = this.#graph;
    const seen = this.#seen;
    const group = this.#group;
    const { holds } = this.#assignment;
    if (seen[start] >= firstWalk) return undefined;
    const walk = (seen[start] = ++this.#walks);
    group[0] = start;
    let size = 1;
    for (let at = 0; at < size; at++) {
      this.work++;
      const lines = graph.linesAt[group[at]];
      for (let i = 0; i < lines.length; i++) {
        if (holds[lines[i] * 4 + EMPTY]) continue;
        if (!holds[lines[i] * 4 + SOME]) return undefined;
        const next = otherEnd(graph, lines[i], group[at]);
        if (seen[next] === walk) continue;
        if (seen[next] >= firstWalk) return undefined;
        seen[next] = walk;
        group[size++] = next;
      }
    }
    if (size === graph.islandCount) return undefined;
    const cut: Clause = [];
    for (const island of group.subarray(0, size)) {
      for (const line of graph.linesAt[island]) {
        if (seen[otherEnd(graph, line, island)] !== walk) cut.push(line * 4 + SOME);
      }
    }
    return cut;
  }
}
