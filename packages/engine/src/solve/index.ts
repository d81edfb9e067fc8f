export { solve, type Solved, type SolveOptions, type Verdict } from './verdict.ts';
