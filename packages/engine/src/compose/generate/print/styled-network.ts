import { endsOf, lengthOf } from '../../../rules/graph.ts';
import type { Line, Puzzle } from '../../../rules/puzzle.ts';
import type { Task } from '../../../rules/task.ts';
import { Network } from '../../network.ts';
import { type Random, setback } from '../../random.ts';
import { BRIDGE_TRAITS, CLUE_TRAITS, LONG, placesOf, type Profile, Tally } from './traits.ts';

const TRAITS = [...BRIDGE_TRAITS, ...CLUE_TRAITS];
const AT = placesOf(TRAITS);
/** Changes to try for each line, and between pauses. */
const CHANGES = 8;
const SLICE = 1000;
/** How much worse a change may typically make the fit, at the start. That falls to nothing by the end. */
const HEAT = 0.3;

/** A network that counts its traits as it changes. */
export class StyledNetwork extends Network {
  readonly tally: Tally;
  readonly #lengths: readonly number[];
  readonly #random: Random;

  constructor(layout: Puzzle, random: Random, profile: Profile) {
    super(layout, random, 100 * profile.doubles);
    const { graph } = this;
    this.#lengths = graph.first.map((_, line) => lengthOf(graph, line));
    this.#random = random;
    this.tally = new Tally(TRAITS, profile, layout, graph.islandCount);
    this.tally.counts[AT.loops] = 1 - graph.islandCount;
  }

  /** Lays bridges that do not cross on the empty network. */
  lay(isBridged: (line: Line) => boolean): void {
    for (let line = 0; line < this.graph.lineCount; line++) {
      if (isBridged(endsOf(this.graph, line))) this.set(line, this.newCount());
    }
    this.keep();
  }

  /** Changes one line at a time toward the profile. */
  *styling(): Task<void> {
    const { lineCount } = this.graph;
    const changes = CHANGES * lineCount;
    let misfit = this.tally.misfit();
    for (let change = 1; change <= changes; change++) {
      if (change % SLICE === 0) yield;
      const after = this.vary(this.#random(lineCount)) ? this.tally.misfit() : Infinity;
      if (after <= misfit + HEAT * (1 - change / changes) * setback(this.#random)) {
        this.keep();
        misfit = after;
      } else this.revert();
    }
  }

  protected override set(line: number, count: number): void {
    this.#count(line, -1);
    super.set(line, count);
    this.#count(line, 1);
  }

  /** Adds a line and the clues at its ends to the tally, or takes them off it. */
  #count(line: number, step: 1 | -1): void {
    const { counts } = this.tally;
    this.#countClue(this.graph.first[line], step);
    this.#countClue(this.graph.second[line], step);
    if (this.counts[line] === 0) return;
    counts[AT.loops] += step;
    counts[AT.stretch] += step * (this.#lengths[line] - 2);
    if (this.counts[line] === 2) counts[AT.doubles] += step;
    if (this.#lengths[line] >= LONG) counts[AT.long] += step;
  }

  #countClue(island: number, step: 1 | -1): void {
    const { counts } = this.tally;
    const clue = this.graph.clues[island];
    if (clue === 1) counts[AT.ones] += step;
    else if (clue === 6) counts[AT.sixes] += step;
    else if (clue > 6) counts[AT.sevens] += step;
    if (clue >= 2 * this.graph.linesAt[island].length - 1) counts[AT.openings] += step;
  }
}
