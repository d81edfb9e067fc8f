import { bridgesOf } from '../../../rules/bridges.ts';
import { type Bridge, byReadingOrder, type Puzzle } from '../../../rules/puzzle.ts';
import type { Task } from '../../../rules/task.ts';
import { orbitOf } from '../../../rules/transform.ts';
import type { Network } from '../../network.ts';
import { type Random, setback } from '../../random.ts';
import type { BoardSpec } from '../options.ts';
import { Chart } from './chart.ts';
import type { Profile } from './traits.ts';

/** Moves to try for each island, and between pauses. */
const MOVES = 100;
const SLICE = 2000;
/** How much worse a move may typically make the fit, at the start. That falls to nothing by the end. */
const HEAT = 3;
/** A move builds no bridge longer than this. */
const REACH = 5;

export function chartOf(spec: BoardSpec, profile: Profile, { islands }: Puzzle, bridges: readonly Bridge[]): Chart {
  const chart = new Chart(spec, profile);
  for (const island of islands) chart.add(chart.indexOf(island), []);
  for (const [row, col, toRow] of bridges) {
    chart.link(chart.indexOf({ row, col }), chart.directions[row === toRow ? 0 : 1], Infinity);
  }
  chart.keep();
  return chart;
}

/**
 * Fills a board up to the spec's most islands, and moves them and their bridges toward a profile. The bridges move with
 * the islands because a full board that is laid out without them can seldom be joined by short ones.
 */
export class Arrangement {
  readonly #spec: BoardSpec;
  readonly #random: Random;
  readonly #chart: Chart;
  readonly #islands: number[];
  /** In the move being tried: the islands that go and come, and those that are new or have lost a bridge. */
  #leaving: number[] = [];
  #coming: number[] = [];
  #loose: number[] = [];

  constructor({ graph, counts }: Network, spec: BoardSpec, profile: Profile, random: Random) {
    this.#spec = spec;
    this.#random = random;
    this.#chart = chartOf(spec, profile, graph.puzzle, bridgesOf(graph, counts));
    this.#islands = graph.puzzle.islands.map((island) => this.#chart.indexOf(island));
  }

  *arranging(): Task<Puzzle> {
    const { width, height, most } = this.#spec;
    const moves = MOVES * most;
    for (let from = 0; from < moves; from += SLICE) {
      if (from > 0) yield;
      for (let move = from; move < Math.min(moves, from + SLICE); move++) this.#try(move, HEAT * (1 - move / moves));
    }
    const islands = this.#islands.map((at) => ({ ...this.#chart.cellAt(at), clue: null }));
    return { width, height, islands: islands.sort(byReadingOrder) };
  }

  /** Whether the line with these ends has a bridge. */
  isBridged([row, col, toRow]: readonly number[]): boolean {
    const chart = this.#chart;
    return chart.isLinked(chart.indexOf({ row, col }), chart.directions[row === toRow ? 0 : 1]);
  }

  #try(move: number, heat: number): void {
    const chart = this.#chart;
    const islands = this.#islands;
    const island = islands[this.#random(islands.length)];
    // A full board has few free cells, but an island can often shift to one beside it.
    const isShift = move % 2 === 0;
    if (!(move % 8 === 0 ? this.#rewire(island) : this.#move(island, isShift))) return chart.revert();
    this.#relink();
    const isGrowth = this.#coming.length > this.#leaving.length;
    const isWanted = isGrowth || chart.loss() <= heat * setback(this.#random);
    if (!isWanted || !chart.joins(this.#loose) || !this.#leaving.every((at) => chart.canSpare(at)))
      return chart.revert();
    chart.keep();
    if (isGrowth) islands.push(...this.#coming);
    this.#leaving.forEach((at, index) => (islands[islands.indexOf(at)] = this.#coming[index]));
  }

  #rewire(island: number): boolean {
    const chart = this.#chart;
    const direction = chart.directions[this.#random(4)];
    this.#leaving = this.#coming = [];
    this.#loose = [];
    if (chart.isLinked(island, direction)) chart.unlink(island, direction, this.#loose);
    else chart.link(island, direction, REACH, this.#loose);
    return true;
  }

  /** Moves an island and its images or, while the board has too few, adds others. False if there is no room. */
  #move(island: number, isShift: boolean): boolean {
    const { width, height, most } = this.#spec;
    const chart = this.#chart;
    const random = this.#random;
    const to = isShift
      ? island + random(3) - 1 + (random(3) - 1) * chart.directions[1]
      : chart.indexOf({ row: random(height), col: random(width) });
    if (!chart.hasRoom(to, isShift ? island : undefined)) return false;
    const coming = (this.#coming = this.#orbitAt(to));
    const isGrowth = !isShift && this.#islands.length + coming.length <= most;
    const leaving = (this.#leaving = isGrowth ? [] : this.#orbitAt(island));
    if (!isGrowth && leaving.length !== coming.length) return false;
    // New islands must be joined to an old one, and not only to each other.
    const loose = (this.#loose = isGrowth ? [island] : []);
    for (const at of leaving) chart.remove(at, loose);
    for (const at of coming) {
      if (!chart.hasRoom(at)) return false;
      chart.add(at, loose);
      loose.push(at);
    }
    return true;
  }

  /** Gives the loose islands most of the bridges that they have room for, the newest first. */
  #relink(): void {
    const chart = this.#chart;
    const loose = this.#loose;
    const reach = 3 + this.#random(REACH - 2);
    const turn = this.#random(4);
    const skipped = this.#random(8);
    for (let index = loose.length - 1; index >= 0; index--) {
      for (let side = 0; side < 4; side++) {
        if (side !== skipped) chart.link(loose[index], chart.directions[(turn + side) % 4], reach);
      }
    }
  }

  #orbitAt(at: number): number[] {
    const { symmetry } = this.#spec;
    const chart = this.#chart;
    return symmetry ? orbitOf(this.#spec, chart.cellAt(at), symmetry).map((cell) => chart.indexOf(cell)) : [at];
  }
}
