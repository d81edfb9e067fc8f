import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { PAGES, tokensOf } from '../docs/pages.ts';

const BROKEN = 'The manual promised these. Put them back, or see docs/compatibility.md for how to break a promise';
const NEW = 'The manual now shows these. Record them with `npm run contract:record`';

const SHOWN = PAGES.flatMap(tokensOf)
  .flatMap((token) => (token.type === 'code' || token.type === 'codespan' ? [token.text as string] : []))
  .join('\n');

/** Whether the manual has this name in an example or in code type. No other name is promised. */
export function isShown(name: string) {
  return new RegExp(`(?<![\\w-])${name.replace(/[^\w-]/g, '\\$&')}(?![\\w-])`).test(SHOWN);
}

/**
 * Compares what is true today of the names in the manual with what has been promised, a fact a line. A fact is worded so
 * that a compatible change only adds lines. Recording adds the new ones, and never drops one.
 */
export function expectPromisesKept(area: string, facts: Iterable<string>) {
  const file = new URL(`../fixtures/contract/${area}.txt`, import.meta.url);
  const today = new Set(facts);
  const promised = new Set(existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : []);
  const broken = [...promised].filter((fact) => !today.has(fact));
  const unrecorded = [...today].filter((fact) => !promised.has(fact));

  expect(broken, BROKEN).toEqual([]);
  if (process.env.MODE === 'record') writeFileSync(file, `${[...today].sort().join('\n')}\n`);
  else expect(unrecorded, NEW).toEqual([]);
}

/** The fields of some JSON that the manual shows, at any depth, each with the kind of its value. */
export function shapeOf(path: string, value: unknown): string[] {
  if (value === null) return [`${path}: null`];
  if (Array.isArray(value)) return [`${path}: array`, ...value.flatMap((item) => shapeOf(`${path}[]`, item))];
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, field]) => (isShown(key) ? shapeOf(`${path}.${key}`, field) : []));
}
