/** How much less a conflict counts than the one after it. */
const DECAY = 0.9;

/** The variables in a heap, those from recent conflicts on top and the rest by their rank. */
export class VariableHeap {
  readonly #scores: Float64Array;
  readonly #heap: Int32Array;
  /** By variable: its index in the heap, or -1. */
  readonly #indexes: Int32Array;
  #size = 0;
  #increment = 1;

  constructor(variables: number) {
    this.#scores = new Float64Array(variables);
    this.#heap = new Int32Array(variables);
    this.#indexes = new Int32Array(variables).fill(-1);
  }

  /** Adds a variable for the first time. Until there are conflicts, those of lower rank come first. */
  enter(variable: number, rank: number): void {
    this.#scores[variable] = -rank * 1e-9;
    this.add(variable);
  }

  add(variable: number): void {
    if (this.#indexes[variable] < 0) this.#rise(variable, this.#size++);
  }

  bump(variable: number): void {
    this.#scores[variable] += this.#increment;
    if (this.#indexes[variable] >= 0) this.#rise(variable, this.#indexes[variable]);
  }

  decay(): void {
    if ((this.#increment /= DECAY) < 1e100) return;
    this.#increment *= 1e-100;
    this.#scores.set(this.#scores.map((score) => score * 1e-100));
  }

  /** Removes and returns the top variable, or -1. */
  take(): number {
    if (this.#size === 0) return -1;
    const heap = this.#heap;
    const scores = this.#scores;
    const top = heap[0];
    const size = --this.#size;
    const last = heap[size];
    const score = scores[last];
    let index = 0;
    for (let child = 1; child < size; child = index * 2 + 1) {
      // Which child is higher is a coin toss, so adding is quicker than branching.
      if (child + 1 < size) child += Number(scores[heap[child + 1]] > scores[heap[child]]);
      if (scores[heap[child]] <= score) break;
      this.#put(heap[child], index);
      index = child;
    }
    this.#put(last, index);
    this.#indexes[top] = -1;
    return top;
  }

  #rise(variable: number, index: number): void {
    while (index > 0) {
      const parent = (index - 1) >> 1;
      if (this.#scores[this.#heap[parent]] >= this.#scores[variable]) break;
      this.#put(this.#heap[parent], index);
      index = parent;
    }
    this.#put(variable, index);
  }

  #put(variable: number, index: number): void {
    this.#heap[index] = variable;
    this.#indexes[variable] = index;
  }
}
