import { type Entry, type Reading, type Verdict, writeCode } from '@hashi-kit/engine';
import { isDate } from '@hashi-kit/engine/internal/formats';
import type { ChangeEvent, FormEvent, ReactNode } from 'react';
import { describeProblem, readInput, runJob } from '../engine.ts';
import { saveCollection, type Stored, type Summary } from '../server.ts';
import { __, _n, h, notice, site, sprintf, useAttempt, useState, wp } from '../wordpress.ts';
import { datedFrom, datesOf, merge, nextFreeDay, repeated } from './merge.ts';
import { describeSchedule } from './schedule.ts';

const { Button, RadioControl, Spinner, TextControl } = wp.components;

/** A list of faults is cut short after this many. */
const MOST_LISTED = 5;

interface UploadProps {
  /** The collection that the puzzles are for, unless they make a new one. */
  readonly earlier?: Stored;
  readonly done: (saved?: Summary) => void;
}

interface CheckedFile extends Reading {
  readonly verdicts: readonly Verdict[];
}

/** The form that takes a file of puzzles, says what is in it, and saves it. */
export function Upload({ earlier, done }: UploadProps): ReactNode {
  const wasDaily = !earlier || datesOf(earlier.entries).length > 0;
  const [file, setFile] = useState<CheckedFile>();
  const [title, setTitle] = useState(earlier?.title ?? '');
  const [order, setOrder] = useState(wasDaily ? 'daily' : 'list');
  const [firstDay, setFirstDay] = useState(nextFreeDay(earlier?.entries ?? [], site.today));
  const [mode, setMode] = useState('add');
  const { attempt, isBusy, error } = useAttempt();

  const open = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const chosen = target.files?.[0];
    setFile(undefined);
    if (!chosen) return;
    attempt(async () => {
      const reading = await readInput(chosen);
      const puzzles = reading.entries.map(({ puzzle }) => puzzle);
      setFile({ ...reading, verdicts: await runJob('verdicts', puzzles) });
      setTitle((typed) => typed || (reading.title ?? ''));
    });
  };

  const hasNoDates = file && datesOf(file.entries).length === 0;
  const needsDates = hasNoDates && order === 'daily';
  const isReady = file && file.problems.length === 0 && (!needsDates || isDate(firstDay));
  const added = !isReady ? [] : needsDates ? datedFrom(firstDay, file.entries) : file.entries;
  const kept = earlier && mode === 'add' ? earlier.entries : [];
  const entries = merge(kept, added);
  const dates = datesOf(entries);
  const warnings = isReady ? warningsOf(file, entries, kept.length + added.length - entries.length) : [];
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    attempt(async () => done(await saveCollection({ title, entries }, earlier)));
  };

  const radio = (label: string, selected: string, onChange: unknown, labels: Record<string, string>): ReactNode =>
    h(RadioControl, {
      label,
      selected,
      onChange,
      options: Object.entries(labels).map(([value, label]) => ({ value, label })),
    });

  return h(
    'form',
    { className: 'card hashi-kit-upload', onSubmit: submit },
    h('h2', null, earlier ? earlier.title : __('Add a collection', 'hashi-kit')),
    h('label', { htmlFor: 'hashi-kit-file' }, __('File of puzzles', 'hashi-kit')),
    // Emptied at each click, so that a file that has been corrected can be chosen again.
    h('input', { id: 'hashi-kit-file', type: 'file', disabled: isBusy, onChange: open, onClick: emptyFileInput }),
    h(
      'p',
      { className: 'description' },
      __('A file from Hashi Kit, a spreadsheet, or a list of codes or links.', 'hashi-kit'),
    ),
    file?.problems[0] &&
      notice(
        'error',
        __('Correct these puzzles, then choose the file again.', 'hashi-kit'),
        h('ul', null, ...cutShort(file.problems.map(describeProblem)).map((text) => h('li', null, text))),
      ),
    file?.notes[0] && notice('info', cutShort(file.notes).join(' ')),
    file &&
      h(TextControl, {
        label: __('Name', 'hashi-kit'),
        help: __('Readers see it when they share a result.', 'hashi-kit'),
        required: true,
        maxLength: 200,
        value: title,
        onChange: setTitle,
      }),
    hasNoDates &&
      radio(__('These puzzles have no dates', 'hashi-kit'), order, setOrder, {
        daily: __('Publish one a day', 'hashi-kit'),
        list: __('Publish all now, to be played in order', 'hashi-kit'),
      }),
    needsDates &&
      h(TextControl, { label: __('First day', 'hashi-kit'), type: 'date', value: firstDay, onChange: setFirstDay }),
    file &&
      earlier &&
      radio(__('The puzzles that it has now', 'hashi-kit'), mode, setMode, {
        add: __('Keep them', 'hashi-kit'),
        replace: __('Delete them', 'hashi-kit'),
      }),
    isReady &&
      h(
        'p',
        { role: 'status' },
        h('strong', null, describeSchedule({ count: entries.length, first: dates[0], last: dates.at(-1) ?? null })),
      ),
    ...warnings.map((warning) => notice('warning', warning)),
    error && notice('error', error),
    h(
      'div',
      { className: 'hashi-kit-row' },
      h(
        Button,
        { variant: 'primary', type: 'submit', disabled: isBusy || !isReady },
        warnings.length > 0 ? __('Save anyway', 'hashi-kit') : __('Save', 'hashi-kit'),
      ),
      h(Button, { variant: 'tertiary', onClick: () => done() }, __('Cancel', 'hashi-kit')),
      isBusy && h(Spinner),
    ),
  );
}

