// The dialogs in which a day's puzzle, or one with no date, is played and changed.
import type { Collection, Entry } from '@hashi-kit/engine';
import { isDate } from '@hashi-kit/engine/internal/formats';
import {
  dueEntries,
  refuseRepeat,
  replaceDay,
  requestFor,
  sparesOf,
  swapDays,
} from '@hashi-kit/engine/internal/schedule';
import { Button, SelectControl, TextareaControl, TextControl } from '@wordpress/components';
import { type ReactNode, useState } from 'react';
import { describeProblem, generatePuzzles, planOf, readInput, runJob, valueOf } from '../engine.ts';
import { VerdictLine } from '../verdict.tsx';
import { __, formatDate, site, sprintf, useAttempt } from '../wordpress.tsx';
import { FAULTS } from '../words.ts';
import { codeOf } from './changes.ts';
import { AdminNotice, Dialog, Sample } from './parts.tsx';
import type { DeskProps } from './saving.ts';

type DialogProps = DeskProps & { readonly close: () => void };

export function DayDialog({ stored, save, date, close }: DialogProps & { date: string }): ReactNode {
  const [text, setText] = useState('');
  const [otherDate, setOtherDate] = useState('');
  const [outcome, setOutcome] = useState('');
  const { attempt, isBusy, error } = useAttempt();
  const entry = dueEntries(stored.entries, date).findLast((each) => each.date === date);
  const spares = sparesOf(stored.entries);

  const run = (success: string, work: () => Promise<boolean>): void =>
    attempt(async () => {
      setOutcome('');
      if (await work()) setOutcome(success);
    });
  const replace = (find: () => Promise<Entry | undefined> | Entry): void =>
    run(entry ? __('Saved. The old puzzle is kept as a spare.', 'hashi-kit') : __('Saved.', 'hashi-kit'), async () => {
      const found = await find();
      return found ? save((latest) => putOnDay(latest, date, found)) : false;
    });
  const generate = async (): Promise<Entry> => {
    const known = stored.entries.map(({ puzzle }) => puzzle);
    const [puzzle] = await generatePuzzles([requestFor(await planOf(stored), date)], known);
    return { puzzle };
  };
  const other = stored.entries.find((each) => each.date === otherDate);
  const swap = (): void => {
    if (entry && other) {
      const success = __('Saved. The two days have changed puzzles, and kept their numbers.', 'hashi-kit');
      return run(success, () => save((latest) => swapDays(latest, date, otherDate)));
    }
    const [from, to] = (entry ? [date, otherDate] : [otherDate, date]).map((each) => formatDate(each));
    /* translators: 1 and 2: dates. */
    const question = __(
      '%1$s has no puzzle to give back, so %2$s would be left empty. Move the puzzle all the same?',
      'hashi-kit',
    );
    /* translators: 1 and 2: dates. */
    const success = sprintf(__('Saved. The puzzle has moved to %1$s, and %2$s is now empty.', 'hashi-kit'), to, from);
    if (confirm(sprintf(question, to, from))) run(success, () => save((latest) => swapDays(latest, date, otherDate)));
  };
  const spareOptions = spares.map(({ name, puzzle }, index) => ({
    value: String(index),
    label: `${name ?? `#${index + 1}`} (${puzzle.width} × ${puzzle.height})`,
  }));

  return (
    <PuzzleDialog
      title={[`${formatDate(date, 'l')}, ${formatDate(date)}`, entry?.name].filter(Boolean).join(' · ')}
      entry={entry}
      close={close}
    >
      <p>
        {!entry
          ? __('This day has no puzzle.', 'hashi-kit')
          : date > stored.today
            ? __('Readers cannot see this puzzle before its day. Your moves here are not saved.', 'hashi-kit')
            : __('This puzzle has been published. Your moves here are not saved.', 'hashi-kit')}
      </p>
      <AdminNotice status="error">{error}</AdminNotice>
      <AdminNotice status="success">{outcome}</AdminNotice>
      <Button
        variant="primary"
        isBusy={isBusy}
        disabled={isBusy}
        accessibleWhenDisabled
        onClick={() => replace(generate)}
      >
        {entry ? __('Replace with a new puzzle', 'hashi-kit') : __('Make a puzzle for this day', 'hashi-kit')}
      </Button>
      {spares.length > 0 && (
        <SelectControl
          label={__('Or use a spare', 'hashi-kit')}
          value=""
          options={[{ value: '', label: __('Choose…', 'hashi-kit') }, ...spareOptions]}
          onChange={(index) => !isBusy && index && replace(() => spares[Number(index)])}
        />
      )}
      <div>
        <TextareaControl
          label={__('Or paste your own', 'hashi-kit')}
          placeholder={__(
            'A puzzle code, rows of digits and dots, a puzz.link address or cells from a spreadsheet.',
            'hashi-kit',
          )}
          rows={3}
          value={text}
          onChange={setText}
        />
        <Button
          variant="secondary"
          disabled={isBusy || !text.trim()}
          accessibleWhenDisabled
          onClick={() => replace(() => readOne(text))}
        >
          {__('Use this puzzle', 'hashi-kit')}
        </Button>
      </div>
      <div className="hashi-kit-row">
        <TextControl
          label={__('Or swap with another day', 'hashi-kit')}
          type="date"
          value={otherDate}
          onChange={setOtherDate}
        />
        <Button
          variant="secondary"
          disabled={isBusy || !isDate(otherDate) || otherDate === date || !(entry ?? other)}
          accessibleWhenDisabled
          onClick={swap}
        >
          {__('Swap', 'hashi-kit')}
        </Button>
      </div>
      {isDate(otherDate) && <p>{other ? <Sample entry={other} /> : __('No puzzle', 'hashi-kit')}</p>}
    </PuzzleDialog>
  );
}

