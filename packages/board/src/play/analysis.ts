import { levelling } from '@hashi-kit/engine/internal/grade';
import type { GameLevel } from '@hashi-kit/engine/internal/game';
import type { Graph, Task } from '@hashi-kit/engine/internal/rules';
import { solving } from '@hashi-kit/engine/internal/solve';
import type { Solved } from '@hashi-kit/engine/solve';

/** Solves and then grades. The verdict is handed over early, since lives and hints wait for it and not for the level. */
export function* analysing(graph: Graph, onSolved: (solved: Solved<number[]>) => void): Task<GameLevel | undefined> {
  const solved = yield* solving(graph);
  onSolved(solved);
  return solved.verdict === 'unique' ? ((yield* levelling(graph, 'standard')) as GameLevel) : undefined;
}