function emptyFileInput({ currentTarget }: FormEvent<HTMLInputElement>): void {
  currentTarget.value = '';
}

/** What an Editor should know before saving `entries`, in which the file's puzzles have replaced so many others. */
function warningsOf(file: CheckedFile, entries: readonly Entry[], replaced: number): string[] {
  const dates = datesOf(entries);
  const unsound = file.entries.flatMap(({ name, date }, index) =>
    file.verdicts[index] === 'unique' ? [] : [date ?? name ?? `#${index + 1}`],
  );
  const undated = dates.length > 0 ? entries.length - dates.length : 0;
  const repeats = new Set(repeated(entries.map(({ puzzle }) => writeCode(puzzle))));
  const repeatDates = datesOf(entries.filter(({ puzzle }) => repeats.has(writeCode(puzzle))));
  const listing = (pattern: string, items: readonly string[]): string | false =>
    items.length > 0 && sprintf(pattern, cutShort(items).join(', '));
  const counting = (pattern: string, count: number): string | false => count > 0 && sprintf(pattern, count);

  return [
    /* translators: %s: a list of puzzles. */
    listing(__('These puzzles do not have exactly one solution: %s', 'hashi-kit'), unsound),
    /* translators: %s: a list of dates. */
    listing(__('These days have more than one puzzle: %s', 'hashi-kit'), repeated(dates)),
    /* translators: %s: a list of dates. */
    listing(__('These days repeat a puzzle, which readers would find already solved: %s', 'hashi-kit'), repeatDates),
    /* translators: %d: a number of puzzles. */
    counting(
      _n(
        '%d puzzle has no date, so it will never come up.',
        '%d puzzles have no date, so they will never come up.',
        undated,
        'hashi-kit',
      ),
      undated,
    ),
    /* translators: %d: a number of puzzles. */
    counting(
      _n(
        '%d puzzle that it has now will be replaced.',
        '%d puzzles that it has now will be replaced.',
        replaced,
        'hashi-kit',
      ),
      replaced,
    ),
  ].filter((warning) => warning !== false);
}

function cutShort(items: readonly string[]): readonly string[] {
  return items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED), '…'] : items;
}
