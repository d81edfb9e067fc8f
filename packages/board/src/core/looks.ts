import {
  breaksRule,
  countsIn,
  type Game,
  type IslandState,
  islandStates,
  isLocked,
  MARK,
} from '@hashi-kit/engine/internal/game';
import { blockerOf, NONE } from '@hashi-kit/engine/internal/rules';
import {
  CELL,
  centreOf,
  type IslandLook,
  type Layout,
  type LineLook,
  type Point,
  type Position,
} from '@hashi-kit/scene/internal';
import { svg, type SVGTemplateResult } from 'lit';

/** What is drawn on top of the game itself. */
export interface Accents {
  /** The island that waits for a neighbour to be tapped, or NONE. */
  readonly chosen: number;
  /** The line that letting go of a drag would build on, or NONE. */
  readonly dragged: number;
  /** The line that lifting a resting finger would mark or unmark, or NONE. */
  readonly marking: number;
  /** A line that was just refused, and the one in its way. */
  readonly refusal?: { readonly line: number; readonly blocker: number };
}

/** How a game looks. Every state has a shape of its own as well as a colour. */
export function positionOf(game: Game, { chosen, dragged, refusal, marking }: Accents): Position {
  const { graph } = game;
  const counts = countsIn(game);
  const states = islandStates(graph, counts);

  const islands = states.map((state, island): IslandLook => {
    const names = game.result === 'won' ? ['complete', 'won'] : state === 'isolated' ? ['complete', state] : [state];
    return {
      states: names.filter((name) => name !== 'open'),
      ring: state === 'isolated' ? 'dashed' : undefined,
      halo: island === chosen,
      underline: state === 'over',
    };
  });

  const lines = counts.map((count, line): LineLook | undefined => {
    if (isLocked(game, line)) return { count, cross: count === 0, halo: true, states: ['wrong', 'locked'] };
    if (isWrong(game, states, line)) return { count, halo: true, states: ['wrong'] };
    return game.lines[line] ? { count, cross: game.lines[line] === MARK } : undefined;
  });
  const add = (line: number, look: LineLook): void => {
    if (line !== NONE) lines[line] = { ...lines[line], ...look };
  };

  add(marking, { cross: game.lines[marking] !== MARK, halo: true, states: ['marking'] });
  const isFree = (line: number): boolean => !isLocked(game, line) && blockerOf(graph, counts, line) === NONE;
  for (const line of chosen === NONE ? [] : graph.linesAt[chosen]) {
    if (counts[line] < 2 && isFree(line)) add(line, { guide: true });
  }
  if (dragged !== NONE && isFree(dragged)) {
    const isCleared = counts[dragged] === 2;
    add(dragged, {
      count: isCleared ? 2 : counts[dragged] + 1,
      cross: false,
      states: [isCleared ? 'going' : 'coming'],
    });
  }
  if (refusal) {
    const states = [...(lines[refusal.line]?.states ?? []), 'refused'];
    add(refusal.line, { guide: refusal.blocker !== NONE, halo: true, states });
  }
  return { lines, islands };
}

/** The next tap's meaning depends on the chosen island, so its ring is drawn last, over whatever a hint shows. */
export function withChosen(position: Position, chosen: number): Position {
  const ring = (look: IslandLook = {}): IslandLook => ({
    ...look,
    ring: look.ring ?? 'solid',
    states: [...(look.states ?? []), 'selected'],
  });
  return { ...position, islands: position.islands!.map((look, island) => (island === chosen ? ring(look) : look)) };
}

/** Whether a line still holds the bridges that were judged a mistake, and they still break a rule. */
function isWrong({ graph, lines, faults }: Game, states: readonly IslandState[], line: number): boolean {
  return faults[line] > 0 && faults[line] === lines[line] && breaksRule(graph, states, line);
}

function endsOnScreen(layout: Layout, line: number): Point[] {
  const { first, second, puzzle } = layout.graph;
  return [first, second].map((ends) => centreOf(layout, puzzle.islands[ends[line]]));
}

/** An exclamation mark on each red bridge, so that it is told from a right one without colour. */
export function mistakeSigns(game: Game, layout: Layout): SVGTemplateResult[] {
  if (!game.faults.some(Boolean)) return [];
  const counts = countsIn(game);
  const states = islandStates(game.graph, counts);
  return counts.flatMap((count, line) => {
    if (!count || !(isLocked(game, line) || isWrong(game, states, line))) return [];
    const [a, b] = endsOnScreen(layout, line);
    // Between islands that touch there is no room on the bridge, so the sign stands beside it.
    const aside = Math.hypot(b.x - a.x, b.y - a.y) > CELL ? 0 : 0.4;
    const [x, y] = [(a.x + b.x) / 2 + (b.y - a.y) * aside, (a.y + b.y) / 2 + (b.x - a.x) * aside];
    return svg`<g class="sign" transform="translate(${x} ${y})"><circle r="8"/><path d="M0-4V.5M0 4v.1"/></g>`;
  });
}

/** Drawn apart from the position, so that moving the mouse repaints nothing else. */
export function aimAt(layout: Layout, line: number): SVGTemplateResult | undefined {
  if (line === NONE) return undefined;
  const [a, b] = endsOnScreen(layout, line);
  return svg`<path class="aim" d="M${a.x} ${a.y} ${b.x} ${b.y}"/>`;
}
