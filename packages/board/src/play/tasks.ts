import type { StandardLevel } from '@hashi-kit/engine/deduce';
import { generating } from '@hashi-kit/engine/internal/compose';
import { levelling } from '@hashi-kit/engine/internal/grade';
import type { GameLevel } from '@hashi-kit/engine/internal/game';
import type { Graph, Task } from '@hashi-kit/engine/internal/rules';
import { solving } from '@hashi-kit/engine/internal/solve';
import type { Puzzle } from '@hashi-kit/engine/rules';
import type { Solved } from '@hashi-kit/engine/solve';

/** A puzzle of a level's own size. If one seed's budget runs out, another will do. */
export function* generatingFresh(level: StandardLevel): Task<Puzzle> {
  for (;;) {
    const made = yield* generating({ level, seed: Math.random().toString(36) });
    if (made.ok) return made.value;
  }
}

/** Solves and then grades. The verdict is handed over early, since lives and hints wait for it and not for the level. */
export function* analysing(graph: Graph, onSolved: (solved: Solved<number[]>) => void): Task<GameLevel | undefined> {
  const solved = yield* solving(graph);
  onSolved(solved);
  return solved.verdict === 'unique' ? ((yield* levelling(graph, 'standard')) as GameLevel) : undefined;
}
