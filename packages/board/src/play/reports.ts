import { countIn, type Game, type Happening, readClock } from '@hashi-kit/engine/internal/game';
import { endsOf } from '@hashi-kit/engine/internal/rules';
import type { GameDetail, HashiEventMap } from '../events.ts';

/** An event for the host page. */
export type Report = { [Type in keyof HashiEventMap]: [Type, HashiEventMap[Type]['detail']] }[keyof HashiEventMap];

export function detailOf(game: Game | undefined, code: string | undefined): GameDetail {
  return {
    code: code ?? null,
    level: game?.level ?? null,
    elapsed: game ? readClock(game.clock, performance.now()) : 0,
    mistakeCount: game?.mistakes ?? 0,
  };
}

export function reportsOf(happenings: readonly Happening[], game: Game, code: string): Report[] {
  const detail = detailOf(game, code);
  return happenings.flatMap((happening): Report[] => {
    switch (happening.kind) {
      case 'refusal':
        return [];
      case 'end':
        return [['hashi-end', { ...detail, result: game.result!, hints: game.hints }]];
      case 'change':
      case 'mistake': {
        const bridge = [...endsOf(game.graph, happening.line), countIn(happening.held)] as const;
        if (happening.kind === 'mistake') return [['hashi-mistake', { ...detail, bridge }]];
        return [['hashi-change', { ...detail, bridge, cause: happening.cause }]];
      }
      default:
        return [[`hashi-${happening.kind}`, detail]];
    }
  });
}
