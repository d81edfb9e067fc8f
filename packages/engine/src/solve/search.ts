import { type Counts, type Graph, lengthOf } from '../rules/graph.ts';
import type { Task } from '../rules/task.ts';
import { VariableHeap } from './variable-heap.ts';
import { Assignment, type Clause, EMPTY, SOME } from './assignment.ts';
import { isBalanced } from './balance.ts';
import { Clauses } from './clauses.ts';
import { enforceClue, explainClue } from './clues.ts';
import { CutFinder, separatePairs } from './network.ts';

/** Work between pauses: about a millisecond. */
const SLICE = 20_000;
const FIRST_RESTART = 100;
/**
 * A conflict undoes at most this many decisions, or else only its own. On a large board the others are mostly about
 * far-off islands, and making them all again after each conflict takes quadratic time.
 */
const LONGEST_JUMP = 50;

/** A solution as a count for each line, or the lack of one. */
export type SearchResult = number[] | 'none' | 'unknown';

/** Conflict-driven clause learning over a puzzle's lines. What it learns is kept from one solution to the next. */
export class Search {
  readonly #graph: Graph;
  readonly #assignment: Assignment;
  readonly #clauses: Clauses;
  readonly #activity: VariableHeap;
  readonly #cuts: CutFinder | undefined;
  /** By variable: 1 if it was last false. Trying the last value again keeps what a backjump did not object to. */
  readonly #phases: Uint8Array;
  readonly #marks: Uint8Array;
  /** Literals that always hold, learnt while decisions stood. They are set for good once none does. */
  readonly #facts: number[] = [];
  /** How much of the trail has been propagated. */
  #head = 0;
  #steps = 0;
  /** The conflicts since the last restart, and how many bring the next. */
  #conflicts = 0;
  #patience = FIRST_RESTART;
  #exhausted: boolean;

  /** Without `network`, the islands need not form one network, though each still takes a bridge. */
  constructor(graph: Graph, network = true) {
    const variables = graph.lineCount * 2;
    const assignment = new Assignment(graph);
    this.#graph = graph;
    this.#assignment = assignment;
    this.#clauses = new Clauses(assignment);
    this.#activity = new VariableHeap(variables);
    this.#cuts = network ? new CutFinder(graph, assignment) : undefined;
    this.#phases = new Uint8Array(variables);
    this.#marks = new Uint8Array(variables);

    this.#exhausted = graph.islandCount < 2;
    if (network) separatePairs(graph, assignment);
    this.#enforceAllClues();
    this.#exhausted ||=
      this.#propagate() !== undefined || (assignment.size < variables && !isBalanced(graph, assignment));
    this.#enterOpenVariables();
  }

