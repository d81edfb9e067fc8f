// A daily puzzle's month, and the shelf that shows puzzles with no dates.
import type { Entry } from '@hashi-kit/engine';
import { addDays, daysBetween, dueEntries, holesOf, weekdayOf } from '@hashi-kit/engine/internal/schedule';
import { Button } from '@wordpress/components';
import { type ReactNode, useState } from 'react';
import { type Grade, useGrades } from '../engine.ts';
import { __, formatDate } from '../wordpress.tsx';
import { LEVEL_NAMES } from '../words.ts';
import { DayDialog, SpareDialog } from './day.tsx';
import { Picture } from './parts.tsx';
import { WEEKDAYS, weekdayName } from './plan.tsx';
import type { DeskProps } from './saving.ts';

/** A shelf shows this many puzzles at first, and as many more at each press. */
const SHELF_LENGTH = 28;

const WEEKS_AHEAD = 5;

/* translators: a day and its month, in PHP’s format for dates. */
const DAY_FORMAT = __('M j', 'hashi-kit');
/* translators: a month and its year, in PHP’s format for dates. */
const MONTH_FORMAT = __('F Y', 'hashi-kit');

/** The first day of the month that is some months after a date's. */
function monthAfter(date: string, months: number): string {
  return new Date(Date.UTC(Number(date.slice(0, 4)), Number(date.slice(5, 7)) - 1 + months)).toISOString().slice(0, 10);
}

export function Calendar(props: DeskProps): ReactNode {
  const { stored } = props;
  const { today, first, last } = stored;
  /** Until a month is chosen, the weeks ahead are shown. */
  const [chosen, setMonth] = useState('');
  const [opened, setOpened] = useState<string>();
  const from = chosen || (today < first! ? first! : today);
  const month = monthAfter(from, 0);
  const start = addDays(from, -WEEKDAYS.indexOf(weekdayOf(from)));
  const weeks = chosen ? Math.ceil(daysBetween(start, monthAfter(month, 1)) / 7) : WEEKS_AHEAD;
  const dates = Array.from({ length: 7 * weeks }, (_, days) => addDays(start, days));

  const shown = dueEntries(stored.entries, dates.at(-1)!).filter(({ date }) => date! >= start);
  const days = new Map(shown.map((entry) => [entry.date, entry]));
  const holes = new Set(holesOf(stored, stored.today).map(({ date }) => date));
  const gradeOf = useGrades(shown);
  const months = [monthAfter([first!, today, month].sort()[0], 0)];
  while (months.at(-1)! < [monthAfter(last!, 0), monthAfter(today, 0), month].sort()[2])
    months.push(monthAfter(months.at(-1)!, 1));

  const day = (date: string): ReactNode => {
    const entry = days.get(date);
    const states = [
      date < today && 'is-past',
      date === today && 'is-today',
      !entry && date >= today && holes.has(date) && 'is-hole',
    ];
    const isMarked = date === start || date.endsWith('-01');
    return (
      <button
        key={date}
        className={['hashi-kit-day', ...states].filter(Boolean).join(' ')}
        aria-current={date === today && 'date'}
        onClick={() => setOpened(date)}
      >
        <span className="screen-reader-text">{formatDate(date)}</span>
        <span className="hashi-kit-date" aria-hidden>
          <span className="hashi-kit-weekday">{formatDate(date, 'D')} </span>
          {isMarked ? formatDate(date, DAY_FORMAT) : Number(date.slice(8))}
          {date === today && ` · ${__('Today', 'hashi-kit')}`}
        </span>
        {entry ? (
          <Card entry={entry} grade={gradeOf(entry)} />
        ) : (
          holes.has(date) && <span>{__('No puzzle', 'hashi-kit')}</span>
        )}
      </button>
    );
  };

  return (
    <>
      <div className="hashi-kit-row hashi-kit-months">
        <button
          className="button"
          aria-label={__('Previous month', 'hashi-kit')}
          onClick={() => setMonth(monthAfter(month, chosen ? -1 : 0))}
        >
          ‹
        </button>
        <select aria-label={__('Month', 'hashi-kit')} value={chosen} onChange={({ target }) => setMonth(target.value)}>
          <option value="">{__('The weeks ahead', 'hashi-kit')}</option>
          {months.map((each) => (
            <option key={each} value={each}>
              {formatDate(each, MONTH_FORMAT)}
            </option>
          ))}
        </select>
        <button
          className="button"
          aria-label={__('Next month', 'hashi-kit')}
          onClick={() => setMonth(monthAfter(month, 1))}
        >
          ›
        </button>
        <span className="description">
          {__('Choose a day to play its puzzle in private, or to change it.', 'hashi-kit')}
        </span>
      </div>
      <div className="hashi-kit-calendar">
        {WEEKDAYS.map((weekday) => (
          <strong key={weekday} aria-hidden>
            {weekdayName(weekday, 'D')}
          </strong>
        ))}
        {dates.map(day)}
      </div>
      {opened && <DayDialog {...props} date={opened} close={() => setOpened(undefined)} />}
    </>
  );
}

export function Shelf({ entries, ...props }: DeskProps & { entries: readonly Entry[] }): ReactNode {
  const [length, setLength] = useState(SHELF_LENGTH);
  const [opened, setOpened] = useState<Entry>();
  const shown = entries.slice(0, length);
  const gradeOf = useGrades(shown);
  return (
    <>
      <div className="hashi-kit-calendar hashi-kit-shelf">
        {shown.map((entry, index) => (
          <button key={index} className="hashi-kit-day" onClick={() => setOpened(entry)}>
            <Card entry={{ ...entry, name: entry.name ?? `#${index + 1}` }} grade={gradeOf(entry)} />
          </button>
        ))}
      </div>
      {entries.length > length && (
        <Button variant="secondary" onClick={() => setLength(length + SHELF_LENGTH)}>
          {__('Show more', 'hashi-kit')}
        </Button>
      )}
      {opened && <SpareDialog {...props} entry={opened} close={() => setOpened(undefined)} />}
    </>
  );
}

function Card({ entry, grade }: { entry: Entry; grade?: Grade }): ReactNode {
  const level = grade?.level === 'ungraded' ? undefined : grade?.level;
  const isUnsound = grade && grade.verdict !== 'unique';
  return (
    <>
      <Picture puzzle={entry.puzzle} />
      <span className="hashi-kit-name">{entry.name}</span>
      <span className={`hashi-kit-level is-${isUnsound ? 'unsound' : level}`}>
        {isUnsound ? __('Not one solution', 'hashi-kit') : level && LEVEL_NAMES[level]}
      </span>
    </>
  );
}
