import type { StandardLevel } from '@hashi-kit/engine/deduce';
import type { Entry } from '@hashi-kit/engine/formats';
import type { Action, Game, Happening, MistakeMode, Statistics } from '@hashi-kit/engine/internal/game';
import type { Problem } from '@hashi-kit/engine/rules';
import type { ShownHint } from './hinter.ts';
import type { Day } from './schedule.ts';
import type { Settings } from './settings.ts';

export type Panel = 'settings' | 'menu' | 'pause' | 'help' | 'statistics' | 'archive' | 'results' | 'loading' | 'error';

/** What the board's parts can ask for. */
export type Command =
  | { readonly kind: 'move'; readonly action: Action }
  | { readonly kind: 'open'; readonly panel: Panel }
  | { readonly kind: 'generate'; readonly level: StandardLevel; readonly mode: MistakeMode }
  | { readonly kind: 'pick'; readonly entry: Entry }
  /** `close` leaves a panel, and `dismiss` puts a hint or a notice away. */
  | { readonly kind: 'close' | 'dismiss' | 'hint' | 'continue' | 'replay' | 'retry' | 'reveal' | 'sound' };

/** Everything that the board's parts draw from. */
export interface Snapshot {
  readonly settings: Settings;
  readonly game?: Game;
  readonly code?: string;
  readonly panel?: Panel;
  /** With the error panel, why there is nothing to play. Otherwise a notice beside the board. */
  readonly problem?: Problem;
  readonly hint?: ShownHint;
  /** The last turn that had something to tell. A new list means a new turn. */
  readonly happenings: readonly Happening[];
  /** The solver has not given its verdict yet. */
  readonly isSolving: boolean;
  readonly isRecord: boolean;
  readonly showsSolution: boolean;
  /** Whether the board makes its own puzzles. */
  readonly generates: boolean;
  readonly entry?: Entry;
  readonly archive: readonly Entry[];
  readonly today?: Day;
  /** Read from storage when asked for, since only panels need them. */
  readonly records: {
    readonly statistics: Statistics;
    readonly sound: boolean;
    loadGame(slot: string): Game | undefined;
  };
}
