import { isDate } from '@hashi-kit/engine/internal/formats';
import { nextFreeDay } from '@hashi-kit/engine/internal/schedule';
import { Button, RadioControl, TextControl } from '@wordpress/components';
import { type FormEvent, type ReactNode, useState } from 'react';
import { saveCollection, type Stored, type Summary } from '../server.ts';
import { __, notice, site, useAttempt } from '../wordpress.tsx';
import { datedFrom, datesOf, merge } from './merge.ts';
import { describeSchedule } from './schedule.ts';
import { type NewPuzzles, Source } from './source.tsx';
import { warningsOf } from './warnings.ts';

interface UploadProps {
  /** The collection that the puzzles are for, unless they make a new one. */
  readonly earlier?: Stored;
  readonly done: (saved?: Summary) => void;
}

/** The form that takes new puzzles, says what the collection would become, and saves it. */
export function Upload({ earlier, done }: UploadProps): ReactNode {
  const had = earlier?.entries ?? [];
  const [puzzles, setPuzzles] = useState<NewPuzzles>();
  const [typedTitle, setTitle] = useState(earlier?.title);
  const [order, setOrder] = useState(earlier && datesOf(had).length === 0 ? 'list' : 'daily');
  const [typedDay, setFirstDay] = useState<string>();
  const [mode, setMode] = useState('add');
  const { attempt, isBusy, error } = useAttempt();

  const title = typedTitle ?? puzzles?.title ?? '';
  const kept = mode === 'add' ? had : [];
  const firstDay = typedDay ?? nextFreeDay(kept, site.today);
  const hasNoDates = puzzles && datesOf(puzzles.entries).length === 0;
  const needsDates = hasNoDates && order === 'daily';
  const isReady = puzzles && (!needsDates || isDate(firstDay));
  const added = !isReady ? [] : needsDates ? datedFrom(firstDay, puzzles.entries) : puzzles.entries;
  const entries = merge(kept, added);
  const dates = datesOf(entries);
  const replaced = kept.length + added.length - entries.length;
  const warnings = isReady ? warningsOf(puzzles.entries, puzzles.verdicts, entries, replaced) : [];
  const schedule = describeSchedule({ count: entries.length, first: dates[0], last: dates.at(-1) ?? null });
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    attempt(async () => done(await saveCollection({ title, entries }, earlier)));
  };

  const details = (
    <>
      <hr />
      <TextControl
        label={__('Name', 'hashi-kit')}
        help={__('Readers see it when they share a result.', 'hashi-kit')}
        required
        maxLength={200}
        value={title}
        onChange={setTitle}
      />
      {earlier &&
        radios(__('The puzzles that it has now', 'hashi-kit'), mode, setMode, {
          add: __('Keep them', 'hashi-kit'),
          replace: __('Delete them', 'hashi-kit'),
        })}
      {hasNoDates &&
        radios(__('These puzzles have no dates', 'hashi-kit'), order, setOrder, {
          daily: __('Publish one a day', 'hashi-kit'),
          list: __('Publish all now, to be played in order', 'hashi-kit'),
        })}
      {needsDates && (
        <TextControl label={__('First day', 'hashi-kit')} type="date" value={firstDay} onChange={setFirstDay} />
      )}
      {isReady && (
        <p role="status">
          <strong>{schedule}</strong>
        </p>
      )}
      {warnings.map((warning) => notice('warning', warning))}
    </>
  );

  return (
    <form className="card hashi-kit-upload" onSubmit={submit}>
      <h2>{earlier ? earlier.title : __('Add a collection', 'hashi-kit')}</h2>
      <Source earlier={had} onChange={setPuzzles} />
      {puzzles && details}
      {error && notice('error', error)}
      <div className="hashi-kit-row">
        <Button variant="primary" type="submit" isBusy={isBusy} disabled={isBusy || !isReady}>
          {warnings.length > 0 ? __('Save anyway', 'hashi-kit') : __('Save', 'hashi-kit')}
        </Button>
        <Button variant="tertiary" onClick={() => done()}>
          {__('Cancel', 'hashi-kit')}
        </Button>
      </div>
    </form>
  );
}

function radios(
  label: string,
  selected: string,
  onChange: (value: string) => void,
  labels: Record<string, string>,
): ReactNode {
  const options = Object.entries(labels).map(([value, text]) => ({ value, label: text }));
  return <RadioControl label={label} selected={selected} onChange={onChange} options={options} />;
}
