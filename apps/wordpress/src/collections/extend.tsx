import type { Entry } from '@hashi-kit/engine';
import { fillDays, holesOf, type Plan, refusePlan, storedPlan, withPlan } from '@hashi-kit/engine/internal/schedule';
import { Button } from '@wordpress/components';
import { type ReactNode, useEffect, useState } from 'react';
import { planOf, valueOf } from '../engine.ts';
import type { Stored } from '../server.ts';
import { __, formatDate, messageOf, sprintf, useAttempt } from '../wordpress.tsx';
import { countPuzzles, describeSchedule, listing } from '../words.ts';
import { daysToFill, extensionOf, stillNeeded } from './changes.ts';
import { AdminNotice, Dialog } from './parts.tsx';
import { describePlan, useMaking, useWeeks, WeekFields } from './plan.tsx';
import type { DeskProps } from './saving.ts';

/** Offered for a collection whose own puzzles suggest no plan. */
const PLAIN_PLAN: Plan = { week: Array.from({ length: 7 }, () => ({ level: 'normal' })), style: 'print' };

/** The weekly plan, the warning that the run is ending, and the button that extends it. */
export function Extend({ stored, save }: DeskProps): ReactNode {
  const [plan, setPlan] = useState<Plan>();
  const [planFault, setPlanFault] = useState('');
  const [isPlanning, setPlanning] = useState(false);
  const [outcome, setOutcome] = useState('');
  const [weeks, weeksField] = useWeeks(__('Extend by', 'hashi-kit'));
  const { make, progress } = useMaking();
  const { attempt, isBusy, error } = useAttempt();
  useEffect(() => {
    planOf(stored).then(
      (found) => (setPlan(found), setPlanFault('')),
      (cause) => setPlanFault(messageOf(cause)),
    );
  }, [stored.revision]);

  const extend = async (): Promise<void> => {
    setOutcome('');
    const period = extensionOf(stored, stored.today, weeks);
    const usedPlan = plan ?? (await planOf(stored));
    const made = await make(stored, usedPlan, daysToFill(stored, period));
    if (!made) return;
    let added: readonly Entry[] = [];
    await save((latest) => {
      // A plan that was worked out is stored, so that it cannot drift from one extension to the next.
      const planned = hasPlan(latest) ? latest : withPlan(latest, usedPlan);
      added = stillNeeded(planned, period, made);
      return valueOf(fillDays(planned, added));
    });
    const days = { count: added.length, first: added.at(0)?.date, last: added.at(-1)?.date };
    /* translators: %s: a number of puzzles, perhaps with their dates. */
    setOutcome(sprintf(__('Added: %s.', 'hashi-kit'), days.first ? describeSchedule(days) : countPuzzles(0)));
  };
  const holes = holesOf(stored).flatMap(({ date }) => (date >= stored.today ? formatDate(date) : []));
  /* translators: %s: a list of dates. */
  const holesWarning = listing(
    __('These days have no puzzle, so readers would keep the one before: %s', 'hashi-kit'),
    holes,
  );

  return (
    <>
      <AdminNotice status="warning">{stored.ending}</AdminNotice>
      <AdminNotice status="warning">{holesWarning}</AdminNotice>
      <AdminNotice status="success">{outcome}</AdminNotice>
      <AdminNotice status="error">{error || planFault}</AdminNotice>
      <div className="hashi-kit-extend">
        <div>
          <strong>
            {hasPlan(stored)
              ? __('Weekly plan', 'hashi-kit')
              : __('Weekly plan, worked out from the last weeks', 'hashi-kit')}
          </strong>{' '}
          <Button variant="link" disabled={isBusy || !(plan ?? planFault)} onClick={() => setPlanning(true)}>
            {__('Change', 'hashi-kit')}
          </Button>
          <div>{plan ? describePlan(plan) : '…'}</div>
        </div>
        {progress ?? (
          <div className="hashi-kit-row">
            {weeksField}
            <Button
              variant={stored.ending ? 'primary' : 'secondary'}
              isBusy={isBusy}
              disabled={isBusy || stored.clashes.length > 0}
              onClick={() => attempt(extend)}
            >
              {__('Extend', 'hashi-kit')}
            </Button>
          </div>
        )}
      </div>
      {isPlanning && <PlanDialog first={plan ?? PLAIN_PLAN} save={save} close={() => setPlanning(false)} />}
    </>
  );
}

function hasPlan(stored: Stored): boolean {
  const plan = storedPlan(stored);
  return plan.ok && Boolean(plan.value);
}

function PlanDialog({ first, save, close }: Pick<DeskProps, 'save'> & { first: Plan; close: () => void }): ReactNode {
  const [plan, setPlan] = useState(first);
  const { attempt, isBusy, error } = useAttempt();
  const store = async (): Promise<void> => {
    const refusal = refusePlan(plan);
    if (refusal) valueOf(refusal);
    await save((latest) => withPlan(latest, plan));
    close();
  };
  return (
    <Dialog title={__('Weekly plan', 'hashi-kit')} onRequestClose={close} className="hashi-kit-dialog">
      <div className="hashi-kit-form">
        <p>
          {__(
            'The plan applies to puzzles that are made from now on. Those on the calendar stay as they are.',
            'hashi-kit',
          )}
        </p>
        <WeekFields plan={plan} onChange={setPlan} />
        <AdminNotice status="error">{error}</AdminNotice>
        <Button variant="primary" isBusy={isBusy} disabled={isBusy} onClick={() => attempt(store)}>
          {__('Save', 'hashi-kit')}
        </Button>
      </div>
    </Dialog>
  );
}