  #enforceAllClues(): void {
    const graph = this.#graph;
    for (let island = 0; island < graph.islandCount; island++) {
      if (graph.clues[island] === 0) this.#require(graph.linesAt[island].map((line) => line * 4 + SOME));
    }
    for (let island = 0; island < graph.islandCount; island++) {
      if (enforceClue(graph, this.#assignment, island)) this.#exhausted = true;
    }
  }

  /** What the clues settle at once is never chosen. The rest start out as a single bridge. */
  #enterOpenVariables(): void {
    const variables = this.#phases.length;
    for (let variable = 0; variable < variables; variable++) {
      if (!this.#isOpen(variable)) continue;
      this.#phases[variable] = variable & 1;
      this.#activity.enter(variable, variable + variables * freeLength(this.#graph, variable >> 1));
    }
  }

  /** Literals set, clauses visited and islands walked: a measure of effort that is the same on every machine. */
  get work(): number {
    return this.#steps + this.#clauses.work + (this.#cuts?.work ?? 0);
  }

  /** Looks for a solution, one in which `assumed` holds if that is given, until `work` passes the budget. */
  *find(budget: number, assumed?: number): Task<SearchResult> {
    this.#patience = FIRST_RESTART;
    this.#conflicts = 0;
    this.#backtrack(0);
    for (;;) {
      const outcome = this.#searchUntil(Math.min(budget, this.work + SLICE), assumed);
      if (outcome) return outcome;
      if (this.work > budget) return 'unknown';
      yield;
    }
  }

  /** Searches until it has the outcome, or `work` passes a limit. This loop runs faster outside a generator. */
  #searchUntil(limit: number, assumed: number | undefined): SearchResult | undefined {
    const assignment = this.#assignment;
    while (!this.#exhausted) {
      const broken = this.#propagate();
      if (broken) {
        this.#learnFrom(broken);
        if (++this.#conflicts < this.#patience) continue;
        this.#conflicts = 0;
        // A fraction in this field would make V8 throw away all that it has compiled for the class.
        this.#patience = Math.ceil(this.#patience * 1.2);
        this.#backtrack(0);
        this.#clauses.prune();
      } else if (assumed !== undefined && assignment.holds[assumed ^ 1]) {
        break;
      } else if (assignment.size === assignment.trail.length) {
        return Array.from(this.#graph.first, (_, line) => assignment.min(line));
      } else {
        if (this.work > limit) return undefined;
        assignment.decide(assumed !== undefined && !assignment.holds[assumed] ? assumed : this.#choose());
      }
    }
    return 'none';
  }

  /** Tries these counts first, wherever it has a choice. */
  prefer(counts: Counts): void {
    this.#backtrack(0);
    for (let line = 0; line < this.#graph.lineCount; line++) {
      this.#phases[line * 2] = counts[line] > 0 ? 0 : 1;
      this.#phases[line * 2 + 1] = counts[line] > 1 ? 0 : 1;
    }
  }

  /** Rules out the solution just found. Its decisions force all the rest, so they are enough to name it. */
  exclude(): void {
    const { decisions, trail } = this.#assignment;
    const clause = decisions.map((place) => trail[place] ^ 1).reverse();
    this.#backtrack(0);
    this.#require(clause);
  }

  /** Adds a clause for good. Only while nothing is decided. */
  #require(clause: Clause): void {
    const { holds } = this.#assignment;
    const open = clause.filter((literal) => !holds[literal ^ 1]);
    if (open.length === 0) this.#exhausted = true;
    else if (open.length > 1) this.#clauses.add(open, false);
    else if (!holds[open[0]]) this.#assignment.set(open[0], null);
  }

  #isOpen(variable: number): boolean {
    const { holds } = this.#assignment;
    return holds[variable * 2] === holds[variable * 2 + 1];
  }

  #choose(): number {
    for (;;) {
      const variable = this.#activity.take();
      if (this.#isOpen(variable)) return variable * 2 + this.#phases[variable];
    }
  }

  /** Propagates the trail. Returns a clause whose literals are all false, if it meets one. */
  #propagate(): Clause | undefined {
    const graph = this.#graph;
    const assignment = this.#assignment;
    const from = this.#head;
    while (this.#head < assignment.size) {
      const literal = assignment.trail[this.#head++];
      const line = literal >> 2;
      this.#steps++;
      const broken =
        ((literal & 3) === SOME ? this.#emptyCrossings(line) : undefined) ??
        enforceClue(graph, assignment, graph.first[line]) ??
        enforceClue(graph, assignment, graph.second[line]) ??
        this.#clauses.enforce(literal ^ 1);
      if (broken) return broken;
    }
    return this.#cuts?.find(from);
  }

  /** Empties the lines that cross one with a bridge. Returns the broken clause if one of them has a bridge too. */
  #emptyCrossings(line: number): Clause | undefined {
    const assignment = this.#assignment;
    const crossings = this.#graph.crossings[line];
    for (let i = 0; i < crossings.length; i++) {
      const empty = crossings[i] * 4 + EMPTY;
      if (assignment.holds[empty]) continue;
      const clause = [line * 4 + EMPTY, empty];
      if (assignment.holds[empty ^ 1]) return clause;
      assignment.set(empty, clause);
    }
    return undefined;
  }

  /** The false literals that forced this one. A clause also brings the literal itself, which callers have marked. */
  #causesOf(literal: number): Clause | undefined {
    const reason = this.#assignment.reasons[literal >> 1];
    if (typeof reason !== 'number') return reason ?? undefined;
    return reason >= 0 ? [reason ^ 1] : explainClue(this.#graph, this.#assignment, ~reason, literal);
  }

  /** Learns the first-implication-point clause of a conflict, and jumps back to where that clause forces a literal. */
  #learnFrom(broken: Clause): void {
    const { levels, trail } = this.#assignment;
    const marks = this.#marks;
    const level = broken.reduce((highest, literal) => Math.max(highest, levels[literal >> 1]), 0);
    if (level === 0) {
      this.#exhausted = true;
      return;
    }

    const marked: number[] = [];
    const earlier: Clause = [];
    let place = this.#assignment.size;
    let pending = 0;
    for (let causes = broken; ; causes = this.#causesOf(trail[place]) ?? []) {
      for (let i = 0; i < causes.length; i++) {
        const literal = causes[i];
        const variable = literal >> 1;
        if (marks[variable] || levels[variable] === 0) continue;
        marks[variable] = 1;
        marked.push(variable);
        this.#activity.bump(variable);
        if (levels[variable] === level) pending++;
        else earlier.push(literal);
      }
      do place--;
      while (!marks[trail[place] >> 1]);
      if (--pending === 0) break;
    }

    const isImplied = (literal: number): boolean | undefined =>
      this.#causesOf(literal ^ 1)?.every((cause) => marks[cause >> 1] || levels[cause >> 1] === 0);
    const clause = earlier.filter((literal) => !isImplied(literal)).sort((a, b) => levels[b >> 1] - levels[a >> 1]);
    clause.unshift(trail[place] ^ 1);
    for (let i = 0; i < marked.length; i++) marks[marked[i]] = 0;
    this.#activity.decay();

    const forcing = clause.length > 1 ? levels[clause[1] >> 1] : 0;
    const kept = level - forcing > LONGEST_JUMP ? level - 1 : forcing;
    if (clause.length > 1) this.#clauses.add(clause, true);
    else this.#facts.push(clause[0]);
    this.#backtrack(kept);
    if (kept > 0) this.#assignment.set(clause[0], clause);
  }

  #backtrack(level: number): void {
    const assignment = this.#assignment;
    if (assignment.decisions.length <= level) return;
    this.#head = assignment.decisions[level];
    assignment.decisions.length = level;
    while (assignment.size > this.#head) {
      const literal = assignment.unset();
      this.#phases[literal >> 1] = literal & 1;
      this.#activity.add(literal >> 1);
    }
    while (level === 0 && this.#facts.length > 0) this.#require(this.#facts.splice(-1));
  }
}

/**
 * How long a line between two unnumbered islands is; 0 for any other. Nothing but crossings limits such lines, and
 * bridging the short ones first leaves few islands walled in.
 */
function freeLength(graph: Graph, line: number): number {
  return graph.clues[graph.first[line]] + graph.clues[graph.second[line]] === 0 ? lengthOf(graph, line) : 0;
}
