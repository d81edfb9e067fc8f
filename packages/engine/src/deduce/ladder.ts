import type { Technique } from './step.ts';

export type Ladder = 'standard' | 'classic';
export type StandardLevel = 'easy' | 'normal' | 'hard' | 'crazy' | 'fiendish';
export type ClassicLevel = 'easy' | 'medium' | 'hard';
export type Level = StandardLevel | ClassicLevel;

/** Each ladder's levels, easiest first. */
export const LEVELS: { readonly standard: readonly StandardLevel[]; readonly classic: readonly ClassicLevel[] } = {
  standard: ['easy', 'normal', 'hard', 'crazy', 'fiendish'],
  classic: ['easy', 'medium', 'hard'],
};

export interface Rung {
  readonly technique: Technique;
  /** The level of a puzzle that needs this technique and none above it. */
  readonly level: Level;
}

/** Each ladder's techniques, lowest first. */
export const RUNGS: Readonly<Record<Ladder, readonly Rung[]>> = {
  standard: [
    { technique: 'counting', level: 'easy' },
    { technique: 'crossing', level: 'easy' },
    { technique: 'pair-isolation', level: 'normal' },
    { technique: 'connectivity', level: 'hard' },
    { technique: 'island-analysis', level: 'crazy' },
    { technique: 'look-ahead', level: 'fiendish' },
  ],
  classic: [
    { technique: 'counting', level: 'easy' },
    { technique: 'crossing', level: 'medium' },
    { technique: 'look-ahead', level: 'hard' },
  ],
};

/** Both ladders start with these two rungs, the basics. The rungs above them differ. */
export const COUNTING_RUNG = 0;
export const CROSSING_RUNG = 1;

/** A level's place on its ladder, from 0. Puzzles with no level come after the last. */
export function rankOf(level: Level | 'ungraded' | null, ladder: Ladder): number {
  const levels: readonly (typeof level)[] = LEVELS[ladder];
  return levels.includes(level) ? levels.indexOf(level) : levels.length;
}
