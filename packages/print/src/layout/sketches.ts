// The drawings of the children's design. Each is about 100 units across, and is printed in greys or in colour.
import type { Paint } from './colour.ts';
import type { Point, Shape } from './page.ts';

type Material = 'white' | 'leaf' | 'wood' | 'red' | 'gold' | 'blue';

/** The paint for each material, and for the outlines. */
export type Crayons = Readonly<Record<Material | 'line', Paint>>;

/** No tint is under 10%, which a press may drop. */
export const GREYS: Crayons = { line: 1, white: 0, leaf: 0.45, wood: 0.3, red: 0.4, gold: 0.15, blue: 0.3 };
export const TO_COLOUR_IN: Crayons = { line: 1, white: 0, leaf: 0, wood: 0, red: 0, gold: 0, blue: 0 };

/** A path in SVG's absolute M, L, Q, C and Z, or `O x y radius` for a circle, and what fills it. */
type Stroke = readonly [path: string, fill?: Material | 'line'];

/** What floats or grows stands on its origin. The rest are centred on it. */
const SKETCHES = {
  palm: [
    ['M-7 0 Q-5 -35 8 -62 L16 -60 Q6 -32 8 0 Z', 'wood'],
    ['M12 -63 Q-18 -90 -38 -48 Q-14 -62 12 -63 Z', 'leaf'],
    ['M12 -63 Q46 -88 60 -44 Q38 -60 12 -63 Z', 'leaf'],
    ['M12 -63 Q8 -104 -26 -90 Q-6 -78 12 -63 Z', 'leaf'],
    ['M12 -63 Q14 -106 48 -90 Q30 -78 12 -63 Z', 'leaf'],
    ['O 6 -58 5.5', 'wood'],
    ['O 17 -58 5.5', 'wood'],
  ],
  boat: [
    ['M0 -20 L0 -94'],
    ['M6 -27 L6 -84 Q34 -60 40 -27 Z', 'white'],
    ['M-6 -27 L-6 -72 L-34 -27 Z', 'gold'],
    ['M0 -94 L-20 -88 L0 -81 Z', 'red'],
    ['M-44 -20 L44 -20 Q38 -2 26 0 L-26 0 Q-38 -2 -44 -20 Z', 'red'],
    ['O -16 -10 3.5', 'white'],
    ['O 0 -10 3.5', 'white'],
    ['O 16 -10 3.5', 'white'],
  ],
  whale: [
    ['M-20 -46 Q-20 -68 -34 -62'],
    ['M-20 -46 Q-20 -68 -6 -62'],
    [
      'M-50 0 C-58 -50 6 -56 18 -20 Q26 -10 33 -28 Q20 -34 21 -47 Q33 -46 38 -38 Q45 -46 56 -44 Q55 -31 43 -27 Q42 -2 20 0 Z',
      'blue',
    ],
    ['O -27 -24 2.2', 'line'],
    ['M-49 -14 Q-34 -5 -20 -14'],
  ],
  fish: [
    ['M20 0 L46 -19 Q39 0 46 19 Z', 'red'],
    ['M-44 0 C-26 -32 12 -30 30 0 C12 30 -26 32 -44 0 Z', 'gold'],
    ['O -25 -5 2.4', 'line'],
    ['M-11 -15 Q-3 0 -11 15'],
    ['M4 -11 Q10 0 4 11'],
  ],
  chest: [
    ['M-40 -34 L40 -34 L37 0 L-37 0 Z', 'wood'],
    ['M-40 -34 Q-42 -64 -22 -64 L22 -64 Q42 -64 40 -34 Z', 'wood'],
    ['M-28 0 L-28 -63 L-18 -64 L-18 0 Z', 'gold'],
    ['M28 0 L28 -63 L18 -64 L18 0 Z', 'gold'],
    ['M-8 -42 L8 -42 L8 -22 L-8 -22 Z', 'gold'],
    ['O 0 -32 1.6', 'line'],
  ],
  shore: [['M-52 0 Q-34 -22 0 -22 Q34 -22 52 0 Q0 8 -52 0 Z', 'gold']],
  star: [['M0 -48 L14 -18 L48 -14 L23 9 L30 43 L0 26 L-30 43 L-23 9 L-48 -14 L-14 -18 Z', 'gold']],
  sun: [
    ['M0 -36 L0 -50 M0 36 L0 50 M-36 0 L-50 0 M36 0 L50 0'],
    ['M25 25 L35 35 M-25 25 L-35 35 M25 -25 L35 -35 M-25 -25 L-35 -35'],
    ['O 0 0 28', 'gold'],
    ['O -9 -6 1.8', 'line'],
    ['O 9 -6 1.8', 'line'],
    ['M-13 6 Q0 21 13 6'],
  ],
  cloud: [['M-34 16 C-56 16 -54 -10 -32 -8 C-30 -32 2 -34 8 -14 C20 -24 36 -16 34 -4 C54 -6 54 16 36 16 Z', 'white']],
  gull: [['M-40 0 Q-18 -22 0 6 Q18 -22 40 0']],
  wave: [['M-45 -5 Q-30 15 -15 -5 Q0 15 15 -5 Q30 15 45 -5']],
} as const satisfies Record<string, readonly Stroke[]>;

