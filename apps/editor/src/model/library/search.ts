import { LEVELS } from '@hashi-kit/engine/deduce';
import { capitalised } from '@hashi-kit/engine/internal/text';
import { type PuzzleRecord, sizeOf } from '../../storage/records.ts';
import { memoize } from '../memoize.ts';
import type { Rating } from './jobs.ts';
import { formatDay } from './schedule.ts';

/**
 * Whether every word of a query is found in a puzzle. Case and accents do not count. A number is matched whole, and only
 * against the name, so that "No. 7" finds neither No. 17, nor a 7x7 board, nor 7 May. A date or a size is typed as one.
 */
export function searchFor(query: string): (puzzle: PuzzleRecord) => boolean {
  const tests = (plain(query).match(TERM) ?? []).map(testFor);
  return (puzzle) => tests.every((test) => test(searchable(puzzle)));
}

interface Searchable {
  /** Its name and author. */
  readonly words: string;
  readonly numbers: readonly number[];
  /** As `2027-05-07` and as `7 may 2027`, or empty. */
  readonly dates: readonly string[];
  readonly size: string;
  readonly code: string;
}

/** A day and its month belong together. Anything else is parted by spaces. */
const TERM = /\b\d{1,2} (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|\S+/g;

function testFor(term: string): (puzzle: Searchable) => boolean {
  if (/^#?\d+$/.test(term)) {
    const number = Number(term.replace('#', ''));
    return ({ numbers, dates }) => numbers.includes(number) || (term.length === 4 && dates[0].startsWith(term));
  }
  const [, day, month] = /^(\d+) (...)/.exec(term) ?? [];
  if (day) return ({ words, dates }) => dates[1].startsWith(`${Number(day)} ${month}`) || words.includes(term);
  if (/^\d+x\d*$/.test(term)) {
    return ({ size, words }) =>
      (term.endsWith('x') ? size.startsWith(term) : size === term) || words.split(' ').includes(term);
  }
  // "No" on its way to "No. 7" is not November.
  const mayBeDate = term.length > 2;
  return ({ words, dates, code }) =>
    words.includes(term) || term === code || (mayBeDate && dates.some((date) => date.includes(term)));
}

const searchable = memoize((puzzle: PuzzleRecord): Searchable => {
  const { name = '', author = '', date = '', board } = puzzle;
  const words = plain(`${name} ${author}`);
  return {
    words,
    numbers: (words.replace(/\d+x\d+/g, '').match(/\d+/g) ?? []).map(Number),
    dates: [date, date && plain(formatDay(date, { dateStyle: 'long' }))],
    size: sizeOf(puzzle).join('x'),
    code: board.code,
  };
});

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{Diacritic}/gu, '')
    .replaceAll('×', 'x')
    .toLowerCase()
    .replace(/\b(no|nr)\.(?=\d)/g, '$1. ');
}

export interface Filter {
  readonly label: string;
  readonly admits: (rating: Rating | undefined, hasDuplicate: boolean) => boolean;
}

/** The first admits everything. */
export const FILTERS: readonly Filter[] = [
  { label: 'All puzzles', admits: () => true },
  ...LEVELS.standard.map((level): Filter => ({
    label: capitalised(level),
    admits: (rating) => rating?.level === level,
  })),
  { label: 'Not unique', admits: (rating) => rating !== undefined && rating.verdict !== 'unique' },
  { label: 'Duplicates', admits: (_rating, hasDuplicate) => hasDuplicate },
];
