import type { Graph } from '../rules/graph.ts';
import { type Assignment, type Clause, DOUBLE, EMPTY, NOT_DOUBLE, SOME } from './assignment.ts';

/** Sets what an island's clue forces on its lines. Returns the broken clause if the clue cannot be met. */
export function enforceClue(graph: Graph, assignment: Assignment, island: number): Clause | undefined {
  const missing = assignment.missing[island];
  const spare = assignment.spare[island];
  const isSettled = missing === 0 && spare === 0;
  if (isSettled || (missing > 1 && spare > 1) || graph.clues[island] === 0) return undefined;
  const lines = graph.linesAt[island];
  if (missing < 0 || spare < 0) return boundsBefore(assignment, lines, spare < 0, -1, assignment.size);

  const { holds } = assignment;
  for (let i = 0; i < lines.length; i++) {
    const literals = lines[i] * 4;
    const min = holds[literals + SOME] + holds[literals + DOUBLE];
    const max = 2 - holds[literals + EMPTY] - holds[literals + NOT_DOUBLE];
    if (max - spare > min) assignment.set(literals + (max - spare === 2 ? DOUBLE : SOME), ~island);
    if (min + missing < max) assignment.set(literals + (min + missing === 0 ? EMPTY : NOT_DOUBLE), ~island);
  }
  return undefined;
}

/** The false literals that made an island's clue force this one. */
export function explainClue(graph: Graph, assignment: Assignment, island: number, literal: number): Clause {
  const raised = (literal & 1) === 0;
  return boundsBefore(assignment, graph.linesAt[island], raised, literal >> 2, assignment.places[literal >> 1]);
}

/** The negation of the tightest upper (or lower) bound that each line but `skip` had before a place on the trail. */
function boundsBefore(
  { holds, places }: Assignment,
  lines: readonly number[],
  upper: boolean,
  skip: number,
  place: number,
): Clause {
  const clause: Clause = [];
  for (let i = 0; i < lines.length; i++) {
    if (lines[i] === skip) continue;
    const tight = lines[i] * 4 + (upper ? EMPTY : DOUBLE);
    const loose = tight ^ 2;
    if (holds[tight] && places[tight >> 1] < place) clause.push(tight ^ 1);
    else if (holds[loose] && places[loose >> 1] < place) clause.push(loose ^ 1);
  }
  return clause;
}
