// A collection's field `planned`: days and rows of a table that have no puzzle yet, each like a puzzle without `rows`.
import { isDate } from './days.ts';
import type { Labels } from './entry.ts';
import { isRecord } from './json.ts';
import type { Collection } from './reading.ts';

export function plannedOf({ extra }: Pick<Collection, 'extra'>): Labels[] {
  const rows: unknown[] = Array.isArray(extra?.planned) ? extra.planned : [];
  return rows.filter(isRecord).map(({ name, author, date, ...others }) => ({
    ...(typeof name === 'string' && { name }),
    ...(typeof author === 'string' && { author }),
    ...(typeof date === 'string' && isDate(date) && { date }),
    ...(Object.keys(others).length > 0 && { extra: others }),
  }));
}

export function withPlanned<S extends Pick<Collection, 'extra'>>(series: S, rows: readonly Labels[]): S {
  if (rows.length === 0 && plannedOf(series).length === 0) return series;
  const planned = rows.map(({ extra, ...labels }) => ({ ...labels, ...extra }));
  const extra: Record<string, unknown> = { ...series.extra, planned };
  if (rows.length === 0) delete extra.planned;
  return { ...series, extra };
}
