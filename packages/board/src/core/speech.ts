import {
  countIn,
  countsIn,
  type Game,
  type GameEvent,
  isGivenUp,
  islandStates,
  isLocked,
  LIVES,
  MARK,
} from '@hashi-kit/engine/internal/game';
import { blockerOf, bridgesAt, DIRECTIONS, endsOf, NONE, otherEnd } from '@hashi-kit/engine/internal/rules';
import { capitalised, islandName, lineName } from '@hashi-kit/engine/internal/text';
import type { Cell } from '@hashi-kit/engine/rules';
import { type Layout, shownCell } from '@hashi-kit/scene/internal';
import type { Words } from '../locales/wording.ts';
import { lineToward } from '../surface/navigation.ts';

/** By direction. */
const DIRECTION_NAMES = ['up', 'left', 'right', 'down'] as const;

const MOST_BRIDGES = 8;

export interface Speech {
  /** An island's accessible name: its clue, place, bridges and neighbours. */
  readonly island: (island: number) => string;
  /** What to announce after a turn. */
  readonly turn: (events: readonly GameEvent[]) => string;
}

/** A game in words. Rows, columns and directions are those of the board as it is shown. */
export function speechOf(game: Game, layout: Layout, t: Words['t']): Speech {
  const { graph } = game;
  const { islands } = graph.puzzle;
  const counts = countsIn(game);
  const states = islandStates(graph, counts);
  const shown = (cell: Cell): Cell => shownCell(layout, cell);
  const nameLine = (line: number): string => lineName(endsOf(graph, line), t, shown);
  const nameIsland = (island: number): string => islandName(islands[island], t, shown);
  // Choosing a plural form is slow, and every island's name needs several.
  const tallies = Array.from({ length: MOST_BRIDGES + 1 }, (_, count) => t('bridges.count', { count }));
  const contents = (held: number): string => (held === MARK ? t('bridges.marked') : tallies[held]);
  // Every island is named again after each move, and a large board repeats these few phrases thousands of times.
  const neighbourPhrases: Record<string, string> = {};

  function lineState(line: number): string {
    if (blockerOf(graph, counts, line) !== NONE) return t('bridges.blocked');
    const isSupposed = game.trials.length > 0 && game.trials[0].lines[line] !== game.lines[line];
    const remark = isLocked(game, line) ? t('bridges.locked') : isSupposed && t('bridges.supposed');
    return contents(game.lines[line]) + (remark ? `, ${remark}` : '');
  }

  function describeIsland(island: number): string {
    const { row, col } = shown(islands[island]);
    const state = states[island];
    const name = t('island.name', { clue: islands[island].clue ?? '?', row: row + 1, col: col + 1 });
    const progress = tallies[bridgesAt(graph, counts, island)];
    const neighbours = DIRECTIONS.flatMap((direction) => {
      const line = lineToward(layout, island, direction);
      if (line === NONE) return [];
      const clue = islands[otherEnd(graph, line, island)].clue ?? '?';
      const held = lineState(line);
      return (neighbourPhrases[`${direction}${clue}${held}`] ??= t('island.neighbour', {
        direction: t(`direction.${DIRECTION_NAMES[direction]}`),
        clue,
        state: held,
      }));
    });
    return [name, state === 'open' ? progress : `${progress}, ${t(`island.${state}`)}`, ...neighbours].join('. ');
  }

  function describeEvent(event: GameEvent): string[] {
    switch (event.kind) {
      case 'change': {
        const { line, held } = event;
        const ends = [graph.first[line], graph.second[line]].flatMap((island) => {
          const state = states[island];
          if (state === 'open' || !countIn(held)) return [];
          return t('say.island', { island: nameIsland(island), state: t(`island.${state}`) });
        });
        return [t('say.change', { line: nameLine(line), state: contents(held) }), ...ends];
      }
      case 'refusal':
        return [event.blocker === NONE ? t('say.locked') : t('say.blocked', { line: nameLine(event.blocker) })];
      case 'mistake':
        return [t('say.mistake', { line: nameLine(event.line) }), `${mistakesIn(game, t)}.`];
      case 'end':
        return [t(outcomeOf(game))];
      case 'suppose':
      case 'keep':
      case 'drop':
        return [t(`say.${event.kind}`)];
      default:
        return [];
    }
  }

  function describeTurn(events: readonly GameEvent[]): string {
    const count = events.filter(({ kind }) => kind === 'change').length;
    // A settled mistake and a new move make two changes. More than that is a restart or a trial.
    const told = events.filter(({ kind }) => count <= 2 || kind !== 'change').flatMap(describeEvent);
    return [...told.map(capitalised), ...(count > 2 ? [t('say.changes', { count })] : [])].join(' ');
  }

  return { island: describeIsland, turn: describeTurn };
}

export function outcomeOf(game: Game): 'results.won' | 'results.lost' | 'results.gave-up' {
  return isGivenUp(game) ? 'results.gave-up' : `results.${game.result!}`;
}

/** The mistakes so far, or the lives that they leave. */
export function mistakesIn({ mode, mistakes }: Game, t: Words['t']): string {
  return mode === 'lives' ? t('status.lives', { count: LIVES - mistakes }) : t('status.mistakes', { count: mistakes });
}
