export { findingHint, type Hint } from './hint.ts';
export { levelling } from './level.ts';
export { grading, levelOn } from './report.ts';
export { effortOf, scoring } from './score.ts';
