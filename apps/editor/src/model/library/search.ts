import { LEVELS } from '@hashi-kit/engine/deduce';
import { capitalised } from '@hashi-kit/engine/internal/text';
import { type PuzzleRecord, sizeOf } from '../../storage/records.ts';
import type { Rating } from './jobs.ts';
import { formatDay } from './schedule.ts';

/** Whether every word of a query is in a puzzle's name, author, date or size, or is its code. Case and accents do not count. */
export function searchFor(query: string): (puzzle: PuzzleRecord) => boolean {
  const words = plain(query).split(/\s+/).filter(Boolean);
  return (puzzle) => words.every((word) => wordsOn(puzzle).includes(word) || word === puzzle.board.code);
}

const searched = new WeakMap<PuzzleRecord, string>();

function wordsOn(puzzle: PuzzleRecord): string {
  const { name, author, date } = puzzle;
  const words =
    searched.get(puzzle) ?? plain([name, author, date, date && formatDay(date), sizeOf(puzzle).join('x')].join(' '));
  searched.set(puzzle, words);
  return words;
}

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{Diacritic}/gu, '')
    .replaceAll('×', 'x')
    .toLowerCase();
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
