// The exact solver, by conflict-driven clause learning. Each line has two booleans: "at least one bridge" and "two".
// The search decides one, and works out what the clues and the crossings then force. When that ends in a conflict, it
// learns a clause that rules out the cause, and jumps back.
//
// That the islands form one network is not written out beforehand. When some are cut off, as two 1s joined to each
// other would be, the search learns that a line must leave their group. To prove a solution unique, it rules that one
// out and searches again. Nothing here is shared with `deduce/`, so each is a check on the other.
export { solve, type Solved, type SolveOptions, type Verdict } from './verdict.ts';
