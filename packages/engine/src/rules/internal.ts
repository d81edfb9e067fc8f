export { blockerOf, bridgesAt, bridgesOf, countsOf } from './bridges.ts';
export { describeCell, endCells, isOnBoard } from './cells.ts';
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
  islandOn,
  isTouching,
  LEFT,
  lengthOf,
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
export { puzzleOf } from './rows.ts';
export { finish, type Task } from './task.ts';
export {
  CLOCKWISE,
  orbitOf,
  orient,
  type Orientation,
  ORIENTATIONS,
  orientCell,
  type Size,
  SYMMETRIES,
} from './transform.ts';
