import { writeCode } from '@hashi-kit/engine/internal/own-formats';
import {
  type Game,
  NO_STATISTICS,
  readSave,
  readStatistics,
  shrinkSave,
  type Statistics,
  writeSave,
} from '@hashi-kit/engine/internal/game';
import { fail } from '@hashi-kit/engine/internal/rules';
import { Store } from './store.ts';

/** The one slot that all generated puzzles share. A given puzzle's slot is its code. */
export const GENERATED = 'generated';

/** What a board remembers: saved games and statistics under its `name`. */
export class Records {
  readonly store = new Store();
  name = '';

  loadGame(slot: string): Game | undefined {
    return this.store.read(this.key(slot), (json) => {
      const game = readSave(json, performance.now());
      const isMisplaced = game.ok && slot !== GENERATED && slot !== writeCode(game.value.graph.puzzle);
      return isMisplaced ? fail('other-puzzle', '') : game;
    });
  }

  saveGame(slot: string, game: Game): void {
    this.store.write(this.key(slot), shrinkSave(writeSave(game, performance.now())));
  }

  /** Differs from one look to the next if any board has saved into the slot in between. */
  versionOf(slot: string): string | null {
    return this.store.text(this.key(slot));
  }

  get statistics(): Statistics {
    return this.store.read(this.key('statistics'), readStatistics) ?? NO_STATISTICS;
  }

  /** Reads afresh before it writes, so that no other tab's results are lost. */
  count(update: (statistics: Statistics) => Statistics): void {
    this.store.write(this.key('statistics'), update(this.statistics));
  }

  /** The storage key of something that belongs to this board's `name`. */
  key(slot: string): string {
    return `hashi:${slot}:${this.name}`;
  }
}
