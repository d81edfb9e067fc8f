import * as compose from '@hashi-kit/engine/internal/compose';
import type { Task } from '@hashi-kit/engine/internal/rules';
import type { Bridge, Cell, Problem, Puzzle } from '@hashi-kit/engine/rules';
import type { Level } from '@hashi-kit/engine/deduce';
import { analysing, measuringTrace } from './analysis.ts';

export interface Suggestion {
  readonly puzzle: Puzzle;
  readonly level: Level | 'ungraded';
  readonly solution: Bridge[];
  readonly edits: { text: string; cells: [number, number, string, string][] }[];
}
type Numbered =
  | { ok: true; value: { puzzle: Puzzle; level: Level | 'ungraded' } }
  | { ok: false; error: Problem & { islands?: Cell[] } };
const { generating, numbering, repairing } = { ...compose } as typeof compose & {
  numbering: (puzzle: Puzzle, options: object) => Task<Numbered>;
  repairing: (puzzle: Puzzle, options: object) => Task<Suggestion[]>;
};

export const jobs = {
  analyse: analysing,
  trace: measuringTrace,
  generate: generating,
  number: ({ puzzle, ...options }: { puzzle: Puzzle } & Record<string, unknown>) => numbering(puzzle, options),
  repair: ({ puzzle, ...options }: { puzzle: Puzzle } & Record<string, unknown>) => repairing(puzzle, options),
};
