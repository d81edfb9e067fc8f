import { islandOn, orbitOf } from '@hashi-kit/engine/internal/rules';
import type { Cell, Puzzle } from '@hashi-kit/engine/rules';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Draft } from '../../model/draft/draft.ts';
import { SAMPLE } from '../../model/draft/sample.ts';
import { cell, draftFrom, rowsOf } from '../../testing/drafts.ts';
import { storesWithManualEngine } from '../../testing/manual-engine.ts';
import { ARROWS } from '../../ui/keys.ts';
import { BOARD_COMMANDS } from './commands/board-commands.ts';
import { EDIT_COMMANDS } from './commands/edit-commands.ts';
import { TOOLS } from './tools/tools.ts';

// Drives the real tools and commands, and holds each against a plain account of what it may do.

type Stores = ReturnType<typeof storesWithManualEngine>;

/** What an action may do without a word. */
interface Licence {
  readonly adds?: (cell: Cell) => boolean;
  readonly removes?: readonly Cell[];
  readonly renumbers?: readonly Cell[];
  readonly redraws?: boolean;
  /** Where an island goes, given the puzzle afterwards. */
  readonly takes?: (cell: Cell, after: Puzzle) => Cell | undefined;
  /** Whether the action chooses another cursor or selection. */
  readonly points?: boolean;
}

const name = ({ row, col }: Cell) => `${row},${col}`;
const oneOf =
  (cells: readonly Cell[] = []) =>
  (other: Cell) =>
    cells.some((each) => name(each) === name(other));
const orbits = ({ puzzle, symmetry }: Draft, cells: readonly Cell[]) =>
  cells.flatMap((each) => orbitOf(puzzle, each, symmetry));
const between = (a: Cell, b: Cell) =>
  Array.from({ length: Math.abs(a.row - b.row + a.col - b.col) + 1 }, (_, step) =>
    cell(a.row + step * Math.sign(b.row - a.row), a.col + step * Math.sign(b.col - a.col)),
  );

interface Input {
  readonly a: Cell;
  /** In line with `a`. */
  readonly b: Cell;
  readonly arrow: string;
  readonly digit: number;
}

function drag(stores: Stores, tool: keyof typeof TOOLS, { a, b }: Input) {
  stores.workbench.set({ tool });
  const stroke = TOOLS[tool].stroke!(stores, a, false);
  for (const each of between(a, b)) stroke.reach(each);
  stroke.end?.(b);
}

function moving({ puzzle, symmetry }: Draft, cells: readonly Cell[], by: Cell): Licence['takes'] {
  const chosen = cells.filter((each) => islandOn(puzzle, each));
  const shift = ({ row, col }: Cell) => cell(row + by.row, col + by.col);
  return (island) => {
    if (oneOf(chosen)(island)) return shift(island);
    const leader = chosen.find((each) => oneOf(orbitOf(puzzle, each, symmetry))(island));
    if (!leader) return island;
    const turn = orbitOf(puzzle, leader, symmetry).findIndex(oneOf([island]));
    return orbitOf(puzzle, shift(leader), symmetry).at(turn);
  };
}

