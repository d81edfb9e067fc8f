import type { Collection, Entry, Reading } from '@hashi-kit/engine';
import { compareCopies, datedOf, type Difference, takeTheirs } from '@hashi-kit/engine/internal/schedule';
import { Button, RadioControl } from '@wordpress/components';
import { type ReactNode, useMemo, useState } from 'react';
import { valueOf } from '../engine.ts';
import type { Stored } from '../server.ts';
import { __, formatDate, sprintf, useAttempt } from '../wordpress.tsx';
import { countPuzzles, describeSchedule } from '../words.ts';
import { describeSpares } from './add.tsx';
import { codeOf, onFreeDays, withoutKnown } from './changes.ts';
import { FileField } from './file.tsx';
import { AdminNotice, pageUrl, Sample } from './parts.tsx';
import type { DeskProps } from './saving.ts';

interface FormProps {
  readonly stored: Stored;
  readonly theirs: Reading;
  /** The Save button for a change. */
  readonly saving: (change: (latest: Stored) => Collection) => ReactNode;
}

/** Brings a collection up to date with a file, after showing what that would change. */
export function Update({ stored, save }: DeskProps): ReactNode {
  const [theirs, setTheirs] = useState<Reading>();
  const { attempt, isBusy, error } = useAttempt();
  const saving: FormProps['saving'] = (change) => (
    <>
      <AdminNotice status="error">{error}</AdminNotice>
      <Button
        variant="primary"
        isBusy={isBusy}
        disabled={isBusy}
        onClick={() => attempt(async () => (await save(change)) && location.assign(pageUrl({ collection: stored.id })))}
      >
        {__('Save', 'hashi-kit')}
      </Button>
    </>
  );
  const Form = theirs && datedOf(theirs.entries).length > 0 ? Differences : Additions;
  return (
    <div className="card hashi-kit-form">
      <p>{__('You will see what differs before anything is saved.', 'hashi-kit')}</p>
      <FileField onChange={setTheirs} />
      {theirs && <Form stored={stored} theirs={theirs} saving={saving} />}
    </div>
  );
}

const sameAsOurs = (): ReactNode => (
  <AdminNotice status="info">{__('The collection has all of this file’s puzzles already.', 'hashi-kit')}</AdminNotice>
);

