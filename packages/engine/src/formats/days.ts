// Days are `YYYY-MM-DD` texts, and are counted in UTC so that no clock change can skip or repeat one.

/** Whether the text is a day of the calendar, as `YYYY-MM-DD`. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(8));
}

/** The day on which a moment falls, where the user is. */
export function dayOf(moment: Date): string {
  return spell(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

function spell(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
