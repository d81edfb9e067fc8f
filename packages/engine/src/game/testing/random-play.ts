import * as fc from 'fast-check';
import type { Action } from '../action.ts';
import { GRAPH, SOLUTION, Table } from './table.ts';

const line = fc.nat(GRAPH.lineCount - 1);
const action: fc.Arbitrary<Action> = fc.oneof(
  { weight: 8, arbitrary: line.map((line): Action => ({ kind: 'step', line })) },
  { weight: 1, arbitrary: line.map((line): Action => ({ kind: 'mark', line })) },
  { weight: 1, arbitrary: line.map((line): Action => ({ kind: 'follow', line, count: SOLUTION[line] })) },
  { weight: 3, arbitrary: fc.record({ kind: fc.constantFrom('suppose', 'keep', 'keep', 'drop', 'rewind') }) },
  {
    weight: 5,
    arbitrary: fc.record({ kind: fc.constantFrom('undo', 'undo', 'redo', 'restart', 'hint', 'pause', 'resume') }),
  },
);

/** A mode, and actions with the pause before each. */
export const randomPlay = fc.record({
  mode: fc.constantFrom('unlimited', 'lives'),
  moves: fc.array(fc.tuple(fc.constantFrom(0, 300, 1500), action), { maxLength: 80, size: 'max' }),
});

type Play = typeof randomPlay extends fc.Arbitrary<infer Value> ? Value : never;

export function playOut({ mode, moves }: Play, afterEach: (table: Table) => void = () => {}) {
  const table = new Table(mode);
  for (const [pause, move] of moves) afterEach(table.wait(pause).send(move));
  return table;
}
