// The many names under which other programs' JSON gives a board's size.
import { isRecord } from '../../formats/json.ts';
import type { Size } from '../../rules/transform.ts';
import { fieldKey } from '../island-list.ts';

export const SIZE_KEY = /^((grid|board)?(size|dim|dimensions?|side)|n)$/;
const WIDTH_KEY =
  /^((grid|board)?(width|w)|(n|nb|num|number|noof|numof|numberof|total|grid|board)?(cols|columns)|(col|column)s?(num|number|count|size)|(size|dim)x|x(size|dim))$/;
const HEIGHT_KEY =
  /^((grid|board)?(height|h)|(n|nb|num|number|noof|numof|numberof|total|grid|board)?rows|rows?(num|number|count|size)|(size|dim)y|y(size|dim))$/;

export function numberIn(fields: Record<string, unknown>, pattern: RegExp): number | undefined {
  const values = Object.entries(fields).filter(([key]) => pattern.test(fieldKey(key)));
  return values.map(([, value]) => (typeof value !== 'object' ? Number(value) : NaN)).find((value) => value > 0);
}

export function sizeIn(fields: Record<string, unknown>): Size | undefined {
  const size = Object.entries(fields).find(([key]) => SIZE_KEY.test(fieldKey(key)))?.[1];
  if (isRecord(size)) return sizeIn({ width: size.x, height: size.y, ...size });
  const [, across, down] = /^(\d+) ?[x×] ?(\d+)$/i.exec(typeof size === 'string' ? size : '') ?? [];
  if (across && across === down) return { width: Number(across), height: Number(down) };
  const side = numberIn(fields, SIZE_KEY);
  const width = numberIn(fields, WIDTH_KEY) ?? side;
  const height = numberIn(fields, HEIGHT_KEY) ?? side;
  return width && height ? { width, height } : undefined;
}