const ACTIONS: Record<string, (stores: Stores, input: Input, draft: Draft) => Licence> = {
  point({ workbench }, { a, digit }, { puzzle }) {
    workbench.pointAt(puzzle.islands[(a.row * 9 + digit) % puzzle.islands.length] ?? a);
    return { points: true };
  },
  selectSome({ workbench }, { a, digit }, { puzzle }) {
    workbench.pointAt(
      a,
      puzzle.islands.filter((_, index) => (index + a.row) % digit === 0),
    );
    return { points: true };
  },
  selectAll(stores) {
    EDIT_COMMANDS.selectAll.run(stores);
    return { points: true };
  },
  place(stores, { a }, draft) {
    TOOLS.islands.tap!(stores, { cell: a, again: false });
    return { adds: oneOf(islandOn(draft.puzzle, a) ? [] : orbits(draft, [a])) };
  },
  type(stores, { digit }, draft) {
    const { targets } = stores.workbench;
    EDIT_COMMANDS.clue.run(stores, String(digit));
    return {
      adds: oneOf(
        orbits(
          draft,
          targets.filter((each) => !islandOn(draft.puzzle, each)),
        ),
      ),
      renumbers: targets,
    };
  },
  delete(stores, _, draft) {
    const { targets } = stores.workbench;
    EDIT_COMMANDS.erase.run(stores, 'Delete');
    return { removes: orbits(draft, targets) };
  },
  sweep(stores, input, draft) {
    drag(stores, 'erase', input);
    return { removes: orbits(draft, between(input.a, input.b)), points: true };
  },
  paint(stores, input, draft) {
    drag(stores, 'shape', input);
    const passed = orbits(draft, between(input.a, input.b));
    return {
      adds: ({ row, col }) => passed.some((each) => Math.abs(each.row - row) <= 1 && Math.abs(each.col - col) <= 1),
      points: true,
    };
  },
  bridge(stores, input, draft) {
    const drawnAt = (island: Cell) =>
      draft.bridges.reduce(
        (sum, [a, b, c, d, count]) => sum + (oneOf([cell(a, b), cell(c, d)])(island) ? count : 0),
        0,
      );
    const isSolved = (stores.analysis.report?.solutions.length ?? 0) > 0;
    const follows =
      isSolved || draft.puzzle.islands.every((island) => (island.clue ?? drawnAt(island)) === drawnAt(island));
    drag(stores, 'bridges', input);
    const renumbers = follows ? between(input.a, input.b) : [];
    return { adds: oneOf(orbits(draft, [input.a, input.b])), renumbers, redraws: true, points: true };
  },
  lock(stores) {
    EDIT_COMMANDS.lock.run(stores, 'L');
    return {};
  },
  move(stores, { arrow }, draft) {
    const { targets } = stores.workbench;
    EDIT_COMMANDS.move.run(stores, arrow);
    return { takes: moving(draft, targets, ARROWS[arrow]) };
  },
  turn(stores, _, { puzzle }) {
    BOARD_COMMANDS.turn.run(stores, 'T');
    return { takes: ({ row, col }) => cell(col, puzzle.height - 1 - row) };
  },
  flip(stores, _, { puzzle }) {
    BOARD_COMMANDS.flip.run(stores, 'F');
    return { takes: ({ row, col }) => cell(row, puzzle.width - 1 - col) };
  },
  trim(stores, _, { puzzle }) {
    BOARD_COMMANDS.trim.run(stores);
    const [first] = puzzle.islands;
    return {
      takes: ({ row, col }, { islands }) => cell(row + islands[0].row - first.row, col + islands[0].col - first.col),
    };
  },
  resize(stores, { arrow }, { puzzle, symmetry }) {
    BOARD_COMMANDS.resize.run(stores, arrow);
    const [down, across] = [symmetry && symmetry !== 'mirror' ? 0.5 : 0, symmetry ? 0.5 : 0];
    return {
      takes: ({ row, col }, { width, height }) =>
        cell(row + (height - puzzle.height) * down, col + (width - puzzle.width) * across),
    };
  },
};

/** Fails unless every difference between two drafts is licensed or was told. */
function check(before: Draft, after: Draft, licence: Licence, told: string) {
  const { adds = () => false, removes, renumbers, redraws, takes = (same) => same } = licence;
  const standing = new Map(after.puzzle.islands.map((island) => [name(island), island]));
  const successorOf = (island: Cell) => standing.get(name(takes(island, after.puzzle) ?? cell(-1, -1)));
  for (const island of before.puzzle.islands) {
    const successor = successorOf(island);
    if (oneOf(before.locked)(island)) expect(successor?.clue).toBe(island.clue);
    if (!successor && !oneOf(removes)(island)) expect(told).toMatch(/removed/);
    if (successor && successor.clue !== island.clue && !oneOf(renumbers)(island)) expect(told).toMatch(/changed/);
  }
  const successors = before.puzzle.islands.map(successorOf);
  if (after.puzzle.islands.some((island) => !successors.includes(island) && !adds(island)))
    expect(told).toMatch(/added/);
  if (before.symmetry !== after.symmetry) expect(told).toMatch(/symmetry/);

  const joined = new Set(after.bridges.flatMap(([a, b, c, d]) => [`${a},${b}`, `${c},${d}`]));
  const ends = before.bridges.map(([a, b, c, d]) => [cell(a, b), cell(c, d)].map(successorOf));
  if (!redraws && ends.some((pair) => pair.every(Boolean) && !pair.every((end) => joined.has(name(end!))))) {
    expect(told).toMatch(/drawn bridge/);
  }
  return successorOf;
}

const anyStep = fc.record({
  action: fc.constantFrom(
    ...Object.keys(ACTIONS),
    'point',
    'bridge',
    'bridge',
    'move',
    'move',
    'symmetry',
    'undo',
    'wait',
  ),
  place: fc.array(fc.nat(40), { minLength: 3, maxLength: 3 }),
  arrow: fc.constantFrom(...Object.keys(ARROWS)),
  digit: fc.integer({ min: 1, max: 8 }),
});
const anyStart = fc.constantFrom(
  SAMPLE,
  ...[6, 7].map((side) => draftFrom(new Array(side).fill('.'.repeat(side)).join('/'))),
);

