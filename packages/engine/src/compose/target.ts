import { Bounds, ENTRY, OLD_MIN } from '../deduce/bounds.ts';
import { climbing, settleBasics, settleCounting } from '../deduce/climb.ts';
import { COUNTING_RUNG, CROSSING_RUNG, type Ladder, type Level, rankOf, type Rung, RUNGS } from '../deduce/ladder.ts';
import type { Counts, Graph } from '../rules/graph.ts';
import type { Task } from '../rules/task.ts';
import { solving } from '../solve/verdict.ts';

/** The penalty, counted in open lines, for a puzzle that can be solved without the level's own technique. */
const TOO_EASY = 2;

/** Measures how far a graph's clues are from a unique puzzle of one level. The clues may change between measures. */
export class Target {
  /** Where the last measure stalled. */
  readonly bounds: Bounds;
  readonly rungs: readonly Rung[];
  /** The highest rung that the level may use. */
  readonly top: number;
  readonly #classic: boolean;
  /** How many lines counting and crossing must leave open. */
  readonly #resistance: number;
  /** If the last measure found counting and crossing to decide too much: how much of the trail they made. */
  #opening = 0;

  /** `solution` is one that the clues always have, which saves work. `resistance` is a share of the lines that counting and crossing must leave open. */
  constructor(graph: Graph, level: Level, ladder: Ladder, solution: Counts, resistance = 0) {
    this.bounds = new Bounds(graph, solution);
    this.rungs = RUNGS[ladder];
    this.top = this.rungs.findLastIndex((rung) => rung.level === level);
    this.#classic = ladder === 'classic';
    // From standard hard up, the easy techniques decide half of the lines at most.
    const isHard = !this.#classic && rankOf(level, ladder) >= rankOf('hard', ladder);
    this.#resistance = Math.ceil(graph.lineCount * Math.max(resistance, isHard ? 0.5 : 0));
  }

  /** The lines to blame for the last measure: those left open, and those that give a puzzle too easy a start. */
  suspects(): number[] {
    const { bounds } = this;
    const { trail, min } = bounds;
    const lines = bounds.openLines();
    for (let at = 0; at < this.#opening; at += ENTRY) if (min[trail[at]] > trail[at + OLD_MIN]) lines.push(trail[at]);
    return lines;
  }

  /** The distance, which is 0 on target. Once it is sure to pass `limit`, any number above that may be returned. */
  *measuring(limit: number): Task<number> {
    const { bounds, top } = this;
    bounds.reset();
    this.#opening = 0;
    if (this.#classic && top <= CROSSING_RUNG) {
      settleCounting(bounds);
      if (top === COUNTING_RUNG) return bounds.openCount();
      if (bounds.openCount() === 0) return TOO_EASY;
    }
    settleBasics(bounds);
    const resisting = bounds.openCount();
    const softness = Math.max(0, this.#resistance - resisting);
    this.#opening = softness > 0 || (resisting === 0 && top > CROSSING_RUNG) ? bounds.mark : 0;
    if (softness > limit) return softness;
    const highest = resisting > 0 && top > CROSSING_RUNG ? yield* climbing(bounds, this.rungs, top) : CROSSING_RUNG;
    const distance = softness + (bounds.openCount() || (highest < top ? TOO_EASY : 0));
    if (distance > 0 || !this.#classic || top <= CROSSING_RUNG) return distance;
    // A classic hard puzzle must need the rule that the islands form one network.
    return (yield* solving(bounds.graph, { network: false })).verdict === 'multiple' ? 0 : 1;
  }
}
