import type { GenerateOptions, NumberOptions, RepairOptions } from '@hashi-kit/engine/compose';
import { generating, numbering, repairing } from '@hashi-kit/engine/internal/compose';
import type { Puzzle } from '@hashi-kit/engine/rules';
import { analysing, measuringTrace } from './analysis.ts';

/** What the engine's worker does. */
export const jobs = {
  analyse: analysing,
  trace: measuringTrace,
  generate: (options: GenerateOptions) => generating(options),
  number: ({ puzzle, ...options }: NumberOptions & { puzzle: Puzzle }) => numbering(puzzle, options),
  repair: ({ puzzle, ...options }: RepairOptions & { puzzle: Puzzle }) => repairing(puzzle, options),
};
