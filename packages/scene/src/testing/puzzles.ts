import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import * as fc from 'fast-check';

const anyCell = fc.constantFrom(...'........1248?');

/** Small boards, sound or not, with touching and unnumbered islands. */
export const anyPuzzle = fc
  .integer({ min: 1, max: 7 })
  .chain((width) => fc.array(fc.array(anyCell, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 7 }))
  .map((rows) => puzzleOf(rows.map((cells) => cells.join(''))));
