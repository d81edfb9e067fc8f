import { writeCode } from '@hashi-kit/engine/internal/own-formats';
import {
  countResult,
  type Days,
  EMPTY_LEDGER,
  enterGame,
  type Game,
  type GameResult,
  isCounted,
  type Ledger,
  NO_STATISTICS,
  readGames,
  readLedger,
  readSave,
  readStatistics,
  shrinkSave,
  type Statistics,
  withDays,
  writeSave,
} from '@hashi-kit/engine/internal/game';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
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

  saveGame(slot: string, game: Game): boolean {
    return this.store.write(this.key(slot), shrinkSave(writeSave(game, performance.now())));
  }

  /** Unfinished generated games besides the current one. They come about only by merging two browsers' progress. */
  get waitingGames(): Game[] {
    return this.store.read(this.key('waiting'), readGames) ?? [];
  }

  saveWaitingGames(games: readonly Game[]): boolean {
    return this.store.write(
      this.key('waiting'),
      games.map((game) => writeSave(game, performance.now())),
    );
  }

  /** Differs from one look to the next if any board has saved into the slot in between. */
  versionOf(slot: string): string | null {
    return this.store.text(this.key(slot));
  }

  get statistics(): Statistics {
    return this.store.read(this.key('statistics'), readStatistics) ?? NO_STATISTICS;
  }

  get ledger(): Ledger {
    return this.store.read(this.key('ledger'), readLedger) ?? EMPTY_LEDGER;
  }

  /** Reads afresh before it writes, so that no other tab's results are lost. `time` is for a win that may set a record. */
  countGame({ graph, level = 'ungraded' }: Game, result: GameResult, time?: number): void {
    const [{ ledger }, code] = [this, writeCode(graph.puzzle)];
    if (isCounted(ledger, code)) return;
    this.store.write(this.key('statistics'), countResult(this.statistics, level, result, time));
    this.store.write(this.key('ledger'), enterGame(ledger, code, level, result, Date.now()));
  }

  get days(): Days {
    // `day` names just one such date, and is no longer written.
    const [single, all] = ['day', 'days'].map((slot) => this.store.read(this.key(slot), ok));
    const days: Record<string, number> = typeof single === 'string' ? { [single]: 0 } : {};
    for (const [date, streak] of Object.entries(all ?? {})) if (Number.isInteger(streak)) days[date] = streak as number;
    const latest = this.statistics.days;
    if (latest) days[latest.last] = latest.streak;
    return days;
  }

  saveDays(days: Days): void {
    this.store.write(this.key('days'), days);
    if (Object.values(days).some(Boolean)) this.store.write(this.key('statistics'), withDays(this.statistics, days));
  }

  /** The storage key of something that belongs to this board's `name`. */
  key(slot: string): string {
    return `hashi:${slot}:${this.name}`;
  }
}