/** For a file with dates. A day that is new here is taken, and for one that differs the user takes a side. */
function Differences({ stored, theirs, saving }: FormProps): ReactNode {
  const compared = useMemo(() => compareCopies(stored, theirs, codeOf), [stored, theirs]);
  // Readers have had a published day, so it stays as it is unless the user says otherwise.
  const [sides, setSides] = useState<Record<string, boolean>>({});
  const isTaken = ({ date, ours }: Difference<Entry>): boolean => sides[date] ?? (!ours || date > stored.today);
  if (!stored.first) {
    return (
      <AdminNotice status="error">
        {__(
          'This collection has no dates and is public, so it would give away the file’s later puzzles. Add the file as a new collection.',
          'hashi-kit',
        )}
      </AdminNotice>
    );
  }
  if (!compared.ok) return <AdminNotice status="error">{compared.error.message}</AdminNotice>;

  const added = compared.value.filter(({ ours }) => !ours);
  const changed = compared.value.filter(({ ours }) => ours);
  const spares = withoutKnown(
    stored.entries,
    theirs.entries.filter(({ date }) => !date),
  ).length;
  if (compared.value.length + spares === 0) return sameAsOurs();
  const takeAll = (isOn: boolean): void => setSides(Object.fromEntries(changed.map(({ date }) => [date, isOn])));
  const change = (latest: Stored): Collection => {
    const dates = new Set(compared.value.filter(isTaken).map(({ date }) => date));
    const taken = valueOf(compareCopies(latest, theirs, codeOf)).filter(({ date }) => dates.has(date));
    return valueOf(takeTheirs(latest, theirs, taken, codeOf));
  };
  const side = (difference: Difference<Entry>, isTheirs: boolean): ReactNode => {
    const entry = isTheirs ? difference.theirs : difference.ours;
    return (
      <td>
        <label className="hashi-kit-choice">
          <input
            type="radio"
            name={difference.date}
            checked={isTaken(difference) === isTheirs}
            onChange={() => setSides({ ...sides, [difference.date]: isTheirs })}
          />
          {entry ? <Sample entry={entry} /> : __('No puzzle', 'hashi-kit')}
        </label>
      </td>
    );
  };
  return (
    <>
      {added.length > 0 && <NewDays dates={added.map(({ date }) => date)} />}
      {spares > 0 && <p>{describeSpares(spares)}</p>}
      {changed.length > 0 && (
        <>
          <p>
            {__(
              'These days differ. Choose a side for each. A puzzle that loses its day is kept as a spare.',
              'hashi-kit',
            )}
          </p>
          <table className="widefat striped">
            <thead>
              <tr>
                <th scope="col">{__('Day', 'hashi-kit')}</th>
                <th scope="col">
                  {__('On the site', 'hashi-kit')}{' '}
                  <Button variant="link" onClick={() => takeAll(false)}>
                    {__('Keep all', 'hashi-kit')}
                  </Button>
                </th>
                <th scope="col">
                  {__('In the file', 'hashi-kit')}{' '}
                  <Button variant="link" onClick={() => takeAll(true)}>
                    {__('Take all', 'hashi-kit')}
                  </Button>
                </th>
              </tr>
            </thead>
            <tbody>
              {changed.map((difference) => (
                <tr key={difference.date}>
                  <th scope="row">
                    {formatDate(difference.date)}
                    {difference.date <= stored.today && (
                      <div className="hashi-kit-warning">{__('Published', 'hashi-kit')}</div>
                    )}
                  </th>
                  {side(difference, false)}
                  {side(difference, true)}
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
      {saving(change)}
    </>
  );
}

/** For a file with no dates. */
function Additions({ stored, theirs, saving }: FormProps): ReactNode {
  const [way, setWay] = useState('append');
  const change = (latest: Stored): Collection => {
    const added = withoutKnown(latest.entries, theirs.entries);
    if (way === 'replace') return { ...latest, entries: theirs.entries };
    if (way === 'append' && latest.first) return onFreeDays(latest, added, latest.today);
    return { ...latest, entries: [...latest.entries, ...added] };
  };
  const count = useMemo(() => withoutKnown(stored.entries, theirs.entries).length, [stored, theirs]);
  const days = useMemo(() => datedOf(change(stored).entries).slice(stored.count), [stored, theirs, way]);
  if (count === 0 && stored.first) return sameAsOurs();

  const options = [
    { value: 'append', label: __('Add them after the last puzzle', 'hashi-kit') },
    stored.first
      ? { value: 'spares', label: __('Keep them as spares', 'hashi-kit') }
      : { value: 'replace', label: __('Delete the puzzles that it has now, and use these', 'hashi-kit') },
  ];
  return (
    <>
      <RadioControl
        label={__('These puzzles have no dates', 'hashi-kit')}
        selected={way}
        options={options}
        onChange={setWay}
      />
      {days.length > 0 ? <NewDays dates={days.map(({ date }) => date)} /> : <p>{describeNew(countPuzzles(count))}</p>}
      {saving(change)}
    </>
  );
}

function NewDays({ dates }: { dates: readonly string[] }): ReactNode {
  return (
    <p>
      <strong>{describeNew(describeSchedule({ count: dates.length, first: dates[0], last: dates.at(-1) }))}</strong>
    </p>
  );
}

function describeNew(puzzles: string): string {
  /* translators: %s: a number of puzzles, perhaps with their dates. */
  return sprintf(__('New: %s', 'hashi-kit'), puzzles);
}