export type SketchName = keyof typeof SKETCHES;

export interface Placing extends Point {
  /** The length of 100 of the sketch's units. A negative one mirrors it. */
  readonly size: number;
  /** Of its lines. */
  readonly weight: number;
}

export function sketch(name: SketchName, { x, y, size, weight }: Placing, crayons: Crayons): Shape[] {
  const place = (value: number, index: number): number =>
    index % 2 === 0 ? x + (value * size) / 100 : y + (value * Math.abs(size)) / 100;
  return SKETCHES[name].map(([path, fill]: Stroke) =>
    shapeOf(
      contoursOf(path).map((steps) => steps.map((step) => step.map(place))),
      { weight, ink: crayons.line, fill: fill && crayons[fill] },
    ),
  );
}

/** An island's coast: a circle made a little uneven. Each `variant` is uneven in its own way. */
export function coast({ x, y }: Point, radius: number, variant: number, paint: ShapePaint): Shape {
  const corners = 9;
  const points = Array.from({ length: corners }, (_, index) => {
    const angle = (index * 2 * Math.PI) / corners + variant;
    const reach = radius * (1.05 + 0.1 * Math.sin(index * index * 2.4 + variant * 1.7));
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
  const halfwayAfter = (index: number): number[] =>
    points[index % corners].map((value, axis) => (value + points[(index + 1) % corners][axis]) / 2);
  const curves = points.map((_, index) =>
    curve(halfwayAfter(index), points[(index + 1) % corners], halfwayAfter(index + 1)),
  );
  return shapeOf([[halfwayAfter(0), ...curves]], paint);
}

type Contour = readonly (readonly number[])[];
type ShapePaint = Pick<Shape, 'weight' | 'ink' | 'fill'>;

/** A shape from contours that are given in the page's own measures. */
export function shapeOf(contours: readonly Contour[], paint: ShapePaint): Shape {
  const numbers = contours.flat(2);
  const [xs, ys] = [0, 1].map((axis) => numbers.filter((_, index) => index % 2 === axis));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const moved = contours.map((steps) =>
    steps.map((step) => step.map((value, index) => value - (index % 2 === 0 ? x : y))),
  );
  return { kind: 'shape', x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y, contours: moved, ...paint };
}

/** A quadratic curve as the cubic one that PDF needs. */
function curve(from: readonly number[], control: readonly number[], to: readonly number[]): number[] {
  const towardControl = (end: readonly number[]): number[] => end.map((value, axis) => (value + 2 * control[axis]) / 3);
  return [...towardControl(from), ...towardControl(to), ...to];
}

function contoursOf(path: string): Contour[] {
  const contours: number[][][] = [];
  for (const [, command, operands] of path.matchAll(/([MLQCO])([^A-Z]+)/g)) {
    const numbers = operands.trim().split(' ').map(Number);
    const steps = contours.at(-1)!;
    if (command === 'M') contours.push([numbers]);
    else if (command === 'Q') steps.push(curve(steps.at(-1)!.slice(-2), numbers.slice(0, 2), numbers.slice(2)));
    else if (command !== 'O') steps.push(numbers);
    else {
      // Two Bézier curves whose controls lie 4/3 of the radius out are within 2% of a circle.
      const [x, y, radius] = numbers;
      const [left, right, pull] = [x - radius, x + radius, (radius * 4) / 3];
      contours.push([
        [left, y],
        [left, y - pull, right, y - pull, right, y],
        [right, y + pull, left, y + pull, left, y],
      ]);
    }
  }
  return contours;
}
