import { describe, expect, test } from 'vitest';
import { generate } from '../compose/index.ts';
import { daysOn } from '../formats/days.ts';
import { finish } from '../rules/task.ts';
import type { Result } from '../rules/result.ts';
import {
  clearDay,
  compareCopies,
  emptyDays,
  fillDays,
  findingPlan,
  holesOf,
  type Labels,
  misnumberedOf,
  moveRun,
  publishedChanges,
  readWeek,
  replaceDay,
  requestFor,
  type Series,
  stalePanels,
  storedPlan,
  swapDays,
  takeTheirs,
  withPlan,
  writeWeek,
} from './internal.ts';

type Item = Labels & { readonly code: string };
const codeOf = ({ code }: Item): string => code;

function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** Monday to Saturday, from No. 1 on Monday 4 January 2027. */
function run(until = '2027-01-30'): Series<Item> {
  const dates = [...daysOn([0, 1, 2, 3, 4, 5], '2027-01-04', until)];
  return { entries: dates.map((date, index) => ({ date, name: `No. ${index + 1}`, code: `p${index + 1}` })) };
}

const on = ({ entries }: Series<Item>, date?: string): string[] =>
  entries.filter((entry) => entry.date === date).map(({ name, code }) => `${name} ${code}`);
const without = (series: Series<Item>, ...dates: string[]): Series<Item> => ({
  entries: series.entries.filter(({ date }) => !dates.includes(date!)),
});

