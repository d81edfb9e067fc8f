/**
 *     A . B . C      3 . 3 . 3
 *     D . . . E      3 . . . 3      BG crosses DE, and FG or GH would cut two islands off.
 *     F . G . H      1 . 1 . 1
 */
export const EIGHT = '5x5:3a3a3e3c3e1a1a1';
export const EIGHT_SOLVED = ['AB', 'AD', 'AD', 'BC', 'BG', 'CE', 'CE', 'DF', 'EH'];

/** A at the top left, B to its right and C far below it: AB and AC solve it. */
export const TALL = '3x7:2a1o1b';

/** A ring of four 3s, which has two solutions. */
export const AMBIGUOUS = '3x3:3a3c3a3';

/** The index of the island with this letter. */
export const indexOf = (letter: string) => letter.charCodeAt(0) - 'A'.charCodeAt(0);