/** For a spare, or for a puzzle of a collection that has no dates. */
export function SpareDialog({ stored, save, entry, close }: DialogProps & { entry: Entry }): ReactNode {
  const [date, setDate] = useState('');
  const { attempt, isBusy, error } = useAttempt();
  const finish = (change: (latest: Collection) => Collection): void =>
    attempt(async () => (await save(change)) && close());
  const without = (latest: Collection): Collection => {
    const own = ownCopy(latest, entry);
    return { ...latest, entries: latest.entries.filter((other) => other !== own) };
  };
  return (
    <PuzzleDialog title={entry.name ?? __('Puzzle', 'hashi-kit')} entry={entry} close={close}>
      <AdminNotice status="error">{error}</AdminNotice>
      {stored.first && (
        <div className="hashi-kit-row">
          <TextControl label={__('Put it on a day', 'hashi-kit')} type="date" value={date} onChange={setDate} />
          <Button
            variant="primary"
            disabled={isBusy || !isDate(date)}
            onClick={() => finish((latest) => putOnDay(latest, date, entry))}
          >
            {__('Save', 'hashi-kit')}
          </Button>
        </div>
      )}
      <Button
        variant="secondary"
        isDestructive
        disabled={isBusy}
        onClick={() => confirm(__('Delete this puzzle for good?', 'hashi-kit')) && finish(without)}
      >
        {__('Delete', 'hashi-kit')}
      </Button>
    </PuzzleDialog>
  );
}

function PuzzleDialog({
  title,
  entry,
  close,
  children,
}: {
  title: string;
  entry?: Entry;
  close: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Dialog title={title} onRequestClose={close} className="hashi-kit-dialog">
      <div className="hashi-kit-columns">
        {entry && (
          <div key={codeOf(entry)}>
            <VerdictLine puzzle={entry.puzzle} />
            {/* With no storage, trying the puzzle here leaves it unsolved on the site. */}
            <hashi-board
              puzzle={codeOf(entry)}
              heading={entry.name}
              author={entry.author}
              lang={site.language}
              storage="none"
              theme="light"
              orientation="fixed"
            />
          </div>
        )}
        <div className="hashi-kit-form">{children}</div>
      </div>
    </Dialog>
  );
}

/** The one puzzle in some pasted text. Nothing, if it is unsound and the user thinks better of it. */
async function readOne(text: string): Promise<Entry | undefined> {
  const { entries, problems } = await readInput(text);
  if (problems.length > 0) throw new Error(describeProblem(problems[0]));
  if (entries.length > 1) throw new Error(__('That is more than one puzzle. Paste just one.', 'hashi-kit'));
  const [verdict] = await runJob('verdicts', [entries[0].puzzle]);
  const isWanted = verdict === 'unique' || confirm(`${FAULTS[verdict]} ${__('Use it all the same?', 'hashi-kit')}`);
  return isWanted ? { ...entries[0], date: undefined } : undefined;
}

/** The collection's own undated copy of a puzzle, since each fetch makes new objects. */
function ownCopy({ entries }: Collection, entry: Entry): Entry | undefined {
  const copies = entries.filter((other) => !other.date && codeOf(other) === codeOf(entry));
  return copies.find(({ name }) => name === entry.name) ?? copies[0];
}

function putOnDay(series: Collection, date: string, entry: Entry): Collection {
  const refusal = refuseRepeat(series.entries, entry.puzzle, date);
  return refusal ? valueOf(refusal) : replaceDay(series, date, ownCopy(series, entry) ?? entry);
}
