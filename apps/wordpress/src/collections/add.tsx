// The two forms that make a collection: from a weekly plan, and from a file.
import type { Collection, Reading } from '@hashi-kit/engine';
import { isDate } from '@hashi-kit/engine/internal/formats';
import { datedOf, moveRun, type Plan, sparesOf, withPlan } from '@hashi-kit/engine/internal/schedule';
import { Button, RadioControl, TextControl } from '@wordpress/components';
import { type ReactNode, useState } from 'react';
import { valueOf } from '../engine.ts';
import { createCollection, listCollections } from '../server.ts';
import { __, site, sprintf, useAttempt } from '../wordpress.tsx';
import { countPuzzles, describeSchedule } from '../words.ts';
import { daysToFill, extensionOf } from './changes.ts';
import { FileField } from './file.tsx';
import { AdminNotice, pageUrl, Tabs } from './parts.tsx';
import { useMaking, useWeeks, WeekFields } from './plan.tsx';

const FIRST_PLAN: Plan = {
  week: (['easy', 'easy', 'normal', 'normal', 'hard', 'hard', 'crazy'] as const).map((level) => ({ level })),
  style: 'print',
  timezone: site.timezone,
};

export function AddCollection({ source }: { source: 'plan' | 'file' }): ReactNode {
  const labels = { plan: __('From a weekly plan', 'hashi-kit'), file: __('From a file', 'hashi-kit') };
  return (
    <>
      <h1>{__('Add a collection', 'hashi-kit')}</h1>
      <Tabs labels={labels} chosen={source} urlOf={(add) => pageUrl({ add })} />
      {source === 'plan' ? <FromPlan /> : <FromFile />}
    </>
  );
}

function FromPlan(): ReactNode {
  const [title, setTitle] = useState('');
  const [firstDay, setFirstDay] = useState(site.today);
  const [plan, setPlan] = useState(FIRST_PLAN);
  const [weeks, weeksField] = useWeeks(__('Make puzzles for', 'hashi-kit'));
  const { make, progress } = useMaking();
  // If the site refuses the name, the puzzles need not be made again.
  const [made, setMade] = useState<{ choices: string; series: Collection }>();

  const collect = async (): Promise<Collection | undefined> => {
    const choices = JSON.stringify([firstDay, plan, weeks]);
    if (made?.choices === choices) return { ...made.series, title };
    // This shows a lapsed login or a taken name before the wait, not after it.
    if ((await listCollections()).some((other) => other.title === title.trim())) {
      throw new Error(
        __('A collection has this name already. Choose another name, or add the puzzles to that one.', 'hashi-kit'),
      );
    }
    const empty = withPlan<Collection>({ title, entries: [] }, plan);
    const entries = await make(empty, plan, daysToFill(empty, extensionOf(empty, firstDay, weeks)));
    if (entries) setMade({ choices, series: { ...empty, entries } });
    return entries && { ...empty, entries };
  };
  return (
    <NewForm
      label={__('Start the daily puzzle', 'hashi-kit')}
      isReady={isDate(firstDay) && plan.week.some(Boolean)}
      collect={collect}
      progress={progress}
    >
      <p>
        {__(
          'Each day gets a new, numbered puzzle with exactly one solution. You can preview and change any of them afterwards.',
          'hashi-kit',
        )}
      </p>
      <NameField title={title} setTitle={setTitle} />
      <WeekFields plan={plan} onChange={setPlan} />
      <div className="hashi-kit-row">
        <TextControl
          label={__('First day', 'hashi-kit')}
          type="date"
          required
          value={firstDay}
          onChange={setFirstDay}
        />
        {weeksField}
      </div>
    </NewForm>
  );
}

function FromFile(): ReactNode {
  const [reading, setReading] = useState<Reading>();
  const [typedTitle, setTitle] = useState<string>();
  const [order, setOrder] = useState('daily');
  const [firstDay, setFirstDay] = useState(site.today);

  const title = typedTitle ?? reading?.title ?? '';
  const hasNoDates = reading && datedOf(reading.entries).length === 0;
  const needsDates = hasNoDates && order === 'daily';
  const dating = needsDates && isDate(firstDay) ? moveRun(reading, firstDay) : undefined;
  const series = needsDates ? dating?.ok && dating.value : reading;
  const days = datedOf(series ? series.entries : []);
  const spares = sparesOf(series ? series.entries : []).length;
  const orders = [
    { value: 'daily', label: __('Publish one a day', 'hashi-kit') },
    { value: 'list', label: __('Publish all now, to be played in order', 'hashi-kit') },
  ];
  const collect = (): Promise<Collection> => Promise.resolve({ ...(dating ? valueOf(dating) : reading!), title });

  return (
    <NewForm label={__('Save', 'hashi-kit')} isReady={Boolean(series)} collect={collect}>
      <FileField onChange={setReading} />
      {reading && <NameField title={title} setTitle={setTitle} />}
      {hasNoDates && (
        <RadioControl
          label={__('These puzzles have no dates', 'hashi-kit')}
          selected={order}
          options={orders}
          onChange={setOrder}
        />
      )}
      {needsDates && (
        <TextControl label={__('First day', 'hashi-kit')} type="date" value={firstDay} onChange={setFirstDay} />
      )}
      {series && (
        <p role="status">
          <strong>
            {describeSchedule({ count: series.entries.length - spares, first: days[0]?.date, last: days.at(-1)?.date })}
          </strong>
          <br />
          {spares > 0 && describeSpares(spares)}
        </p>
      )}
    </NewForm>
  );
}

export function describeSpares(count: number): string {
  /* translators: %s: a number of puzzles, such as "3 puzzles". */
  return sprintf(__('Kept as spares, which readers do not see: %s', 'hashi-kit'), countPuzzles(count));
}

export function NameField({ title, setTitle }: { title: string; setTitle: (title: string) => void }): ReactNode {
  return (
    <TextControl
      label={__('Name', 'hashi-kit')}
      help={__('Readers see it when they share a result.', 'hashi-kit')}
      required
      maxLength={200}
      value={title}
      onChange={setTitle}
    />
  );
}

interface NewFormProps {
  readonly label: string;
  readonly isReady: boolean;
  /** Gives the collection to store, or nothing if the user cancels. */
  readonly collect: () => Promise<Collection | undefined>;
  readonly progress?: ReactNode;
  readonly children: ReactNode;
}

function NewForm({ label, isReady, collect, progress, children }: NewFormProps): ReactNode {
  const { attempt, isBusy, error } = useAttempt();
  const save = async (): Promise<void> => {
    const collection = await collect();
    if (collection) location.assign(pageUrl({ collection: (await createCollection(collection)).id, new: 1 }));
  };
  return (
    <form className="card hashi-kit-form" onSubmit={(event) => (event.preventDefault(), attempt(save))}>
      <fieldset className="hashi-kit-form" disabled={isBusy}>
        {children}
      </fieldset>
      <AdminNotice status="error">{error}</AdminNotice>
      {progress ?? (
        <div className="hashi-kit-row">
          <Button variant="primary" type="submit" isBusy={isBusy} disabled={isBusy || !isReady}>
            {label}
          </Button>
          <Button variant="tertiary" href={pageUrl()}>
            {__('Cancel', 'hashi-kit')}
          </Button>
        </div>
      )}
    </form>
  );
}
