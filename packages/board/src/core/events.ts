import type { ErrorCode } from '@hashi-kit/engine/rules';
import type { StandardLevel } from '@hashi-kit/engine/deduce';
import type { Entry } from '@hashi-kit/engine/internal/own-formats';
import { countIn, type Game, type GameEvent, isGivenUp, readClock } from '@hashi-kit/engine/internal/game';
import { endsOf } from '@hashi-kit/engine/internal/rules';
import type { Bridge } from '@hashi-kit/engine/rules';

/** `idle` until the first move. `paused` under the menu or a panel. `error` when there is nothing to play. */
export type Status = 'idle' | 'playing' | 'paused' | 'won' | 'lost' | 'error';

/** What every event but `hashi-error` carries. */
export interface GameDetail {
  /** The puzzle's code, or null on the settings panel. */
  readonly code: string | null;
  /** Null if there is no puzzle, or it is not unique. */
  readonly level: StandardLevel | 'ungraded' | null;
  /** The name and date of the entry of `src` that is on the board, or null. */
  readonly name: string | null;
  readonly date: string | null;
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

export interface StartDetail extends GameDetail {
  /** The reader has finished this puzzle before, so this play does not count in their statistics. */
  readonly replay: boolean;
}

export interface ResultsDetail extends GameDetail {
  readonly result: 'won' | 'lost';
  /** How many hints were asked for. */
  readonly hints: number;
  /** The loss was the reader's own choice. */
  readonly gaveUp: boolean;
}

export interface EndDetail extends StartDetail, ResultsDetail {}

export interface ShareDetail extends GameDetail {
  /** The result as it was passed on, with its link. */
  readonly text: string;
  /** `share`: by the device's share sheet. `copy`: by the clipboard. */
  readonly method: 'share' | 'copy';
}

export interface ErrorDetail {
  /** A stable code, such as `bad-code`, `load-failed` or `not-unique`. */
  readonly reason: ErrorCode;
  /** The cause, in English. */
  readonly message: string;
}

/** The element's events, by type. All bubble and are composed. */
export interface HashiEventMap {
  'hashi-ready': CustomEvent<GameDetail>;
  'hashi-start': CustomEvent<StartDetail>;
  'hashi-change': CustomEvent<ChangeDetail>;
  'hashi-mistake': CustomEvent<MistakeDetail>;
  'hashi-hint': CustomEvent<GameDetail>;
  'hashi-end': CustomEvent<EndDetail>;
  'hashi-results': CustomEvent<ResultsDetail>;
  'hashi-open': CustomEvent<GameDetail>;
  'hashi-share': CustomEvent<ShareDetail>;
  'hashi-print': CustomEvent<GameDetail>;
  'hashi-error': CustomEvent<ErrorDetail>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends HashiEventMap {}
}

/** An event for the host page. */
export type PageEvent = { [Type in keyof HashiEventMap]: [Type, HashiEventMap[Type]['detail']] }[keyof HashiEventMap];

export function detailOf(game: Game | undefined, code?: string, entry?: Entry): GameDetail {
  return {
    code: code ?? null,
    level: game?.level ?? null,
    name: entry?.name ?? null,
    date: entry?.date ?? null,
    elapsed: game ? readClock(game.clock, performance.now()) : 0,
    mistakeCount: game?.mistakes ?? 0,
  };
}

export function resultDetailOf(game: Game, detail: GameDetail): ResultsDetail {
  return { ...detail, result: game.result!, hints: game.hints, gaveUp: isGivenUp(game) };
}

export function pageEventsOf(
  events: readonly GameEvent[],
  game: Game,
  detail: GameDetail,
  replay: boolean,
): PageEvent[] {
  return events.flatMap((event): PageEvent[] => {
    switch (event.kind) {
      case 'start':
        return [['hashi-start', { ...detail, replay }]];
      case 'hint':
        return [['hashi-hint', detail]];
      case 'end':
        return [['hashi-end', { ...resultDetailOf(game, detail), replay }]];
      case 'change':
      case 'mistake': {
        const bridge = [...endsOf(game.graph, event.line), countIn(event.held)] as const;
        if (event.kind === 'mistake') return [['hashi-mistake', { ...detail, bridge }]];
        return [['hashi-change', { ...detail, bridge, cause: event.cause }]];
      }
      default:
        return [];
    }
  });
}
