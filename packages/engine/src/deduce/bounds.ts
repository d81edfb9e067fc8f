import { filled } from '../rules/filled.ts';
import { type Counts, type Graph, NONE, otherEnd } from '../rules/graph.ts';

/** Each narrowing takes this many numbers in the trail. The first is its line, and the others lie at these offsets. */
export const ENTRY = 4;
export const OLD_MIN = 1;
export const OLD_MAX = 2;
export const CAUSE = 3;

/** The grader's working state: a minimum and a maximum for each line, with a trail so that suppositions can be undone. */
export class Bounds {
  readonly graph: Graph;
  /** A solution, if one is known. What agrees with it cannot be refuted, so the techniques need not try. */
  readonly solution: Counts | undefined;
  readonly min: Int8Array;
  readonly max: Int8Array;
  /** By island: the sums of its lines' minimums and maximums. */
  readonly low: Int8Array;
  readonly high: Int8Array;
  /** A cause is the island that was counted, `~line` for a bridge that crosses, or anything for other narrowings. */
  readonly trail: number[] = [];
  /** How much of `trail` is in use. */
  mark = 0;
  /** Called with each island that a supposition looked at, so that a worklist knows when to try it again. */
  onRead: ((island: number) => void) | undefined = undefined;

  /** By island: the last walk that reached it. Walks from `#freshWalk` on ran since the bounds last changed. */
  readonly #seen: number[];
  readonly #group: number[] = [];
  #open = 0;
  #walks = 0;
  #freshWalk = 1;

  constructor(graph: Graph, solution?: Counts) {
    this.graph = graph;
    this.solution = solution;
    this.min = new Int8Array(graph.lineCount);
    this.max = new Int8Array(graph.lineCount);
    this.low = new Int8Array(graph.islandCount);
    this.high = new Int8Array(graph.islandCount);
    this.#seen = filled(graph.islandCount, 0);
    this.reset();
  }

  narrow(line: number, min: number, max: number, cause = 0): void {
    const { trail, mark } = this;
    trail[mark] = line;
    trail[mark + OLD_MIN] = this.min[line];
    trail[mark + OLD_MAX] = this.max[line];
    trail[mark + CAUSE] = cause;
    this.mark += ENTRY;
    this.#set(line, min, max);
  }

  /** Takes back every narrowing since `mark` had this value. */
  undo(mark: number): void {
    const { trail, graph } = this;
    while (this.mark > mark) {
      const at = (this.mark -= ENTRY);
      this.#set(trail[at], trail[at + OLD_MIN], trail[at + OLD_MAX]);
      this.onRead?.(graph.first[trail[at]]);
      this.onRead?.(graph.second[trail[at]]);
    }
  }

  /** Opens every line again. */
  reset(): void {
    const { min, max, low, high, graph } = this;
    for (let line = 0; line < min.length; line++) {
      min[line] = 0;
      max[line] = 2;
    }
    for (let island = 0; island < low.length; island++) {
      low[island] = 0;
      high[island] = graph.linesAt[island].length * 2;
    }
    this.mark = 0;
    this.#open = min.length;
    this.#freshWalk = this.#walks + 1;
  }

  isOpen(line: number): boolean {
    return this.min[line] < this.max[line];
  }

  openCount(): number {
    return this.#open;
  }

  openLines(): number[] {
    const open: number[] = [];
    for (let line = 0; line < this.min.length; line++) if (this.isOpen(line)) open.push(line);
    return open;
  }

  isFinished(island: number): boolean {
    return this.low[island] === (this.graph.clues[island] || this.high[island]);
  }

  fails(island: number): boolean {
    const clue = this.graph.clues[island];
    return clue > 0 && (this.low[island] > clue || this.high[island] < clue);
  }

  /** An end of the line whose clue can no longer be met, or NONE. */
  failingEnd(line: number): number {
    const { first, second } = this.graph;
    return this.fails(first[line]) ? first[line] : this.fails(second[line]) ? second[line] : NONE;
  }

  /** The island's group, if all of it is finished and it is cut off from the rest. */
  sealedGroup(start: number): number[] | undefined {
    const { graph, min } = this;
    const seen = this.#seen;
    const group = this.#group;
    if (!this.isFinished(start) || seen[start] >= this.#freshWalk) return undefined;
    const walk = (seen[start] = ++this.#walks);
    group[0] = start;
    let size = 1;
    for (let at = 0; at < size; at++) {
      const lines = graph.linesAt[group[at]];
      for (let i = 0; i < lines.length; i++) {
        const next = otherEnd(graph, lines[i], group[at]);
        if (min[lines[i]] === 0 || seen[next] === walk) continue;
        if (!this.isFinished(next) || seen[next] >= this.#freshWalk) {
          this.onRead?.(next);
          return undefined;
        }
        seen[next] = walk;
        group[size++] = next;
      }
    }
    if (size === graph.islandCount) return undefined;
    // Later walks stop at islands that a failed walk has seen. This one succeeded, so forget what it saw.
    this.#freshWalk = walk + 1;
    return group.slice(0, size);
  }

  #set(line: number, min: number, max: number): void {
    const first = this.graph.first[line];
    const second = this.graph.second[line];
    const raised = min - this.min[line];
    const lowered = this.max[line] - max;
    this.low[first] += raised;
    this.low[second] += raised;
    this.high[first] -= lowered;
    this.high[second] -= lowered;
    this.#open += Number(min < max) - Number(this.isOpen(line));
    this.min[line] = min;
    this.max[line] = max;
    this.#freshWalk = this.#walks + 1;
  }
}
