import { expect, it } from 'vitest';
import { puzzleRecord } from '../../testing/memory-database.ts';
import { searchFor } from './search.ts';

const SEVEN = Array(7).fill('1.....1').join('/');
const PUZZLES = [
  { ...puzzleRecord('No. 7'), date: '2027-05-17' },
  { ...puzzleRecord('No. 17', SEVEN), date: '2027-05-07' },
  { ...puzzleRecord('No. 70', SEVEN), date: '2026-11-07', author: 'Zoë' },
  puzzleRecord('Big 7x7 week'),
];

it.each([
  ['No. 7', ['No. 7']],
  ['no.7', ['No. 7']],
  ['#7', ['No. 7']],
  ['7', ['No. 7']],
  ['7×7', ['No. 17', 'No. 70', 'Big 7x7 week']],
  ['7 May', ['No. 17']],
  ['may', ['No. 7', 'No. 17']],
  ['2027', ['No. 7', 'No. 17']],
  ['2027-05-1', ['No. 7']],
  ['zoe nov', ['No. 70']],
  ['3x1:1a1', ['No. 7', 'Big 7x7 week']],
])('a search for %s finds %j', (query, names) => {
  expect(PUZZLES.filter(searchFor(query)).map(({ name }) => name)).toEqual(names);
});
