import type { StandardLevel } from '@hashi-kit/engine/deduce';
import type { Bridge } from '@hashi-kit/engine/rules';

/** `idle` until the first move. `paused` under the menu or a panel. `error` when there is nothing to play. */
export type Status = 'idle' | 'playing' | 'paused' | 'won' | 'lost' | 'error';

/** What every event but `hashi-error` carries. */
export interface GameDetail {
  /** The puzzle's code, or null on the settings panel. */
  readonly code: string | null;
  /** Null if there is no puzzle, or it is not unique. */
  readonly level: StandardLevel | 'ungraded' | null;
  /** Milliseconds in play. */
  readonly elapsed: number;
  readonly mistakeCount: number;
}

export interface ChangeDetail extends GameDetail {
  /** The line that changed, and its new count. */
  readonly bridge: Bridge;
  /** `mistake`: the line was set to its true count at the cost of a life. */
  readonly cause: 'build' | 'mark' | 'undo' | 'redo' | 'restart' | 'hint' | 'mistake';
}

export interface MistakeDetail extends GameDetail {
  /** The line, with the count that was wrong. */
  readonly bridge: Bridge;
}

export interface EndDetail extends GameDetail {
  readonly result: 'won' | 'lost';
  /** How many hints were asked for. */
  readonly hints: number;
}

export interface ErrorDetail {
  /** A stable code, such as `bad-code`, `load-failed` or `not-unique`. */
  readonly reason: string;
  /** The cause, in English. */
  readonly message: string;
}

/** The element's events, by type. All bubble and are composed. */
export interface HashiEventMap {
  'hashi-ready': CustomEvent<GameDetail>;
  'hashi-start': CustomEvent<GameDetail>;
  'hashi-change': CustomEvent<ChangeDetail>;
  'hashi-mistake': CustomEvent<MistakeDetail>;
  'hashi-hint': CustomEvent<GameDetail>;
  'hashi-end': CustomEvent<EndDetail>;
  'hashi-error': CustomEvent<ErrorDetail>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends HashiEventMap {}
}
