import { breaksRule, countsIn, type Game, islandStates, isLocked, MARK } from '@hashi-kit/engine/internal/game';
import { blockerOf, NONE } from '@hashi-kit/engine/internal/rules';
import type { IslandLook, LineLook, Position } from '@hashi-kit/scene/internal';

/** What is drawn on top of the game itself. */
export interface Accents {
  readonly selected: number;
  /** A line that was just refused, and the one in its way. */
  readonly refusal?: { readonly line: number; readonly blocker: number };
}

/** How a game looks. Every state has a shape of its own as well as a colour. */
export function positionOf(game: Game, { selected, refusal }: Accents): Position {
  const { graph } = game;
  const counts = countsIn(game);
  const states = islandStates(graph, counts);

  const islands = states.map((state, island): IslandLook => {
    const isSelected = island === selected;
    const names = game.result === 'won' ? ['complete', 'won'] : state === 'isolated' ? ['complete', state] : [state];
    return {
      states: [...names.filter((name) => name !== 'open'), ...(isSelected ? ['selected'] : [])],
      ring: state === 'isolated' ? 'dashed' : isSelected ? 'solid' : undefined,
      halo: isSelected,
      underline: state === 'over',
    };
  });

  const lines = counts.map((count, line): LineLook | undefined => {
    if (isLocked(game, line)) return { count, cross: count === 0, halo: true, states: ['wrong', 'locked'] };
    if (count > 0 && game.faults[line] === count && breaksRule(graph, states, line)) {
      return { count, halo: true, states: ['wrong'] };
    }
    return game.lines[line] ? { count, cross: game.lines[line] === MARK } : undefined;
  });
  const add = (line: number, look: LineLook): void => {
    if (line !== NONE) lines[line] = { ...lines[line], ...look };
  };

  for (const line of graph.linesAt[selected] ?? []) {
    if (counts[line] < 2 && !isLocked(game, line) && blockerOf(graph, counts, line) === NONE)
      add(line, { guide: true });
  }
  if (refusal) {
    const states = [...(lines[refusal.line]?.states ?? []), 'refused'];
    add(refusal.line, { guide: refusal.blocker !== NONE, halo: true, states });
  }
  return { lines, islands };
}
