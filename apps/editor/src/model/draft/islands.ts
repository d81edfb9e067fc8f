import { type Cell, createPuzzle, type Island, type Puzzle, type Result } from '@hashi-kit/engine/rules';
import { islandOn, ok, orbitOf, type Size } from '@hashi-kit/engine/internal/rules';
import { among, keyOf } from './cells.ts';
import type { Draft } from './draft.ts';
import { followDrawing, isDrawn, fitBridges } from './drawing.ts';
import { checkLocks } from './locks.ts';

/** These cells and their partners under the draft's symmetry. */
export function withPartners({ puzzle, symmetry }: Draft, cells: readonly Cell[]): Cell[] {
  return cells.flatMap((cell) => orbitOf(puzzle, cell, symmetry));
}

/** The draft with other islands, and with its drawing laid on them again. Every edit of the islands ends here. */
export function withIslands(draft: Draft, islands: readonly Island[], size: Size = draft.puzzle): Result<Draft> {
  const puzzle = createPuzzle(size.width, size.height, islands);
  return puzzle.ok ? ok({ ...draft, puzzle: puzzle.value, bridges: fitBridges(puzzle.value, draft.bridges) }) : puzzle;
}

/** After an edit that may have cost bridges: if the clues followed the drawing before, they still do. */
export function keepFollowing(before: Draft, after: Draft): Draft {
  return isDrawn(before) ? followDrawing(after, ({ clue }) => clue !== null) : after;
}

/** Puts unnumbered islands on those of these cells that are water, and on their partners. */
export function addIslands(draft: Draft, cells: readonly Cell[]): Result<Draft> {
  return addPartners(
    draft,
    cells.filter((cell) => !islandOn(draft.puzzle, cell)),
  );
}

/** Fills the water among these cells and their partners with unnumbered islands. */
export function addPartners(draft: Draft, cells: readonly Cell[]): Result<Draft> {
  const water = withPartners(draft, cells).filter((cell) => !islandOn(draft.puzzle, cell));
  if (water.length === 0) return ok(draft);
  const added = new Map(water.map((cell) => [keyOf(cell), { ...cell, clue: null }]));
  return withIslands(draft, [...draft.puzzle.islands, ...added.values()]);
}

/** Gives these cells an island with this clue. Symmetry binds places only, so a new partner starts unnumbered. */
export function setClue(draft: Draft, cells: readonly Cell[], clue: number | null): Result<Draft> {
  const placed = addIslands(draft, cells);
  if (!placed.ok) return placed;
  const { puzzle } = placed.value;
  const isChosen = among(cells);
  if (!puzzle.islands.some((island) => isChosen(island) && island.clue !== clue)) return placed;
  const islands = puzzle.islands.map((island) => (isChosen(island) ? { ...island, clue } : island));
  return checkLocks(draft, { ...placed.value, puzzle: { ...puzzle, islands } });
}

/** Takes away the islands on these cells, and their partners. */
export function removeIslands(draft: Draft, cells: readonly Cell[]): Result<Draft> {
  const chosen = cells.filter((cell) => islandOn(draft.puzzle, cell));
  if (chosen.length === 0) return ok(draft);
  const isGone = among(withPartners(draft, chosen));
  const kept = draft.puzzle.islands.filter((island) => !isGone(island));
  const edited = withIslands(draft, kept);
  return edited.ok ? checkLocks(draft, keepFollowing(draft, edited.value)) : edited;
}

/** Leaves the shape: every island that is not locked loses its number, and the drawing goes. */
export function clearClues(draft: Draft): Draft {
  const isLocked = among(draft.locked);
  const islands = draft.puzzle.islands.map((island) => (isLocked(island) ? island : { ...island, clue: null }));
  return { ...draft, puzzle: { ...draft.puzzle, islands }, bridges: [] };
}

export function countUnnumbered({ islands }: Puzzle): number {
  return islands.filter(({ clue }) => clue === null).length;
}

/** The islands that break the draft's symmetry. */
export function unpartnered(draft: Draft): Island[] {
  if (!draft.symmetry) return [];
  const hasIsland = among(draft.puzzle.islands);
  return draft.puzzle.islands.filter((island) => !withPartners(draft, [island]).every(hasIsland));
}

/** Whether most islands still wait for a number. Such a layout has too many solutions for their differences to matter. */
export function isShape(puzzle: Puzzle): boolean {
  return countUnnumbered(puzzle) * 2 > puzzle.islands.length;
}
