import { inEnglish } from '@hashi-kit/engine/internal/text';
import type { Numbered, Assessed } from '../puzzles/puzzle.ts';

export function nameLevel(level: Assessed['level']): string {
  return inEnglish(`level.${level ?? 'ungraded'}`);
}

/** `Puzzle 7` or `Puzzles 7–12`. */
export function nameRange(noun: string, pieces: readonly Numbered[]): string {
  const [first, last] = [pieces[0].number, pieces.at(-1)!.number];
  return first === last ? `${noun} ${first}` : `${noun}s ${first}–${last}`;
}

/** A puzzle's own name, unless that is only a number, which would argue with the one that we print. */
export function nameOf({ name = '' }: Assessed): string {
  return /^\s*(no\.?|#|puzzle)?\s*\d*\s*$/i.test(name.slice(0, 40)) ? '' : name;
}

export function creditOf({ author }: Assessed): string {
  return author?.trim() ? `by ${author}` : '';
}

export const anchorOf = (what: 'puzzle' | 'hint' | 'answer', { number }: Numbered): string => `${what} ${number}`;
