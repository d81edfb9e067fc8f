import { buildGraph, countsOf, describeCell, endCells, islandOn, isOnBoard } from '@hashi-kit/engine/internal/rules';
import { counted } from '@hashi-kit/engine/internal/text';
import type { Bridge, Cell, Island } from '@hashi-kit/engine/rules';
import { SYMMETRY_NAMES } from './board.ts';
import { among, type Movement } from './cells.ts';
import type { Draft } from './draft.ts';
import { bridgeBetween, linesUnder } from './drawing.ts';

/** What the setter asked an edit to do. Anything else that it does is a side effect. */
export interface Request {
  /** The cells on which islands were asked to come or go. */
  readonly cells?: readonly Cell[];
  /** The islands that were asked to take another clue. */
  readonly renumbers?: readonly Cell[];
  /** Where the islands were asked to go, if they move. */
  readonly movement?: Movement;
  /** Whether the drawn bridges were asked to change. */
  readonly redraws?: boolean;
}

/**
 * What an edit did beyond the request, as a sentence, or undefined if nothing. It is found by comparing the two drafts,
 * so no edit has to remember to own up.
 */
export function describeSideEffects(before: Draft, after: Draft, request: Request): string | undefined {
  const { cells = [], renumbers = [], movement = (cell) => cell, redraws } = request;
  const [isAsked, mayBeRenumbered] = [among(cells), among(renumbers)];
  const successorOf = (cell: Cell): Island | undefined => {
    const target = movement(cell);
    return target && isOnBoard(after.puzzle, target) ? islandOn(after.puzzle, target) : undefined;
  };
  const removed = before.puzzle.islands.filter((island) => !isAsked(island) && !successorOf(island));
  const renumbered = before.puzzle.islands
    .filter((island) => !mayBeRenumbered(island))
    .flatMap((island) => {
      const successor = successorOf(island);
      return successor && successor.clue !== island.clue ? [{ was: island.clue, ...successor }] : [];
    });
  const isSuccessor = among(before.puzzle.islands.flatMap((island) => successorOf(island) ?? []));
  const added = after.puzzle.islands.filter((island) => !isSuccessor(island) && !isAsked(island));
  const lost = redraws ? [] : lostBridges(before, after, successorOf);

  const effects = [
    removed.length > 0 && `removed ${nameOf(removed)}`,
    added.length > 0 && `added ${nameOf(added)}`,
    lost.length > 0 &&
      `took away ${counted(
        lost.reduce((sum, bridge) => sum + bridge[4], 0),
        'drawn bridge',
      )}`,
    renumbered.length === 1 &&
      `changed the ${renumbered[0].was ?? '?'} at ${describeCell(renumbered[0])} to ${renumbered[0].clue ?? '?'}`,
    renumbered.length > 1 && `changed ${renumbered.length} numbers to match the bridges`,
    before.symmetry &&
      before.symmetry !== after.symmetry &&
      `ended the ${SYMMETRY_NAMES[before.symmetry].toLowerCase()} symmetry`,
  ].filter((effect) => typeof effect === 'string');
  return effects.length > 0 ? `That also ${new Intl.ListFormat('en-GB').format(effects)}.` : undefined;
}

/** The drawn bridges that are gone though both their islands remain. */
function lostBridges(before: Draft, after: Draft, successorOf: Movement): Bridge[] {
  if (before.bridges.length === 0 || before.bridges === after.bridges) return [];
  const graph = buildGraph(after.puzzle);
  const counts = countsOf(graph, after.bridges);
  return before.bridges.filter((bridge) => {
    const [from, to] = endCells(bridge).map(successorOf);
    if (!from || !to) return false;
    const lines = linesUnder(graph, bridgeBetween(from, to, bridge[4]));
    return lines.length === 0 || lines.some((line) => counts[line] < bridge[4]);
  });
}

function nameOf(islands: readonly Island[]): string {
  if (islands.length > 1) return `${islands.length} islands`;
  return `the ${islands[0].clue ?? 'blank island'} at ${describeCell(islands[0])}`;
}
