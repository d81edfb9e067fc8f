import { describeCell } from '../../rules/cells.ts';
import { islandAt, islandOn } from '../../rules/graph.ts';
import { byReadingOrder, type Cell, type Island, type Puzzle } from '../../rules/puzzle.ts';
import { spellCell } from '../../rules/rows.ts';
import { countTouching } from './site.ts';

/** One cell before and after, spelt as in rows: `.` for water, `?` for an unnumbered island, else the clue. */
export type CellChange = readonly [row: number, col: number, from: string, to: string];

/** One thing for a setter to do. */
export interface Edit {
  readonly kind: 'clue' | 'line' | 'add' | 'remove' | 'move';
  /** In English, counting rows and columns from 1. */
  readonly text: string;
  /** Every cell that it changes, counting from 0. */
  readonly cells: readonly CellChange[];
}

/** An edit as the search handles it. */
export interface IslandChange {
  readonly kind: Edit['kind'];
  /** Islands that go and come. In a move, each of `added` is the one of `removed` at the same index. */
  readonly removed: readonly Island[];
  readonly added: readonly Island[];
  /** Islands that stay, with their new clues. */
  readonly renumbered: readonly Island[];
}

export function renumbering(kind: 'clue' | 'line', ...renumbered: Island[]): IslandChange {
  return { kind, removed: [], added: [], renumbered };
}

export function applyChange(puzzle: Puzzle, { removed, added, renumbered }: IslandChange): Puzzle {
  let islands = [...puzzle.islands];
  for (const island of renumbered) islands[islandAt(puzzle, island)] = island;
  if (removed.length > 0) {
    const gone = removed.map((island) => islandAt(puzzle, island));
    islands = islands.filter((_, island) => !gone.includes(island));
  }
  if (added.length > 0) islands = islands.concat(added).sort(byReadingOrder);
  return { width: puzzle.width, height: puzzle.height, islands };
}

/** Spells out a change to a puzzle. */
export function editOf(puzzle: Puzzle, change: IslandChange): Edit {
  const { kind, removed, added, renumbered } = change;
  const cells = [
    ...removed.map((island): CellChange => [island.row, island.col, spellCell(island), '.']),
    ...[...added, ...renumbered].map((island): CellChange => {
      return [island.row, island.col, spellCell(islandOn(puzzle, island)), spellCell(island)];
    }),
  ];
  const caveat = countTouching(applyChange(puzzle, change), added) > 0 ? ' This leaves islands touching.' : '';
  return { kind, text: sentenceOf(puzzle, change) + caveat, cells };
}

/** By how much a change to this island raises its clue; 0 if it had none. */
export function riseOf(puzzle: Puzzle, island: Island): number {
  const before = islandOn(puzzle, island)?.clue;
  return before && island.clue ? island.clue - before : 0;
}

function sentenceOf(puzzle: Puzzle, { kind, removed, added, renumbered }: IslandChange): string {
  const oldName = (cell: Cell): string => `the ${spellCell(islandOn(puzzle, cell))} at ${describeCell(cell)}`;
  const [first, second] = renumbered;
  if (kind === 'clue') return `Change ${oldName(first)} to ${clueOf(first)}.`;
  if (kind === 'line') {
    const rise = riseOf(puzzle, first);
    const bridges = Math.abs(rise) === 1 ? 'a bridge' : 'two bridges';
    const ends = `${oldName(first)} and ${oldName(second)}`;
    return `${rise > 0 ? 'Add' : 'Remove'} ${bridges} between ${ends}, making them ${clueOf(first)} and ${clueOf(second)}.`;
  }

  const moveOf = (island: Island, index: number): string => {
    const clue = island.clue === removed[index].clue ? '' : ` as ${clueOf(island)}`;
    return `${oldName(removed[index])} to ${describeCell(island)}${clue}`;
  };
  const deed =
    kind === 'move'
      ? `Move ${listOf(added.map(moveOf))}.`
      : kind === 'add'
        ? `Add ${listOf(added.map((island) => `${clueOf(island)} at ${describeCell(island)}`))}.`
        : `Remove ${listOf(removed.map(oldName))}.`;
  if (renumbered.length === 0) return deed;
  const effects = renumbered.map((island) => `${oldName(island)} becomes ${clueOf(island)}`);
  return `${deed} T${listOf(effects).slice(1)}.`;
}

function clueOf(island: Island): string {
  return `${island.clue === 8 ? 'an' : 'a'} ${spellCell(island)}`;
}

/** The items have commas of their own, so a long list is parted by semicolons. */
function listOf(items: readonly string[]): string {
  return items.length < 3 ? items.join(' and ') : `${items.slice(0, -1).join('; ')}; and ${items.at(-1)}`;
}
