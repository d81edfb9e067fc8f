// The rules of a dated series. series.ts explains the model.
export { addDays, daysBetween, daysOn, weekdayOf } from '../formats/days.ts';
export { emptyDay, emptyDays, holesOf, nextFreeDay, type Period, withPlan } from './calendar.ts';
export { dateIn, dueEntries } from './due.ts';
export {
  changedDays,
  clearDay,
  fillDays,
  moveRun,
  publishedChanges,
  replaceDay,
  stalePanels,
  swapDays,
} from './edit.ts';
export { numberOf } from './numbers.ts';
export { findingPlan, type Plan, refusePlan, requestFor, type Rhythm, rhythmOf, storedPlan } from './plan.ts';
export { refuseRepeat, repeatsOf, type Review, reviewing } from './review.ts';
export {
  type Clash,
  clashesOf,
  type Dated,
  datedOf,
  type Labels,
  plannedOf,
  previousDay,
  publishable,
  type Publishing,
  refuseClash,
  type Series,
  sparesOf,
} from './series.ts';
export { compareCopies, type Difference, takeTheirs } from './update.ts';
export { type DayPlan, readWeek, type Week, weekdaysOf, writeWeek } from './week.ts';