it('changes nothing unasked and untold, keeps the selection on its islands, and undoes exactly', async () => {
  const anySymmetry = fc.constantFrom(undefined, 'half' as const, 'mirror' as const);
  const run = fc.asyncProperty(
    anyStart,
    anySymmetry,
    fc.array(anyStep, { minLength: 120, maxLength: 120 }),
    async (start, symmetry, steps) => {
      const stores = storesWithManualEngine({ ...start, symmetry });
      const { document, workbench, messages } = stores;
      const history: { draft: Draft; selection?: readonly Cell[] }[] = [];
      for (const { action, place, arrow, digit } of steps) {
        const before = document.draft;
        const { selection, cursor, cursorShown } = workbench.state;
        for (const message of messages.messages) messages.dismiss(message);
        if (action === 'wait') {
          await stores.waiting.splice(0).at(-1)?.answer();
        } else if (action === 'undo') {
          const earlier = history.pop() ?? { draft: before };
          document.undo();
          expect(document.draft).toBe(earlier.draft);
          if (earlier.selection) expect(workbench.state.selection).toEqual(earlier.selection);
        } else if (action === 'symmetry') {
          BOARD_COMMANDS.symmetry.run(stores);
          history.push({ draft: before, selection });
          expect(document.draft.puzzle).toBe(before.puzzle);
        } else {
          const { width, height } = before.puzzle;
          const a = cell(place[0] % height, place[1] % width);
          const b = ARROWS[arrow].row === 0 ? cell(a.row, place[2] % width) : cell(place[2] % height, a.col);
          const licence = ACTIONS[action](stores, { a, b, arrow, digit }, before);
          if (document.draft === before) continue;
          history.push({ draft: before, selection: licence.points ? undefined : selection });
          const successorOf = check(
            before,
            document.draft,
            licence,
            messages.messages.map(({ text }) => text).join(' '),
          );
          if (licence.points) continue;
          expect(workbench.state.selection.map(name)).toEqual(
            selection.flatMap((each) => successorOf(each) ?? []).map(name),
          );
          const followed = cursorShown && islandOn(before.puzzle, cursor) && successorOf(cursor);
          if (followed) expect(name(workbench.state.cursor)).toBe(name(followed));
        }
      }
      const last = document.draft;
      for (const { draft } of [...history].reverse()) {
        document.undo();
        expect(document.draft).toBe(draft);
      }
      history.forEach(() => document.redo());
      expect(document.draft).toBe(last);
    },
  );
  await fc.assert(run, { numRuns: 40, endOnFailure: true });
});

it('gives back everything when islands are moved about and then home', async () => {
  const drawn = draftFrom('......./.1...3./......./.2...4.', {
    bridges: [
      [1, 1, 1, 5, 1],
      [1, 5, 3, 5, 2],
      [3, 1, 3, 5, 2],
    ],
  });
  const anyWalk = fc.array(fc.constantFrom(...Object.keys(ARROWS)), { maxLength: 12 });
  await fc.assert(
    fc.property(fc.constantFrom(undefined, 'mirror' as const), anyWalk, (symmetry, walk) => {
      const stores = storesWithManualEngine({ ...drawn, symmetry });
      stores.workbench.pointAt(cell(1, 1));
      for (const arrow of walk) EDIT_COMMANDS.move.run(stores, arrow);
      const { cursor } = stores.workbench.state;
      TOOLS.islands.stroke!(stores, cursor, false).end!(cell(1, 1));
      expect(stores.document.draft).toEqual({ ...drawn, symmetry });
    }),
  );
});

it.each([
  ['mirror', 8, '?.?..?.?'],
  ['mirror', 10, '.?.?..?.?.'],
  ['half', 8, '?.?..?.?'],
  ['quarter', 8, '?.?..?.?'],
  ['mirror', 7, '?.?.?.?'],
] as const)('paints every other cell under %s symmetry, %d wide', (symmetry, side, row) => {
  const stores = storesWithManualEngine(draftFrom(new Array(side).fill('.'.repeat(side)).join('/'), { symmetry }));
  drag(stores, 'shape', { a: cell(0, 0), b: cell(0, side - 1), arrow: '', digit: 0 });
  expect(rowsOf(stores.document.draft).split('/')[0]).toBe(row);
});
