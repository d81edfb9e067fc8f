// What the library must ask before it changes. The model asks and waits; a dialog shows the question and answers it.
import type { Clash, Plan } from '@hashi-kit/engine/internal/schedule';
import type { PuzzleRecord } from '../../storage/records.ts';
import { Store } from '../store.ts';

export class Question<Asked, Answer> extends Store {
  #open?: { readonly asked: Asked; readonly resolve: (answer: Answer | undefined) => void };

  get asked(): Asked | undefined {
    return this.#open?.asked;
  }

  /** Gives undefined if the user cancels. */
  ask(asked: Asked): Promise<Answer | undefined> {
    this.#open?.resolve(undefined);
    return new Promise((resolve) => {
      this.#open = { asked, resolve };
      this.notify();
    });
  }

  answer(answer: Answer | undefined): void {
    this.#open?.resolve(answer);
    this.#open = undefined;
    this.notify();
  }
}

export interface Clashes {
  /** The title of the collection or of the file. */
  readonly title: string;
  /** In each, the puzzle that had the day first comes first. */
  readonly clashes: readonly Clash<PuzzleRecord>[];
}

/** One thing in which a file differs from the library. A side that is missing has no puzzle on that day. */
export type Difference =
  | {
      readonly kind: 'day';
      readonly date: string;
      readonly ours?: PuzzleRecord;
      readonly theirs?: PuzzleRecord;
      /** The side that has changed the day, where that can be told. */
      readonly changedBy?: 'ours' | 'theirs';
      /** The day on which we have their puzzle. */
      readonly ourDate?: string;
    }
  | { readonly kind: 'puzzle'; readonly ours: PuzzleRecord; readonly theirs: PuzzleRecord }
  | { readonly kind: 'plan'; readonly ours: Plan; readonly theirs: Plan };

export interface Comparison {
  readonly title: string;
  readonly differences: readonly Difference[];
  /** How many puzzles are added whatever is chosen. */
  readonly additions: number;
  /** Why a choice cannot be made, if it cannot. */
  readonly refusal: (choice: Choice) => string | undefined;
}

export interface Choice {
  /** The differences in which the file's side is taken. */
  readonly taken: readonly Difference[];
  /** Whether the file's puzzles that were not chosen are added too, with no date. */
  readonly keepsBoth: boolean;
}

export class Questions {
  /** The answer is the puzzle that keeps each day. */
  readonly clashes = new Question<Clashes, readonly PuzzleRecord[]>();
  /** Whether to change these published puzzles. */
  readonly published = new Question<readonly PuzzleRecord[], true>();
  /** `apart` brings the file in as a collection of its own. */
  readonly comparison = new Question<Comparison, Choice | 'apart'>();
}
