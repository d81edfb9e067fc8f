export { type Hint, hinting } from './hint.ts';
export { levelling } from './level.ts';
export { grading } from './report.ts';
export { effortOf } from './score.ts';
