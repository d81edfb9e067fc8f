// PDF path operators.

/** How far along its tangent a Bézier curve's control point lies, for a quarter of a circle. */
const KAPPA = 0.5523;

/** A number as it is written to a file. */
export function round(value: number, precision = 100): number {
  return Math.round(value * precision) / precision;
}

/** A rectangle with round corners. With a radius of half its side, that is a circle. */
export function roundedPath(left: number, top: number, width: number, height: number, radius: number): string {
  const [right, bottom] = [left + width, top + height];
  const pull = radius * (1 - KAPPA);
  const op = (name: string, ...numbers: number[]): string => `${numbers.map((n) => round(n)).join(' ')} ${name} `;
  const side = (length: number, x: number, y: number): string => (length > 2 * radius ? op('l', x, y) : '');
  return (
    op('m', left + radius, top) +
    side(width, right - radius, top) +
    op('c', right - pull, top, right, top + pull, right, top + radius) +
    side(height, right, bottom - radius) +
    op('c', right, bottom - pull, right - pull, bottom, right - radius, bottom) +
    side(width, left + radius, bottom) +
    op('c', left + pull, bottom, left, bottom - pull, left, bottom - radius) +
    side(height, left, top + radius) +
    op('c', left, top + pull, left + pull, top, left + radius, top) +
    'h'
  );
}

export function circlePath(x: number, y: number, radius: number): string {
  return roundedPath(x - radius, y - radius, 2 * radius, 2 * radius, radius);
}
