import { islandAt, NONE } from '@hashi-kit/engine/internal/rules';
import { CELL, centreOf, ISLAND_RADIUS, type Layout, type Point } from './layout.ts';
import type { IslandLook, LineLook, Position } from './position.ts';
import type { Dash, Role, Scene, Segment, Shape, Text } from './shapes.ts';

export const DOT_RADIUS = 1.3;
const BRIDGE_WEIGHT = 2.6;
/** From the middle of a line to each bridge of a double. */
const DOUBLE_OFFSET = 4;
const CROSS_ARM = 5;
const CLUE_SIZE = 21;
const LABEL_SIZE = 13;
/** Half the height of a digit, as a share of the type size, in common sans-serif faces. */
export const HALF_DIGIT = 0.36;

/** From the back to the front. */
const LAYERS: readonly Role[] = [
  'halo',
  'dot',
  'label',
  'guide',
  'bridge',
  'cross',
  'ring',
  'island',
  'clue',
  'underline',
];

export function drawScene(layout: Layout, position: Position = {}, { dots = true }: { dots?: boolean } = {}): Scene {
  const { graph, width, height } = layout;
  const layers = new Map(LAYERS.map((role) => [role, [] as Shape[]]));
  const add = (shapes: readonly Shape[]): void => shapes.forEach((shape) => layers.get(shape.role)!.push(shape));
  if (dots) add(drawDots(layout));
  add(drawLabels(layout));
  position.lines?.forEach((look, line) => look && add(drawLine(layout, line, look)));
  graph.clues.forEach((_, island) => add(drawIsland(layout, island, position.islands?.[island])));
  return { width, height, shapes: ([] as Shape[]).concat(...layers.values()) };
}

function drawDots(layout: Layout): Shape[] {
  const { puzzle } = layout.graph;
  const dots: Shape[] = [];
  for (let row = 0; row < puzzle.height; row++) {
    for (let col = 0; col < puzzle.width; col++) {
      if (islandAt(puzzle, { row, col }) !== NONE) continue;
      const centre = centreOf(layout, { row, col });
      dots.push({ kind: 'circle', role: 'dot', states: [], ...centre, radius: DOT_RADIUS, weight: 0 });
    }
  }
  return dots;
}

export function drawLabels({ labels, cols, rows, inset }: Layout): Shape[] {
  const along = (count: number, place: (offset: number) => Point): Text[] =>
    Array.from({ length: count }, (_, index) =>
      digits('label', [], place(inset + (index + 0.5) * CELL), LABEL_SIZE, String(index + 1)),
    );
  return labels ? [...along(cols, (x) => ({ x, y: inset / 2 })), ...along(rows, (y) => ({ x: inset / 2, y }))] : [];
}

export function drawLine(layout: Layout, line: number, look: LineLook): Shape[] {
  const { puzzle, first, second, crossings } = layout.graph;
  const { count = 0, states = [] } = look;
  const a = centreOf(layout, puzzle.islands[first[line]]);
  const b = centreOf(layout, puzzle.islands[second[line]]);
  const dx = Math.sign(b.x - a.x);
  const dy = Math.sign(b.y - a.y);
  // Strokes end just under the discs' outlines, so that no gap shows at any scale.
  const trim = ISLAND_RADIUS - 1;
  const stroke = (role: Role, weight: number, offset = 0, dash?: Dash): Segment => ({
    kind: 'segment',
    role,
    states,
    weight,
    dash,
    x1: a.x + dx * trim + dy * offset,
    y1: a.y + dy * trim + dx * offset,
    x2: b.x - dx * trim + dy * offset,
    y2: b.y - dy * trim + dx * offset,
  });

  const shapes: Shape[] = [];
  if (look.halo) shapes.push(stroke('halo', 18));
  if (look.guide) shapes.push(stroke('guide', 3, 0, [3, 3.5]));
  if (count === 1) shapes.push(stroke('bridge', BRIDGE_WEIGHT, 0, look.dashed ? [6, 4] : undefined));
  if (count === 2)
    shapes.push(stroke('bridge', BRIDGE_WEIGHT, -DOUBLE_OFFSET), stroke('bridge', BRIDGE_WEIGHT, DOUBLE_OFFSET));
  if (look.cross) {
    // Halfway, but off the middle of a cell where another line might pass, so that a cross belongs to one line only.
    const half = (Math.abs(b.x - a.x) + Math.abs(b.y - a.y)) / 2;
    const reach = half % CELL === 0 && crossings[line].length > 0 ? half - CELL / 4 : half;
    const [x, y] = [a.x + dx * reach, a.y + dy * reach];
    for (const arm of [CROSS_ARM, -CROSS_ARM]) {
      shapes.push({ ...stroke('cross', 2), x1: x - CROSS_ARM, y1: y - arm, x2: x + CROSS_ARM, y2: y + arm });
    }
  }
  return shapes;
}

export function drawIsland(layout: Layout, index: number, look: IslandLook = {}): Shape[] {
  const island = layout.graph.puzzle.islands[index];
  const { states = [] } = look;
  const { x, y } = centreOf(layout, island);
  // Spelt out, because a literal that starts with a spread is many times slower, and a book draws 100,000 islands.
  const circle = (role: Role, radius: number, weight: number, dash?: Dash): Shape => ({
    kind: 'circle',
    role,
    states,
    x,
    y,
    radius,
    weight,
    dash,
  });

  const shapes: Shape[] = [];
  if (look.halo) shapes.push(circle('halo', ISLAND_RADIUS + 7, 0));
  if (look.ring) shapes.push(circle('ring', ISLAND_RADIUS + 4.5, 2.2, look.ring === 'dashed' ? [5, 3.05] : undefined));
  shapes.push(
    circle('island', ISLAND_RADIUS, 2),
    digits('clue', states, { x, y }, CLUE_SIZE, String(island.clue ?? '?')),
  );
  if (look.underline) {
    const ends = { x1: x - 6, y1: y + 10.5, x2: x + 6, y2: y + 10.5 };
    shapes.push({ kind: 'segment', role: 'underline', states, weight: 1.8, ...ends });
  }
  return shapes;
}

function digits(role: Role, states: readonly string[], { x, y }: Point, size: number, text: string): Text {
  return { kind: 'text', role, states, x, y: y + size * HALF_DIGIT, size, text };
}
