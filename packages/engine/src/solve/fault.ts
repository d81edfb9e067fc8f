import { describeCell } from '../rules/cells.ts';
import { buildGraph, type Graph, otherEnd } from '../rules/graph.ts';
import { groupsOf } from '../rules/groups.ts';
import type { Island } from '../rules/puzzle.ts';
import type { Task } from '../rules/task.ts';
import { shrinkingConflict } from './conflict.ts';
import { Search, type SearchResult } from './search.ts';
import { DEFAULT_BUDGET, type SolveOptions } from './verdict.ts';

/** Why a puzzle has no solution. */
export interface Fault {
  readonly kind: 'too-few-islands' | 'lonely-island' | 'clue-too-big' | 'out-of-sight' | 'odd-total' | 'conflict';
  /** The islands to look at; none where the cause has no place. */
  readonly islands: readonly Island[];
  /** An unnumbered island without which there would be a solution. */
  readonly stray?: Island;
  readonly message: string;
}

/** Each unnumbered island costs a search to rule out, and a layout with many has no single stray one. */
const MOST_SUSPECTS = 8;

/** For a puzzle whose verdict is `none`: a plain cause if it has one, else a small set of clues that conflict. */
export function* findingFault(graph: Graph, { budget = DEFAULT_BUDGET }: SolveOptions = {}): Task<Fault> {
  const plain = plainFault(graph);
  if (plain) return plain;
  const islands = (yield* shrinkingConflict(graph, budget)).map((island) => graph.puzzle.islands[island]);
  const stray = yield* findingStray(graph, budget);
  if (stray) {
    const message = `The ? at ${describeCell(stray)} does not fit. Without it, the puzzle has a solution.`;
    return { kind: 'conflict', islands, stray, message };
  }
  return { kind: 'conflict', islands, message: yield* explainingConflict(graph, islands, budget) };
}

function* findingStray({ puzzle }: Graph, budget: number): Task<Island | undefined> {
  const blanks = puzzle.islands.filter(({ clue }) => clue === null);
  if (blanks.length > MOST_SUSPECTS || blanks.length * 2 >= puzzle.islands.length) return undefined;
  for (const blank of blanks) {
    const without = buildGraph({ ...puzzle, islands: puzzle.islands.filter((island) => island !== blank) });
    if (Array.isArray(yield* new Search(without).find(budget / MOST_SUSPECTS))) return blank;
  }
  return undefined;
}

/** Names the rule that these clues fall foul of, which is found by lifting each rule in turn. */
function* explainingConflict(graph: Graph, islands: readonly Island[], budget: number): Task<string> {
  if (islands.length === 0) {
    return 'Whatever the clues, these islands cannot be joined into one network without bridges crossing.';
  }
  const subject = islands.length === 1 ? `${nameOf(islands[0])} cannot` : `These ${islands.length} clues cannot all`;
  const clues = graph.clues.map((clue, island) => (islands.includes(graph.puzzle.islands[island]) ? clue : 0));
  const withCrossing = { ...graph, clues, crossings: graph.crossings.map(() => []) };
  const find = (lifted: Graph, network: boolean): Task<SearchResult> => new Search(lifted, network).find(budget / 3);

  if ((yield* find(withCrossing, false)) === 'none') {
    return `${subject} be met: the neighbouring islands need more bridges, or fewer.`;
  }
  if ((yield* find(withCrossing, true)) === 'none') return `${subject} be met without cutting some islands off.`;
  if ((yield* find({ ...graph, clues }, false)) === 'none') return `${subject} be met without bridges crossing.`;
  return `${subject} be met in one network without bridges crossing.`;
}

function plainFault(graph: Graph): Fault | undefined {
  const { islands } = graph.puzzle;
  if (islands.length < 2) return { kind: 'too-few-islands', islands, message: 'A puzzle needs at least two islands.' };

  const lonely = islands.filter((_, island) => graph.linesAt[island].length === 0);
  if (lonely.length > 0) {
    const message = `${nameOf(lonely[0])} has no other island in its row or column.`;
    return { kind: 'lonely-island', islands: lonely, message };
  }

  const tooBig = graph.clues.flatMap((clue, island) => (clue > roomAt(graph, island) ? [island] : []));
  if (tooBig.length > 0) {
    const room = roomAt(graph, tooBig[0]);
    const message = `${nameOf(islands[tooBig[0]])} is too big: the islands that it sees can take ${room} ${room === 1 ? 'bridge' : 'bridges'} at most.`;
    return { kind: 'clue-too-big', islands: tooBig.map((island) => islands[island]), message };
  }

  const parts = groupsOf(
    graph,
    graph.first.map(() => 1),
  );
  if (parts.length > 1) {
    const smallest = parts.reduce((a, b) => (b.length < a.length ? b : a));
    const message = `${smallest.length} islands share no row or column with the rest, so they cannot join the network.`;
    return { kind: 'out-of-sight', islands: smallest.map((island) => islands[island]), message };
  }

  const total = graph.clues.reduce((sum, clue) => sum + clue, 0);
  if (total % 2 === 1 && !graph.clues.includes(0)) {
    const message = `The clues add up to ${total}. Every bridge has two ends, so the total must be even.`;
    return { kind: 'odd-total', islands: [], message };
  }
  return undefined;
}

/** The most bridges that an island's partners could take from it. */
function roomAt(graph: Graph, island: number): number {
  const takes = (line: number): number => (graph.clues[otherEnd(graph, line, island)] === 1 ? 1 : 2);
  return graph.linesAt[island].reduce((room, line) => room + takes(line), 0);
}

function nameOf(island: Island): string {
  return `The ${island.clue ?? 'island'} at ${describeCell(island)}`;
}
