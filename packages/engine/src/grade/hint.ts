import { Bounds } from '../deduce/bounds.ts';
import { focusOf, focusOfContradiction } from '../deduce/focus.ts';
import type { Step } from '../deduce/step.ts';
import { stepping } from '../deduce/trace.ts';
import { endCells } from '../rules/cells.ts';
import { type Counts, findLine, type Graph, islandAt } from '../rules/graph.ts';
import type { Cell } from '../rules/puzzle.ts';
import type { Task } from '../rules/task.ts';

export interface Hint {
  /** `wrong`: the line has too many bridges. `reveal`: no technique applies, so this is taken from the solution. */
  readonly kind: 'wrong' | 'deduction' | 'reveal';
  readonly line: number;
  /** What to set the line to. */
  readonly count: number;
  /** For a deduction: the steps that it rests on, and last the one that adds the bridge. */
  readonly steps: Step[];
  /** For a deduction: every step that was taken on the way, needed or not. */
  readonly trace?: Step[];
}

/** The next thing to do from a player's position in a unique puzzle, or nothing if it is solved. */
export function* findingHint(graph: Graph, counts: Counts, solution: Counts): Task<Hint | undefined> {
  const wrong = graph.first.findIndex((_, line) => counts[line] > solution[line]);
  if (wrong >= 0) return { kind: 'wrong', line: wrong, count: solution[wrong], steps: [] };
  const missing = graph.first.findIndex((_, line) => counts[line] < solution[line]);
  if (missing < 0) return undefined;

  const bounds = new Bounds(graph);
  graph.first.forEach((_, line) => bounds.narrow(line, counts[line], 2));
  const steps = yield* stepping(bounds, 'standard', ({ narrowings }) =>
    narrowings.some(([line, min]) => min > counts[line]),
  );
  const added = steps.at(-1)?.changes.find(({ line, min }) => min > counts[findLine(graph, line)]);
  if (!added) return { kind: 'reveal', line: missing, count: counts[missing] + 1, steps: [] };
  return { kind: 'deduction', line: findLine(graph, added.line), count: added.min, steps: [], trace: steps };
}

/** A hint with its `steps`, for words that have no pictures. The board draws frames from `trace`, and does without. */
export function* hinting(graph: Graph, counts: Counts, solution: Counts): Task<Hint | undefined> {
  const hint = yield* findingHint(graph, counts, solution);
  return hint?.trace ? { ...hint, steps: supportOfLast(graph, hint.trace) } : hint;
}

/** The last step, and the earlier ones that narrowed a line of an island whose maximums it relies on, and so on back. */
function supportOfLast(graph: Graph, steps: readonly Step[]): Step[] {
  const relied = new Set<number>();
  const indexOf = (cell: Cell): number => islandAt(graph.puzzle, cell);
  const support: Step[] = [];
  for (const step of [...steps].reverse()) {
    const isNeeded = step.changes.some(({ line }) => endCells(line).some((cell) => relied.has(indexOf(cell))));
    if (support.length > 0 && !isNeeded) continue;
    for (const cell of reliesOn(step, support.length === 0)) relied.add(indexOf(cell));
    support.push(step);
  }
  return support.reverse();
}

/** Every step but the last only lowers a maximum, and the simple ones do that from the player's bridges alone. */
function reliesOn(step: Step, isLast: boolean): readonly Cell[] {
  const ends = (each: Step): Cell[] => each.changes.flatMap(({ line }) => endCells(line));
  switch (step.technique) {
    case 'look-ahead':
      return [...[step, ...step.evidence.chain].flatMap(ends), ...focusOf(step).islands];
    case 'island-analysis': {
      const { island, ways } = step.evidence;
      return [
        island,
        ...ways.flatMap(({ contradiction }) => (contradiction ? focusOfContradiction(contradiction).islands : [])),
      ];
    }
    default:
      return isLast ? focusOf(step).islands : [];
  }
}
