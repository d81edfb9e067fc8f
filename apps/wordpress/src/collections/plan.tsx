// The weekly plan: its fields, and making puzzles by it.
import { type Collection, type Entry, type Level, LEVELS } from '@hashi-kit/engine';
import { sizeFor } from '@hashi-kit/engine/internal/compose';
import {
  addDays,
  type Dated,
  type DayPlan,
  type Labels,
  type Plan,
  requestFor,
} from '@hashi-kit/engine/internal/schedule';
import { Button, SelectControl } from '@wordpress/components';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { generatePuzzles } from '../engine.ts';
import { __, formatDate, site, sprintf } from '../wordpress.tsx';
import { LEVEL_NAMES } from '../words.ts';

const A_MONDAY = '2024-01-01';
const SIZES = ['7x7', '9x9', '9x13', '11x11', '11x15', '13x13', '13x17', '15x15', '20x20'];

/** The engine's weekdays, 0 for Monday, in the order of the site's calendars. */
export const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6].map((offset) => (site.startOfWeek + 6 + offset) % 7);

export function weekdayName(weekday: number, format: 'D' | 'l'): string {
  return formatDate(addDays(A_MONDAY, weekday), format);
}

function sizeOf(plan: Plan, day: DayPlan): string {
  const { width, height } = sizeFor({ ...plan, ...day });
  return `${width}x${height}`;
}

/** The plan on one line, as in "Mon Easy 9 × 9 · Tue Normal 9 × 13". */
export function describePlan(plan: Plan): string {
  const describe = (weekday: number, day: DayPlan): string =>
    `${weekdayName(weekday, 'D')} ${LEVEL_NAMES[day.level]} ${sizeOf(plan, day).replace('x', '×')}`;
  return WEEKDAYS.flatMap((weekday) => (plan.week[weekday] ? describe(weekday, plan.week[weekday]) : [])).join(' · ');
}

export function WeekFields({ plan, onChange }: { plan: Plan; onChange: (plan: Plan) => void }): ReactNode {
  const fields = (weekday: number): ReactNode => {
    const [day, name] = [plan.week[weekday], weekdayName(weekday, 'l')];
    const set = (changed: DayPlan | null): void =>
      onChange({ ...plan, week: plan.week.map((other, index) => (index === weekday ? changed : other)) });
    const setSize = (size: string): void => {
      const [width, height] = size.split('x').map(Number);
      set({ level: day!.level, width, height });
    };
    return (
      <div key={weekday}>
        <strong>{name}</strong>
        <select
          aria-label={`${name}: ${__('Level', 'hashi-kit')}`}
          value={day?.level ?? ''}
          onChange={({ target }) => set(target.value ? { ...day, level: target.value as Level } : null)}
        >
          {LEVELS[plan.ladder ?? 'standard'].map((level) => (
            <option key={level} value={level}>
              {LEVEL_NAMES[level]}
            </option>
          ))}
          <option value="">{__('No puzzle', 'hashi-kit')}</option>
        </select>
        {day && (
          <select
            aria-label={`${name}: ${__('Size', 'hashi-kit')}`}
            value={sizeOf(plan, day)}
            onChange={({ target }) => setSize(target.value)}
          >
            {[...new Set([...SIZES, sizeOf(plan, day)])].map((size) => (
              <option key={size} value={size}>
                {size.replace('x', ' × ')}
              </option>
            ))}
          </select>
        )}
      </div>
    );
  };
  return <div className="hashi-kit-week">{WEEKDAYS.map(fields)}</div>;
}

/** For how many weeks to make puzzles, and the field in which the user chooses. */
export function useWeeks(label: string): [weeks: number, field: ReactNode] {
  const [weeks, setWeeks] = useState('52');
  const options = [
    { value: '4', label: __('Four weeks', 'hashi-kit') },
    { value: '13', label: __('Three months', 'hashi-kit') },
    { value: '52', label: __('A year', 'hashi-kit') },
  ];
  return [Number(weeks), <SelectControl label={label} value={weeks} options={options} onChange={setWeeks} />];
}

interface Making {
  /** New puzzles for some days, none of which the series has. Gives nothing if the user cancels. */
  readonly make: (series: Collection, plan: Plan, days: readonly Dated<Labels>[]) => Promise<Entry[] | undefined>;
  /** The bar and its Cancel button, while there is work. */
  readonly progress: ReactNode;
}

export function useMaking(): Making {
  const [count, setCount] = useState<{ done: number; total: number }>();
  const job = useRef<AbortController>(undefined);
  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => {
      event.preventDefault();
      // Chrome before 119 asks only if this is set.
      event.returnValue = true;
    };
    if (count) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [Boolean(count)]);

  const make: Making['make'] = async ({ entries }, plan, days) => {
    const { signal } = (job.current = new AbortController());
    const onProgress = (done: number): void => setCount({ done, total: days.length });
    onProgress(0);
    try {
      const requests = days.map(({ date }) => requestFor(plan, date));
      const puzzles = await generatePuzzles(
        requests,
        entries.map(({ puzzle }) => puzzle),
        { signal, onProgress },
      );
      return days.map((day, index) => ({ ...day, puzzle: puzzles[index] }));
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      setCount(undefined);
    }
  };
  /* translators: 1: how many puzzles are ready, 2: how many there will be. */
  const words =
    count && sprintf(__('Making puzzles: %1$d of %2$d. Keep this page open.', 'hashi-kit'), count.done, count.total);
  const progress = count && (
    <div className="hashi-kit-row hashi-kit-progress">
      <progress value={count.done} max={count.total} aria-label={words} />
      <span>{words}</span>
      <Button variant="tertiary" onClick={() => job.current!.abort()}>
        {__('Cancel', 'hashi-kit')}
      </Button>
    </div>
  );
  return { make, progress };
}
