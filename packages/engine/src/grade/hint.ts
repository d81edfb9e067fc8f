import { Bounds } from '../deduce/bounds.ts';
import type { Step } from '../deduce/step.ts';
import { stepping } from '../deduce/trace.ts';
import { type Counts, findLine, type Graph } from '../rules/graph.ts';
import type { Task } from '../rules/task.ts';

export interface Hint {
  /** `wrong`: the line has too many bridges. `reveal`: no technique applies, so this is taken from the solution. */
  readonly kind: 'wrong' | 'deduction' | 'reveal';
  readonly line: number;
  /** What to set the line to. */
  readonly count: number;
  /** For a deduction: every step that was taken on the way, and last the one that adds the bridge. */
  readonly trace?: Step[];
}

/** The next thing to do from a player's position in a unique puzzle, or nothing if it is solved. */
export function* findingHint(graph: Graph, counts: Counts, solution: Counts): Task<Hint | undefined> {
  const wrong = graph.first.findIndex((_, line) => counts[line] > solution[line]);
  if (wrong >= 0) return { kind: 'wrong', line: wrong, count: solution[wrong] };
  const missing = graph.first.findIndex((_, line) => counts[line] < solution[line]);
  if (missing < 0) return undefined;

  const bounds = new Bounds(graph);
  graph.first.forEach((_, line) => bounds.narrow(line, counts[line], 2));
  const steps = yield* stepping(bounds, 'standard', ({ narrowings }) =>
    narrowings.some(([line, min]) => min > counts[line]),
  );
  const added = steps.at(-1)?.changes.find(({ line, min }) => min > counts[findLine(graph, line)]);
  if (!added) return { kind: 'reveal', line: missing, count: counts[missing] + 1 };
  return { kind: 'deduction', line: findLine(graph, added.line), count: added.min, trace: steps };
}
