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

/** Keeps the best of the unique numberings that it is offered: the nearest to a level, then the least flawed. */
export class Nearest {
  readonly level: Level;
  readonly ladder: Ladder;
  best: Numbered | undefined;
  #gap = Infinity;
  #flaws = Infinity;

  constructor(level: Level, ladder: Ladder) {
    this.level = level;
    this.ladder = ladder;
  }

  get isOnLevel(): boolean {
    return this.#gap === 0;
  }

  *offering(network: Network, flaws: number): Task<void> {
    if (this.isOnLevel && flaws >= this.#flaws) return;
    const level = yield* levelling(network.graph, this.ladder);
    const gap =
      level === 'ungraded' ? Infinity : Math.abs(rankOf(level, this.ladder) - rankOf(this.level, this.ladder));
    if (gap > this.#gap || (gap === this.#gap && flaws >= this.#flaws)) return;
    this.best = { puzzle: network.puzzle(), level };
    this.#gap = gap;
    this.#flaws = flaws;
  }
}

/** The generator's target, which a given shape may never meet. So each unique puzzle on the way is offered up. */
export class GleaningTarget extends Target {
  readonly #network: Network;
  readonly #nearest: Nearest;

  constructor(network: Network, nearest: Nearest) {
    super(network.graph, nearest.level, nearest.ladder);
    this.#network = network;
    this.#nearest = nearest;
  }

  override *measuring(limit: number): Task<number> {
    const distance = yield* super.measuring(limit);
    if (this.bounds.openCount() === 0) yield* this.#nearest.offering(this.#network, distance + monotony(this.#network));
    return distance;
  }
}

/** A shape with fewer islands than this may have no choice of clues. */
const ROOMY = 9;

/** By how many islands the commonest clue passes half of them. */
export function monotony({ graph: { clues } }: Network): number {
  if (clues.length < ROOMY) return 0;
  const tally = new Array<number>(9).fill(0);
  for (const clue of clues) tally[clue]++;
  return Math.max(0, Math.max(...tally) - Math.ceil(clues.length / 2));
}