describe('a day owns its number', () => {
  test('a replaced puzzle becomes a spare, and two panels are stale', () => {
    const before = run();
    const after = replaceDay(before, '2027-01-09', { name: 'No. 1', code: 'new' });
    expect([on(after, '2027-01-09'), on(after)]).toEqual([['No. 6 new'], ['No. 6 (withdrawn) p6']]);
    expect(stalePanels(before, after)).toEqual(['2027-01-09', '2027-01-11']);
    expect(publishedChanges(before, after, '2027-01-08')).toEqual([]);
    expect(publishedChanges(before, after, '2027-01-09')).toEqual(['2027-01-09']);
  });

  test('a special gets its own name back when it leaves the day', () => {
    const special = replaceDay(run(), '2027-01-09', { name: 'Lighthouse', code: 'new' });
    expect(on(special, '2027-01-09')).toEqual(['No. 6 new']);
    expect(on(clearDay(special, '2027-01-09'))).toContain('Lighthouse new');
  });

  test('holes get their numbers back, and the run counts on', () => {
    expect(emptyDays(without(run(), '2027-01-09', '2027-01-11'), { until: '2027-02-01' })).toEqual([
      { date: '2027-01-09', name: 'No. 6' },
      { date: '2027-01-11', name: 'No. 7' },
      { date: '2027-02-01', name: 'No. 25' },
    ]);
    expect(emptyDays(run(), { from: '2027-03-01', until: '2027-03-01' })).toEqual([
      { date: '2027-03-01', name: 'No. 25' },
    ]);
  });

  test('so does the first day, once cleared', () => {
    const cleared = clearDay(run(), '2027-01-04');
    expect(holesOf(cleared)).toEqual([{ date: '2027-01-04', name: 'No. 1' }]);
    expect(valueOf(fillDays(cleared, [{ ...holesOf(cleared)[0], code: 'new' }])).extra).toEqual({});
  });

  test('a day between two numbers takes a letter, and leaves no hole', () => {
    const sunday = replaceDay(run(), '2027-01-10', { code: 'new' });
    expect(on(sunday, '2027-01-10')).toEqual(['No. 6a new']);
    expect(holesOf(clearDay(sunday, '2027-01-10'))).toEqual([]);
  });

  test.each([
    ['2027-01-09', 'No. 6'],
    ['2027-01-11', 'No. 7'],
  ])('a special takes no number from a hole on %s beside it', (date, name) => {
    const sunday = replaceDay(without(run(), date), '2027-01-10', { code: 'new' });
    expect([on(sunday, '2027-01-10'), holesOf(sunday)]).toEqual([['No. 6a new'], [{ date, name }]]);
  });

  test('a planned row with a working title gets its number too', () => {
    const series = { ...without(run(), '2027-01-09'), extra: { planned: [{ name: 'TBD', date: '2027-01-09' }] } };
    expect(holesOf(series)).toEqual([{ date: '2027-01-09', name: 'No. 6', extra: { ownName: 'TBD' } }]);
  });

  test('a pause is not filled in later', () => {
    const paused = withPlan(run(), { week: valueOf(readWeek('mon-sat:easy')) }, '2027-03-01');
    expect(emptyDays(paused, { until: '2027-03-01' })).toEqual([{ date: '2027-03-01', name: 'No. 25' }]);
  });

  test('past days that own no number were a pause, unless they are asked for', () => {
    const dated = (...names: string[]) => ({
      entries: ['2027-01-04', '2027-01-08'].map((date, index) => ({ date, name: names[index] })),
    });
    const holes = (series: Series<Labels>) => holesOf(series, '2027-01-07').map(({ date }) => date.slice(8));
    expect([dated('No. 1', 'No. 2'), dated('Reef', 'Atoll')].map(holes)).toEqual([['07'], ['07']]);
    expect(holes(dated('No. 1', 'No. 5'))).toEqual(['05', '06', '07']);
    const period = { until: '2027-01-09', today: '2027-02-01' };
    expect(emptyDays(dated('Reef', 'Atoll'), period)).toEqual([{ date: '2027-01-09' }]);
    expect(emptyDays(dated('Reef', 'Atoll'), { ...period, from: '2027-01-05' })).toHaveLength(4);
  });

  test.each([
    [{ '2027-03-01': 'No. 7', '2027-03-02': 'No. 8', '2027-03-09': '#007' }, 1],
    [{ '2027-03-01': 'No. 1', '2027-03-02': 'No. 2', '2027-03-08': 'No. 1', '2027-03-09': 'No. 2' }, 2],
    [{ '2027-12-31': 'No. 9', '2028-01-01': 'No. 9' }, 1],
    [{ '2027-03-01': 'No. 7', '2027-03-02': 'No. 7a', '2027-03-03': 'Reef', '2027-03-04': 'Reef' }, 0],
    [{ '2027-12-30': 'No. 1', '2027-12-31': 'No. 2', '2028-01-01': 'No. 1', '2028-01-02': 'No. 2' }, 0],
    [{ '2027-03-01': 'No. 1', '2028-02-26': 'No. 312', '2028-02-28': 'No. 1' }, 0],
  ])('in %j, %i numbers are used twice', (days, count) => {
    expect(misnumberedOf(Object.entries(days).map(([date, name]) => ({ date, name })))).toHaveLength(count);
  });

  test('a swap moves the puzzles and not the numbers', () => {
    const swapped = swapDays(run(), '2027-01-04', '2027-01-05');
    expect([...on(swapped, '2027-01-04'), ...on(swapped, '2027-01-05')]).toEqual(['No. 1 p2', 'No. 2 p1']);
    const moved = swapDays(run(), '2027-02-02', '2027-01-04');
    expect(on(moved, '2027-02-02')).toEqual(['No. 26 p1']);
    expect(holesOf(moved).map(({ name }) => name)).toEqual(['No. 1', 'No. 25']);
  });

  test('a title that ends in a number stays with its puzzle', () => {
    const entries = run('2027-01-05').entries.map((entry, index) => ({ ...entry, name: ['Apollo 13', 'Reef'][index] }));
    const replaced = replaceDay({ entries }, '2027-01-04', { name: 'Atoll', code: 'new' });
    expect([...on(replaced, '2027-01-04'), ...on(replaced)]).toEqual(['Atoll new', 'Apollo 13 p1']);
  });
});

