// The subpath `/schedule`. series.ts explains the model.
export { withPlan } from './calendar.ts';
export { clearDay, moveRun, publishedChanges, replaceDay, stalePanels, swapDays } from './edit.ts';
export { extendSeries } from './extend.ts';
export { findPlan, type Plan } from './plan.ts';
export { type Review, reviewSeries } from './review.ts';
export { publishable, type Series } from './series.ts';
export { compareCopies, type Difference, takeTheirs } from './update.ts';
