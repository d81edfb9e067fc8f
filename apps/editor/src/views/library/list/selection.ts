import type { ReactiveControllerHost } from 'lit';
import type { PuzzleRecord } from '../../../storage/records.ts';

/** Which puzzles are ticked. It redraws its host when that changes. */
export class Selection {
  readonly #host: ReactiveControllerHost;
  readonly #ids = new Set<string>();
  #lastId?: string;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  has({ id }: PuzzleRecord): boolean {
    return this.#ids.has(id);
  }

  among(puzzles: readonly PuzzleRecord[]): PuzzleRecord[] {
    return puzzles.filter((puzzle) => this.has(puzzle));
  }

  /** With a list, everything in it from the puzzle that was toggled last goes the same way. */
  toggle(puzzle: PuzzleRecord, list: readonly PuzzleRecord[] = [puzzle]): void {
    const here = list.indexOf(puzzle);
    const last = list.findIndex(({ id }) => id === this.#lastId);
    const there = last < 0 ? here : last;
    this.#lastId = puzzle.id;
    this.#set(list.slice(Math.min(here, there), Math.max(here, there) + 1), !this.has(puzzle));
  }

  toggleAll(puzzles: readonly PuzzleRecord[]): void {
    this.#set(puzzles, this.among(puzzles).length < puzzles.length);
  }

  clear(): void {
    this.#ids.clear();
  }

  #set(puzzles: readonly PuzzleRecord[], isOn: boolean): void {
    for (const { id } of puzzles) {
      if (isOn) this.#ids.add(id);
      else this.#ids.delete(id);
    }
    this.#host.requestUpdate();
  }
}
