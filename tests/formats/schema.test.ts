import { readFileSync } from 'node:fs';
import { LIMITS, readCollection, writeCollection } from '@hashi-kit/engine';
import schema from '@hashi-kit/engine/collection.schema.json' with { type: 'json' };
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';

const isValid = new Ajv2020().compile(schema);
const fileOf = (puzzle: object) => ({ format: 'hashi/1', puzzles: [puzzle] });

test('the sample collection fits the schema, as it is and as we write it', () => {
  const text = readFileSync(new URL('../../samples/collection.json', import.meta.url), 'utf8');
  const reading = readCollection(text);
  expect(isValid(JSON.parse(text))).toBe(true);
  expect(reading.ok && isValid(JSON.parse(writeCollection(reading.value)))).toBe(true);
});

test.each([
  [true, fileOf({ rows: ['1.?'], name: 'One', author: 'Me', date: '2027-12-31', tags: [] })],
  [true, fileOf({ rows: new Array(LIMITS.side).fill('.'.repeat(LIMITS.side)) })],
  [false, fileOf({ rows: new Array(LIMITS.side + 1).fill('.') })],
  [false, fileOf({ rows: ['.'.repeat(LIMITS.side + 1)] })],
  [false, fileOf({ rows: [] })],
  [false, fileOf({ rows: ['1.9'] })],
  [false, fileOf({ name: 'One' })],
  [false, fileOf({ rows: ['1.1'], date: '31/12/2027' })],
  [false, { format: 'hashi/2', puzzles: [] }],
])('the schema and the reader agree on file %#', (isGood, file) => {
  expect([isValid(file), readCollection(JSON.stringify(file)).ok]).toEqual([isGood, isGood]);
});
