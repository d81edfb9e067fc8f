import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';

const BROKEN = 'These promises are no longer kept. Put back what was removed or changed; see docs/compatibility.md';
const NEW = 'These are new. If they are meant to stay for good, record them with `npm run contract:record`';

/**
 * Compares what is true of an interface today with what has been promised, a fact a line. A fact is worded so that a
 * compatible change only adds lines. Recording adds the new ones, and never drops one.
 */
export function expectPromisesKept(area: string, facts: Iterable<string>) {
  const file = new URL(`../fixtures/contract/${area}.txt`, import.meta.url);
  const isRecording = process.env.MODE === 'record';
  const today = new Set(facts);
  const promised = new Set(existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : []);

  expect(
    [...promised].filter((fact) => !today.has(fact)),
    BROKEN,
  ).toEqual([]);
  if (isRecording) writeFileSync(file, `${[...today].sort().join('\n')}\n`);
  else
    expect(
      [...today].filter((fact) => !promised.has(fact)),
      NEW,
    ).toEqual([]);
}

/** The fields of some JSON at any depth, each with the kind of its value. */
export function shapeOf(path: string, value: unknown): string[] {
  if (value === null) return [`${path}: null`];
  if (Array.isArray(value)) return [`${path}: array`, ...value.flatMap((item) => shapeOf(`${path}[]`, item))];
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, field]) => shapeOf(`${path}.${key}`, field));
}
