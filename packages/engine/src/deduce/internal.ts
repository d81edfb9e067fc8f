export { type Focus, focusOf } from './focus.ts';
export { rankOf, RUNGS } from './ladder.ts';
export { boundsAfter, type Narrows, supposition } from './replay.ts';
export { shortForm } from './short-form.ts';
export { type Trace, tracing } from './trace.ts';
