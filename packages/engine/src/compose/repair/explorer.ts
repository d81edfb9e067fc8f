import { buildGraph } from '../../rules/graph.ts';
import type { Task } from '../../rules/task.ts';
import { assessing, type Attempt } from './attempt.ts';
import { applyChange, type IslandChange } from './edit.ts';
import { type RepairJob, listingSolutions } from './job.ts';
import { clueChanges, isConfirmed, lineChanges } from './renumber.ts';
import { reshaping } from './reshape.ts';
import { allSites, nearSites } from './site.ts';

/** Clue changes are cheap to try, so they are tried at this many suspects for each one where islands are moved. */
const LEAD = 6;
/** The most attempts carried from one edit to the next. */
const BEAM = 6;

/** Tries changes, never the same puzzle twice, and keeps the repairs and the attempts that came closest. */
export class Explorer {
  readonly repairs: Attempt[] = [];
  /** Closest first. */
  closest: Attempt[] = [];
  readonly #job: RepairJob;
  readonly #seen = new Set<string>();

  constructor(job: RepairJob) {
    this.#job = job;
  }

  /** Tries one more edit at each suspect in turn, until they run out or it has done `enough`. */
  *exploring(from: Attempt, suspects: readonly number[], enough: () => boolean): Task<void> {
    const { graph } = from;
    const { puzzle } = graph;
    const job = this.#job;
    const tried = new Set<string>();
    const isNew = (proposal: object): boolean => tried.size < tried.add(JSON.stringify(proposal)).size;
    // One clue is the smallest edit, but one line is the likeliest to keep a solution when more must follow.
    const proposers = from.changes.length === 0 ? [clueChanges, lineChanges] : [lineChanges, clueChanges];
    for (let turn = 0; turn < suspects.length; turn++) {
      const ahead = suspects.slice(turn === 0 ? 0 : (turn + 1) * LEAD, (turn + 2) * LEAD);
      for (const propose of proposers) {
        for (const change of ahead.flatMap((island) => propose(graph, island, job)).filter(isNew)) {
          if (enough()) return;
          yield* this.trying(from, [change]);
        }
      }
      const sites = [
        ...allSites(puzzle, puzzle.islands[suspects[turn]], job),
        // With no solution to begin with, most sites are ruled out by one short search, so small ones run ahead too.
        ...(from.solutions.length > 0 ? [] : ahead).flatMap((island) => nearSites(puzzle, puzzle.islands[island], job)),
      ];
      for (const site of sites.filter(isNew)) {
        if (enough()) return;
        for (const change of yield* reshaping(graph, site, job)) yield* this.trying(from, [change]);
      }
    }
  }

  /** Makes some changes and weighs the result. */
  *trying(from: Attempt, changes: readonly IslandChange[]): Task<void> {
    const puzzle = changes.reduce(applyChange, from.graph.puzzle);
    const keepsLines = changes.every(({ removed, added }) => removed.length + added.length === 0);
    const graph = keepsLines
      ? { ...from.graph, puzzle, clues: puzzle.islands.map(({ clue }) => clue ?? 0) }
      : buildGraph(puzzle);
    const near = keepsLines ? from.solutions[0] : undefined;
    const solutions = yield* listingSolutions(graph, 2, this.#job.budget, { near });
    if (solutions.found.length === 0) return;
    if (changes.length === 1 && !isConfirmed(from, changes[0], solutions.found)) return;
    const key = puzzle.islands.map(({ row, col, clue }) => (row * puzzle.width + col) * 9 + (clue ?? 0)).join();
    if (this.#seen.has(key)) return;
    this.#seen.add(key);

    const attempt = yield* assessing(graph, [...from.changes, ...changes], solutions, this.#job);
    if (attempt.distance === 0) this.repairs.push(attempt);
    else if (attempt.distance < Infinity) {
      this.closest = [...this.closest, attempt].sort((a, b) => a.distance - b.distance).slice(0, BEAM);
    }
  }
}
