import type { Ladder, Level } from '@hashi-kit/engine';

/** A small puzzle of each level, chosen because its short trace uses every technique up to that level. */
export const EXAMPLES: Readonly<Record<Ladder, Partial<Record<Level, string>>>> = {
  standard: {
    easy: '3....3./..1..../4....2./......./6.5...1/......./4.3....',
    normal: '2....4./......./.2.4.4./......./...4..2/......./.2.3.1.',
    hard: '...2.2./......./...4.2./......./2..6..2/......./1..2.1.',
    crazy: '2..3..3/......./4..5.2./......./5.2..1./...2..2/2....1.',
    fiendish: '..2.2../2.....2/......./3.5.3.4/......./..3.1../2.....3',
  },
  classic: {
    easy: '4.6.3.2/......./4.....3/..2..../6.....4/......./2......',
    medium: '4..5..2/......./....2../4..3..2/......./1....../....3.2',
    hard: '2.5.3.2/......./2.....2/..2..../4.....2/......./2......',
  },
};
