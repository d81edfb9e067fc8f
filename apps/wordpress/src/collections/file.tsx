import type { Entry, Reading } from '@hashi-kit/engine';
import { ENCODINGS } from '@hashi-kit/engine/internal/import';
import { clashesOf, repeatsOf } from '@hashi-kit/engine/internal/schedule';
import { SelectControl, Spinner } from '@wordpress/components';
import { type ReactNode, useState } from 'react';
import { describeProblem, readInput, runJob } from '../engine.ts';
import { __, formatDate, useAttempt } from '../wordpress.tsx';
import { cutShort, listing } from '../words.ts';
import { Clashes } from './clashes.tsx';
import { AdminNotice } from './parts.tsx';

/** Opens a file of puzzles and says what is amiss in it. It gives a reading only once that is fit to be saved. */
export function FileField({ onChange }: { onChange: (reading?: Reading) => void }): ReactNode {
  const [chosen, setChosen] = useState<{ file: File; encoding?: string }>();
  const [reading, setReading] = useState<Reading>();
  const [unsound, setUnsound] = useState<readonly string[]>([]);
  const { attempt, isBusy, error } = useAttempt();

  const show = (found?: Reading): void => {
    setReading(found);
    // Saving only the good entries would leave days without a puzzle, and shift the dates of the rest.
    onChange(found?.problems.length === 0 && clashesOf(found.entries).length === 0 ? found : undefined);
  };
  const open = (file?: File, encoding?: string): void => {
    if (!file) return;
    setChosen({ file, encoding });
    setUnsound([]);
    show(undefined);
    attempt(async () => {
      const found = await readInput(file, encoding);
      const verdicts = await runJob(
        'verdicts',
        found.entries.map(({ puzzle }) => puzzle),
      );
      setUnsound(
        found.entries.flatMap(({ name, date }, at) =>
          verdicts[at] === 'unique' ? [] : (name ?? date ?? `#${at + 1}`),
        ),
      );
      show(found);
    });
  };
  /* translators: %s: a list of puzzles. */
  const unsoundWarning = listing(__('These puzzles do not have exactly one solution: %s', 'hashi-kit'), unsound);
  const encodings = [
    { value: '', label: __('Automatic', 'hashi-kit') },
    ...ENCODINGS.map(({ label, name }) => ({ value: label, label: name })),
  ];

  return (
    <>
      <div>
        <label htmlFor="hashi-kit-file" className="hashi-kit-label">
          {__('File of puzzles', 'hashi-kit')}
        </label>
        <input
          id="hashi-kit-file"
          type="file"
          disabled={isBusy}
          onChange={({ target }) => open(target.files?.[0])}
          // A file that has been corrected can then be chosen again.
          onClick={({ currentTarget }) => (currentTarget.value = '')}
        />
        {isBusy && <Spinner />}
        <p className="description">
          {__('A file from Hashi Kit, a spreadsheet, or a list of codes or links.', 'hashi-kit')}
        </p>
      </div>
      <AdminNotice status="error">{error}</AdminNotice>
      {reading?.problems[0] && (
        <AdminNotice status="error">
          <p>{__('Correct these puzzles, then choose the file again.', 'hashi-kit')}</p>
          <ul className="ul-disc">
            {cutShort(reading.problems.map(describeProblem)).map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </AdminNotice>
      )}
      {reading && clashesOf(reading.entries).length > 0 && (
        <Clashes series={reading} settle={(change) => show(change(reading))} />
      )}
      <AdminNotice status="warning">{unsoundWarning}</AdminNotice>
      <AdminNotice status="warning">{repeatsWarning(reading?.entries ?? [])}</AdminNotice>
      <AdminNotice status="info">{cutShort(reading?.notes ?? []).join(' ')}</AdminNotice>
      {/* A note may say that the encoding was guessed. */}
      {(reading?.notes[0] ?? chosen?.encoding) && (
        <SelectControl
          label={__('Encoding', 'hashi-kit')}
          value={chosen?.encoding ?? ''}
          disabled={isBusy}
          options={encodings}
          onChange={(encoding) => open(chosen?.file, encoding || undefined)}
        />
      )}
    </>
  );
}

/** Names the days after `today` on which readers would get a puzzle for the second time. */
export function repeatsWarning(entries: readonly Entry[], today = ''): string {
  const dates = repeatsOf(entries).flatMap((group) => group.slice(1).map(({ date }) => date));
  /* translators: %s: a list of dates. */
  const pattern = __('These days repeat a puzzle, which readers would find already solved: %s', 'hashi-kit');
  return listing(
    pattern,
    dates
      .filter((date) => date > today)
      .sort()
      .map((date) => formatDate(date)),
  );
}
