// A board as a picture for children. Nothing is drawn where a bridge could go, so the water there is left to the pencil.
import type { Cell } from '@hashi-kit/engine';
import { endsOf, islandAt, isOnBoard, NONE } from '@hashi-kit/engine/internal/rules';
import { centreOf, type Layout } from '@hashi-kit/scene/internal';
import type { Mark, Point } from './page.ts';
import { coast, GREYS, sketch } from './sketches.ts';

/** Light enough to write on, and over the 10% that a press may drop. */
export const SEA = 0.11;
const BEACH = 0.3;
const AFLOAT = { ...GREYS, line: 0.62, red: 0.28, gold: 0, blue: 0.24 };

/** An island in scene units: a beach round a white middle, which holds the clue and can be coloured in. */
export function islandMarks(centre: Point, weight: number): Mark[] {
  const variant = (centre.x * 7 + centre.y * 13) % 11;
  return [
    coast(centre, 18.5, variant, { weight, ink: 1, fill: BEACH }),
    coast({ x: centre.x, y: centre.y - 0.5 }, 14, variant + 2, { weight: 0, ink: 0, fill: 0 }),
  ];
}

/** Palms, boats, fish and waves, in scene units. `drawDot` marks each cell of water that is left bare. */
export function sceneryMarks(layout: Layout, weight: number, drawDot: (centre: Point) => Mark[]): Mark[] {
  const { graph } = layout;
  const { puzzle } = graph;
  const indexOf = ({ row, col }: Cell): number => row * puzzle.width + col;
  const onLines = new Set(puzzle.islands.map(indexOf));
  graph.first.forEach((_, line) => {
    const [top, left, bottom, right] = endsOf(graph, line);
    for (let row = top; row <= bottom; row++)
      for (let col = left; col <= right; col++) onLines.add(indexOf({ row, col }));
  });
  // The clues decide what is drawn where, so each puzzle has a picture of its own, and always the same one.
  const seed = puzzle.islands.reduce((sum, { clue, col }) => (sum * 31 + (clue ?? 0) + col) % 9973, 0);

  const palmCells = new Set<number>();
  const palms = puzzle.islands.flatMap((island, index) => {
    const leansInto = { row: island.row - 1, col: island.col + 1 };
    const isOutside = !isOnBoard(puzzle, leansInto);
    if ((index + seed) % 2 === 1 || (!isOutside && onLines.has(indexOf(leansInto)))) return [];
    if (!isOutside) palmCells.add(indexOf(leansInto));
    palmCells.add(indexOf({ row: island.row - 1, col: island.col }));
    const { x, y } = centreOf(layout, island);
    return sketch('palm', { x: x + 12.5, y: y - 9, size: 25, weight }, GREYS);
  });

  let drawn = seed;
  const afloat = Array.from({ length: puzzle.width * puzzle.height }, (_, index): Mark[] => {
    const cell = { row: Math.floor(index / puzzle.width), col: index % puzzle.width };
    const { x, y } = centreOf(layout, cell);
    if (onLines.has(index)) return islandAt(puzzle, cell) === NONE ? drawDot({ x, y }) : [];
    if (palmCells.has(index)) return [];
    const turn = drawn++ % 7;
    const size = index % 2 === 0 ? 28 : -28;
    if (turn === 0) return sketch('boat', { x, y: y + 13, size, weight }, AFLOAT);
    if (turn === 2) return sketch('fish', { x, y, size: size * 0.85, weight }, AFLOAT);
    if (turn === 5) return sketch('whale', { x, y: y + 9, size, weight }, AFLOAT);
    return sketch('wave', { x, y, size: 22, weight }, { ...AFLOAT, line: 0.4 });
  });
  return [...afloat.flat(), ...palms];
}
