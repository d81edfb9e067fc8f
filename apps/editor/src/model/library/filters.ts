import { LEVELS } from '@hashi-kit/engine/deduce';
import { capitalised } from '@hashi-kit/engine/internal/text';
import type { Rating } from './jobs.ts';

export interface Filter {
  readonly label: string;
  readonly admits: (rating: Rating | undefined, hasTwin: boolean) => boolean;
}

/** The first admits everything. */
export const FILTERS: readonly Filter[] = [
  { label: 'All puzzles', admits: () => true },
  ...LEVELS.standard.map((level): Filter => ({
    label: capitalised(level),
    admits: (rating) => rating?.level === level,
  })),
  { label: 'Not unique', admits: (rating) => rating !== undefined && rating.verdict !== 'unique' },
  { label: 'Duplicates', admits: (_rating, hasTwin) => hasTwin },
];
