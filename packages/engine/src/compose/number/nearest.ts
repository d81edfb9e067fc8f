import { type Ladder, type Level, rankOf } from '../../deduce/ladder.ts';
import { levelling } from '../../grade/level.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import type { Task } from '../../rules/task.ts';
import type { Network } from '../network.ts';
import { Target } from '../target.ts';

export interface Numbered {
  /** Unique, on the same islands, with every clue that was given. */
  readonly puzzle: Puzzle;
  /** Its true level, which may differ from the one asked for. */
  readonly level: Level | 'ungraded';
}

/** Keeps the best of the unique numberings that it is offered: the nearest to a level, then the lowest penalty. */
export class BestNumbering {
  readonly level: Level;
  readonly ladder: Ladder;
  best: Numbered | undefined;
  #gap = Infinity;
  #penalty = Infinity;

  constructor(level: Level, ladder: Ladder) {
    this.level = level;
    this.ladder = ladder;
  }

  get isOnLevel(): boolean {
    return this.#gap === 0;
  }

  *offering(network: Network, penalty: number): Task<void> {
    if (this.isOnLevel && penalty >= this.#penalty) return;
    const level = yield* levelling(network.graph, this.ladder);
    const gap =
      level === 'ungraded' ? Infinity : Math.abs(rankOf(level, this.ladder) - rankOf(this.level, this.ladder));
    if (gap > this.#gap || (gap === this.#gap && penalty >= this.#penalty)) return;
    this.best = { puzzle: network.puzzle(), level };
    this.#gap = gap;
    this.#penalty = penalty;
  }
}

/** A target that also records each unique puzzle that it measures, because a given shape may never meet it. */
export class RecordingTarget extends Target {
  readonly #network: Network;
  readonly #nearest: BestNumbering;

  constructor(network: Network, nearest: BestNumbering) {
    super(network.graph, nearest.level, nearest.ladder, network.counts);
    this.#network = network;
    this.#nearest = nearest;
  }

  override *measuring(limit: number): Task<number> {
    const distance = yield* super.measuring(limit);
    if (this.bounds.openCount() === 0)
      yield* this.#nearest.offering(this.#network, distance + repetitionPenalty(this.#network));
    return distance;
  }
}

/** A shape with fewer islands than this may have no choice of clues. */
const ROOMY = 9;

/** By how many islands the commonest clue passes half of them. */
export function repetitionPenalty({ graph: { clues } }: Network): number {
  if (clues.length < ROOMY) return 0;
  const tally = new Array<number>(9).fill(0);
  for (const clue of clues) tally[clue]++;
  return Math.max(0, Math.max(...tally) - Math.ceil(clues.length / 2));
}
