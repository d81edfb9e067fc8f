// The rules of a dated series. series.ts explains the model.
export { addDays, daysBetween, daysOn, weekdayOf } from '../formats/days.ts';
export type { Labels } from '../formats/entry.ts';
export { plannedOf } from '../formats/planned.ts';
export { emptyDay, emptyDays, holesOf, nextFreeDay, type Period, withPlan } from './calendar.ts';
export { dateIn, dueEntries } from './due.ts';
export {
  changedDays,
  clearDay,
  fillDays,
  isWithdrawn,
  moveRun,
  onDay,
  publishedChanges,
  replaceDay,
  stalePanels,
  swapDays,
  withdraw,
} from './edit.ts';
export { refuseExtension } from './extend.ts';
export { misnumberedOf, numberOf } from './numbers.ts';
export {
  findingPlan,
  type Plan,
  refusePlan,
  requestFor,
  type Rhythm,
  rhythmOf,
  storedPlan,
  writePlan,
} from './plan.ts';
export { refuseRepeat, repeatsOf, type Review, reviewing } from './review.ts';
export {
  type Clash,
  clashesOf,
  type Dated,
  datedOf,
  publishable,
  type Publishing,
  refuseClash,
  type Series,
  sparesOf,
} from './series.ts';
export { compareCopies, type Difference, takeTheirs } from './update.ts';
export { type DayPlan, readWeek, readWeekdays, type Week, weekdaysOf, writeWeek } from './week.ts';
