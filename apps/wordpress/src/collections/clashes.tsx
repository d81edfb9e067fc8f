import type { Collection, Entry } from '@hashi-kit/engine';
import { clashesOf, replaceDay } from '@hashi-kit/engine/internal/schedule';
import { Button } from '@wordpress/components';
import { type ReactNode, useState } from 'react';
import { __, formatDate } from '../wordpress.tsx';
import { codeOf } from './changes.ts';
import { AdminNotice, Sample } from './parts.tsx';

interface ClashesProps {
  readonly series: Collection;
  /** Gets the change that keeps the chosen puzzles on their days, and makes spares of the others. */
  readonly settle: (change: <S extends Collection>(series: S) => S) => void;
}

/** Names the days that have more than one puzzle, and has the user pick one for each. */
export function Clashes({ series, settle }: ClashesProps): ReactNode {
  const [kept, setKept] = useState<Record<string, Entry>>({});
  const clashes = clashesOf(series.entries);
  const keepChosen = <S extends Collection>(latest: S): S =>
    clashesOf(latest.entries).reduce((result, { date, entries }) => {
      const entry = entries.find(
        (other) => kept[date] && codeOf(other) === codeOf(kept[date]) && other.name === kept[date].name,
      );
      return entry ? replaceDay(result, date, entry) : result;
    }, latest);
  return (
    <AdminNotice status="error">
      <p>
        {__(
          'A day has one puzzle. Choose the one to keep on each of these days. The others become spares.',
          'hashi-kit',
        )}
      </p>
      {clashes.map(({ date, entries }) => (
        <fieldset key={date} className="hashi-kit-row">
          <legend>
            <strong>{formatDate(date)}</strong>
          </legend>
          {entries.map((entry, index) => (
            <label key={index} className="hashi-kit-choice">
              <input
                type="radio"
                name={date}
                checked={kept[date] === entry}
                onChange={() => setKept({ ...kept, [date]: entry })}
              />
              <Sample entry={entry} />
            </label>
          ))}
        </fieldset>
      ))}
      <p>
        <Button variant="primary" disabled={clashes.some(({ date }) => !kept[date])} onClick={() => settle(keepChosen)}>
          {__('Keep the chosen puzzles', 'hashi-kit')}
        </Button>
      </p>
    </AdminNotice>
  );
}
