// The dates of a table's column, however a person or a spreadsheet spelt them.
import { isDate } from '../../formats/days.ts';
import { quote } from '../../formats/quote.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { normalizeLine } from '../lines.ts';
import type { AddNote } from '../source.ts';

/** What a cell would mean in a column that puts the day first, and in one that puts the month first. */
interface Readings {
  readonly dayFirst?: string;
  readonly monthFirst?: string;
}

const LONGEST = 60;
const TIME = /[T ,]+\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]m|z|utc|[+-]\d\d:?\d\d)?$/i;
const YEAR_FIRST = /^(\d{4}) ?[-/.年 ] ?(\d\d?) ?[-/.月 ] ?(\d\d?)[.日]?$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?) ?[-/.] ?(\d\d?) ?[-/.] ?(\d{4}|\d\d)$/;
/** Spreadsheets count days from the end of 1899, and show the count where a cell has lost its format. */
const SERIAL = /^[3-7]\d{4}(\.\d+)?$/;
const LANGUAGES = ['en', 'de', 'fr', 'es'];

/** Whether a cell is surely meant as a date, even one that is mistyped or could be read in two ways. */
export function looksLikeDate(cell: string): boolean {
  const text = withoutTime(cell);
  return (
    /^\d{4}[-/.年]\d\d?[-/.月]\d/.test(text) || YEAR_LAST.test(text) || (/\d{4}/.test(text) && !!namedMonthDate(text))
  );
}

/** As in `1 Dec`, `December 1st`, `1/12` and `12月1日`. */
export function lacksYear(cell: string): boolean {
  const text = withoutTime(cell);
  return /^\d\d?[-/.月]\d\d?[.日]?$/.test(text) || (!/\d{3}/.test(text) && !!namedMonthDate(`${text} 2000`));
}

/** Gives the reader for a column's cells. It takes the day or the month first only if the column shows which. */
export function dateReaderOf(column: readonly string[]): (cell: string, note: AddNote) => Result<string> {
  const numeric = column.map(withoutTime).filter((text) => YEAR_LAST.test(text));
  const readings = numeric.map(readingsOf);
  const isDayFirst = readings.some(({ dayFirst, monthFirst }) => dayFirst && !monthFirst);
  const isMonthFirst = readings.some(({ dayFirst, monthFirst }) => monthFirst && !dayFirst);
  // In 27/01/04 and 27/01/05, the 27 is more likely the year than the day.
  const mayStartWithYear = numeric.every(
    (text) => /^[23]\d\D.*\D\d\d$/.test(text) && text.startsWith(numeric[0].slice(0, 2)),
  );

  return (cell, note) => {
    const text = withoutTime(cell);
    const { dayFirst, monthFirst } = readingsOf(text);
    const either = dayFirst ?? monthFirst;
    if (!either)
      return fail(
        'bad-date',
        `${quote(cell)} ${lacksYear(cell) ? 'has no year. Write' : 'is not'} a date such as 2027-01-31.`,
      );
    if (SERIAL.test(text)) note("The dates are plain numbers, and were read as a spreadsheet's count of days.");
    if (!YEAR_LAST.test(text)) return ok(either);
    const advice = 'Write the dates with the year first and in full, as in 2027-01-31.';
    if (mayStartWithYear) return fail('ambiguous', `${quote(cell)} could start with the day or the year. ${advice}`);
    if (dayFirst === monthFirst) return ok(either);
    if (isDayFirst && isMonthFirst) {
      return fail(
        'ambiguous',
        `Some dates put the day first, and others the month, so ${quote(cell)} is unsure. ${advice}`,
      );
    }
    if (!isDayFirst && !isMonthFirst) {
      return fail('ambiguous', `${quote(cell)} could be ${dayFirst} or ${monthFirst}. ${advice}`);
    }
    note(`The dates were read with the ${isDayFirst ? 'day' : 'month'} first, since some fit no other way.`);
    return ok((isDayFirst ? dayFirst : monthFirst) ?? either);
  };
}

function withoutTime(cell: string): string {
  return normalizeLine(cell.slice(0, LONGEST)).replace(TIME, '');
}

function readingsOf(text: string): Readings {
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) return { dayFirst: dateOf(year, second, first), monthFirst: dateOf(year, first, second) };
  const date = yearFirstDate(text) ?? serialDate(text) ?? namedMonthDate(text);
  return { dayFirst: date, monthFirst: date };
}

function yearFirstDate(text: string): string | undefined {
  const [year, month, day] = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean) ?? [];
  return year && dateOf(year, month, day);
}

function serialDate(text: string): string | undefined {
  return SERIAL.test(text) ? new Date(Date.UTC(1899, 11, 30 + parseInt(text))).toISOString().slice(0, 10) : undefined;
}

/** As in `4 Jan 2027`, `04-Jan-27`, `Monday, January 4th, 2027` and `4 de enero de 2027`. */
function namedMonthDate(text: string): string | undefined {
  const numbers = text.match(/\d+/g) ?? [];
  if (numbers.length !== 2) return undefined;
  const [day, year] = numbers[0].length === 4 ? [...numbers].reverse() : numbers;
  // The last, because a weekday comes before the month, and the French and Spanish "mar." is a Tuesday too.
  const month = (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).map(monthOf).findLast(Boolean);
  return month ? dateOf(year, String(month), day) : undefined;
}

let monthNames: string[] | undefined;

/** The month that a word names or starts to name, counting from 1, or else 0. */
function monthOf(word: string): number {
  monthNames ??= LANGUAGES.flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, month) => format.format(Date.UTC(2000, month)).toLowerCase());
  });
  const months = new Set(monthNames.flatMap((name, index) => (name.startsWith(word) ? [(index % 12) + 1] : [])));
  return months.size === 1 ? [...months][0] : 0;
}

function dateOf(year: string, month: string, day: string): string | undefined {
  const date = `${year.length === 2 ? '20' : ''}${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isDate(date) ? date : undefined;
}
