// Paths and transforms as PDF operators.
import type { Layer, Modules, Shape } from '../../layout/page.ts';

/** How far along its tangent a Bézier curve's control point lies, for a quarter of a circle. */
const KAPPA = 0.5523;

/** A number as it is written to a file. */
export function round(value: number, precision = 100): number {
  return Math.round(value * precision) / precision;
}

/** A rectangle with round corners. With a radius of half its side, that is a circle. */
export function roundedPath(left: number, top: number, width: number, height: number, radius: number): string {
  const [right, bottom] = [left + width, top + height];
  if (radius === 0) return `${[left, top, width, height].map((n) => round(n)).join(' ')} re`;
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

export function contoursPath({ x, y, contours, fill }: Shape): string {
  const step = (numbers: readonly number[], index: number): string => {
    const placed = numbers.map((value, nth) => round(value + (nth % 2 === 0 ? x : y)));
    return `${placed.join(' ')} ${index === 0 ? 'm' : numbers.length === 2 ? 'l' : 'c'}`;
  };
  return contours.map((contour) => `${contour.map(step).join(' ')}${fill === undefined ? '' : ' h'}`).join('\n');
}

/** Each unbroken stretch of squares in a row, in modules. */
export function stretchesOf({ rows }: Modules): { col: number; row: number; length: number }[] {
  return rows.flatMap((text, row) =>
    Array.from(text.matchAll(/1+/g), ({ 0: { length }, index: col }) => ({ col, row, length })),
  );
}

/** The six numbers that place a layer on its page, in PDF and SVG alike. */
export function matrixOf({ x, y, scale, angle = 0 }: Layer): string {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => round(scale * ratio((angle * Math.PI) / 180), 1e6));
  return [cos, sin, -sin, cos, round(x), round(y)].join(' ');
}