describe('moving', () => {
  const shuffled = { entries: [...without(run(), '2027-01-05').entries].reverse() };

  test('by whole weeks keeps each weekday, and a hole', () => {
    const moved = valueOf(moveRun(shuffled, '2027-02-01'));
    expect([on(moved, '2027-02-01'), on(moved, '2027-02-02'), on(moved, '2027-02-06')]).toEqual([
      ['No. 1 p1'],
      [],
      ['No. 6 p6'],
    ]);
  });

  test('by other spans deals the days out in order of date', () => {
    const moved = valueOf(moveRun(shuffled, '2027-02-05'));
    expect(moved.entries.slice(0, 2).map(({ date, name }) => `${date} ${name}`)).toEqual([
      '2027-02-05 No. 1',
      '2027-02-08 No. 3',
    ]);
    expect(moveRun(shuffled, '9999-12-30')).toMatchObject({ error: { code: 'bad-date' } });
  });

  test('dates a list in its order, across a leap day', () => {
    const moved = valueOf(moveRun<Series<Item>>({ entries: [{ code: 'b' }, { code: 'a' }] }, '2028-02-26', [1, 4]));
    expect(moved.entries).toEqual([
      { code: 'b', date: '2028-02-29' },
      { code: 'a', date: '2028-03-03' },
    ]);
  });
});

describe('another copy', () => {
  const update = (ours: Series<Item>, theirs: Series<Item>): Series<Item> =>
    valueOf(takeTheirs(ours, theirs, valueOf(compareCopies(ours, theirs, codeOf)), codeOf));

  test('with a correction differs on that day alone, and going back and forth doubles nothing', () => {
    const corrected = replaceDay(run(), '2027-01-09', { code: 'new' });
    expect(valueOf(compareCopies(run(), corrected, codeOf)).map(({ date }) => date)).toEqual(['2027-01-09']);
    const again = update(update(update(run(), corrected), run()), corrected);
    expect([on(again, '2027-01-09'), on(again)]).toEqual([['No. 6 new'], ['No. 6 (withdrawn) p6']]);
  });

  test('that holds a part of the run clears nothing', () => {
    expect(valueOf(compareCopies(run(), run('2027-01-09'), codeOf))).toEqual([]);
  });

  test('cannot be taken for half of a swap', () => {
    const [ours, theirs] = [run(), swapDays(run(), '2027-01-04', '2027-01-05')];
    const half = valueOf(compareCopies(ours, theirs, codeOf)).slice(0, 1);
    expect(takeTheirs(ours, theirs, half, codeOf)).toMatchObject({ error: { code: 'repeated-puzzle' } });
    expect(update(ours, theirs).entries).toEqual(theirs.entries);
  });
});

describe('the plan', () => {
  test('is worked out from the last weeks, in spite of a special', () => {
    const plan = { week: valueOf(readWeek('mon:easy:7x7,fri:normal:8x7')) };
    const entries = [...daysOn([0, 4], '2027-01-04', '2027-01-22')].map((date) => ({
      date,
      puzzle: valueOf(generate({ ...requestFor(plan, date), ...(date === '2027-01-22' && { width: 11 }), seed: date })),
    }));
    const found = valueOf(finish(findingPlan({ entries }, ({ puzzle }) => puzzle)));
    expect([writeWeek(found.week), found.style]).toEqual(['mon:easy:7x7,fri:normal:8x7', 'game']);
  });

  test('that gains a weekday makes no holes of the past, and forgets none', () => {
    const daily = withPlan(without(run(), '2027-01-05'), { week: valueOf(readWeek('mon-sun:easy')) });
    expect(emptyDays(daily, { until: '2027-01-31' }).map(({ date }) => date)).toEqual(['2027-01-05', '2027-01-31']);
  });

  test.each([{ week: 'mon:impossible' }, { week: 'mon:easy', timezone: 'Mars' }, { week: 'mon:easy', style: 7 }])(
    'is refused if it was spoilt: %j',
    (plan) => expect(storedPlan({ extra: { plan } })).toMatchObject({ error: { code: 'bad-plan' } }),
  );
});
