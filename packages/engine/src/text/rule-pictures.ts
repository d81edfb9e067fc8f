import type { Bridge } from '../rules/puzzle.ts';
import type { BoardKey } from './english.ts';

export interface RulePicture {
  readonly key: BoardKey;
  readonly rows: readonly string[];
  readonly bridges: readonly Bridge[];
}

/** A small board for each rule, all of one size. */
// prettier-ignore
export const RULE_PICTURES: readonly RulePicture[] = [
  { key: 'rule.1', rows: ['1...2', '.....', '....1'], bridges: [[0, 0, 0, 4, 1], [0, 4, 2, 4, 1]] },
  { key: 'rule.2', rows: ['1.3.1', '.....', '..1..'], bridges: [[0, 0, 0, 2, 1], [0, 2, 0, 4, 1], [0, 2, 2, 2, 1]] },
  { key: 'rule.3', rows: ['2...3', '.....', '....1'], bridges: [[0, 0, 0, 4, 2], [0, 4, 2, 4, 1]] },
  { key: 'rule.4', rows: ['.....', '1.3.2', '.....'], bridges: [[1, 0, 1, 2, 1], [1, 2, 1, 4, 2]] },
  { key: 'rule.5', rows: ['..1..', '1...1', '..1..'], bridges: [[1, 0, 1, 4, 1]] },
  { key: 'rule.6', rows: ['2.3.1', '.....', '1.2.1'], bridges: [[0, 0, 0, 2, 1], [0, 0, 2, 0, 1], [0, 2, 0, 4, 1], [0, 2, 2, 2, 1], [2, 2, 2, 4, 1]] },
];
