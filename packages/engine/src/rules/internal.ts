export { blockerOf, bridgesAt, bridgesOf, countsOf } from './bridges.ts';
export { isSolved } from './check.ts';
export {
  buildGraph,
  type Counts,
  type Direction,
  DIRECTIONS,
  DOWN,
  endsOf,
  findLine,
  type Graph,
  islandAt,
  isTouching,
  LEFT,
  lineBetween,
  NONE,
  otherEnd,
  RIGHT,
  UP,
} from './graph.ts';
export { groupsOf } from './groups.ts';
export { refuseSize } from './limits.ts';
export { byReadingOrder } from './puzzle.ts';
export { fail, ok } from './result.ts';
export { puzzleOf, spellCell } from './rows.ts';
export { finish, type Task } from './task.ts';
export {
  canonicalOrientation,
  CLOCKWISE,
  orbitOf,
  orient,
  type Orientation,
  ORIENTATIONS,
  orientCell,
  type Size,
  SYMMETRIES,
} from './transform.ts';
