import { sparesOf } from '@hashi-kit/engine/internal/schedule';
import { Button, Spinner } from '@wordpress/components';
import { type ReactNode, useEffect, useState } from 'react';
import { fetchCollection, type Stored } from '../server.ts';
import { __, site, useAttempt } from '../wordpress.tsx';
import { describeSchedule } from '../words.ts';
import { NameField } from './add.tsx';
import { Calendar, Shelf } from './calendar.tsx';
import { Clashes } from './clashes.tsx';
import { Extend } from './extend.tsx';
import { FiguresTab } from './figures.tsx';
import { repeatsWarning } from './file.tsx';
import { AdminNotice, Dialog, pageUrl, ShortcodeField, Tabs } from './parts.tsx';
import { type DeskProps, saveConfirmed } from './saving.ts';
import { Update } from './update.tsx';

/** One collection's page. */
export function Desk({ id, tab, isNew }: { id: number; tab: string | null; isNew: boolean }): ReactNode {
  const [stored, setStored] = useState<Stored>();
  const [isFresh, setFresh] = useState(isNew);
  const [isRenaming, setRenaming] = useState(false);
  const { attempt, error } = useAttempt();
  useEffect(() => attempt(async () => setStored(await fetchCollection(id))), []);
  if (!stored) return error ? <AdminNotice status="error">{error}</AdminNotice> : <Spinner />;

  const save: DeskProps['save'] = async (change) => {
    const [latest, isSaved] = await saveConfirmed(id, change);
    setStored(latest);
    setFresh(false);
    return isSaved;
  };
  const props = { stored, save };
  const labels = {
    puzzles: stored.first ? __('Calendar', 'hashi-kit') : __('Puzzles', 'hashi-kit'),
    figures: __('Readers', 'hashi-kit'),
    update: __('Update from a file', 'hashi-kit'),
  };
  const chosen = tab === 'figures' || tab === 'update' ? tab : 'puzzles';

  return (
    <>
      <h1 className="wp-heading-inline">{stored.title}</h1>{' '}
      <button className="page-title-action" onClick={() => setRenaming(true)}>
        {__('Rename', 'hashi-kit')}
      </button>
      {isRenaming && <Rename {...props} close={() => setRenaming(false)} />}
      <p className="hashi-kit-row hashi-kit-facts">
        <a href={pageUrl()}>{__('← All collections', 'hashi-kit')}</a>
        <span>{describeSchedule(stored)}</span>
        <ShortcodeField name={stored.name} />
        <a href={`post-new.php?post_type=page&hashi-collection=${encodeURIComponent(stored.name)}`}>
          {__('Put it on a new page', 'hashi-kit')}
        </a>
      </p>
      <AdminNotice status="success">
        {isFresh &&
          __(
            'The collection is saved. To show it, choose it in a Hashi puzzle block in any post or page, or paste its shortcode.',
            'hashi-kit',
          )}
      </AdminNotice>
      <AdminNotice status="error">{error}</AdminNotice>
      <AdminNotice status="info">
        {isFresh &&
          !site.figuresAreOn &&
          __('Readers’ games are not being counted. An Administrator can turn that on under Readers.', 'hashi-kit')}
      </AdminNotice>
      {stored.clashes.length > 0 && <Clashes series={stored} settle={(change) => attempt(() => save(change))} />}
      <Tabs labels={labels} chosen={chosen} urlOf={(tab) => pageUrl({ collection: id, tab })} />
      {chosen === 'figures' && <FiguresTab stored={stored} />}
      {chosen === 'update' && <Update {...props} />}
      {chosen === 'puzzles' && (stored.first ? <Daily {...props} /> : <Shelf {...props} entries={stored.entries} />)}
    </>
  );
}

function Daily(props: DeskProps): ReactNode {
  const { entries, today } = props.stored;
  const spares = sparesOf(entries);
  return (
    <>
      <Extend {...props} />
      <AdminNotice status="warning">{repeatsWarning(entries, today)}</AdminNotice>
      <Calendar {...props} />
      {spares.length > 0 && (
        <>
          <h2>{__('Spares', 'hashi-kit')}</h2>
          <p>
            {__(
              'Readers do not see these. A puzzle that is replaced comes here, and you can put it on any day.',
              'hashi-kit',
            )}
          </p>
          <Shelf {...props} entries={spares} />
        </>
      )}
    </>
  );
}

function Rename({ stored, save, close }: DeskProps & { close: () => void }): ReactNode {
  const [title, setTitle] = useState(stored.title);
  const { attempt, isBusy, error } = useAttempt();
  const rename = (): Promise<void> => save((latest) => ({ ...latest, title })).then(close);
  return (
    <Dialog title={__('Rename', 'hashi-kit')} onRequestClose={close}>
      <form className="hashi-kit-form" onSubmit={(event) => (event.preventDefault(), attempt(rename))}>
        <NameField title={title} setTitle={setTitle} />
        <p>{__('Its shortcode stays the same, so posts go on showing it.', 'hashi-kit')}</p>
        <AdminNotice status="error">{error}</AdminNotice>
        <Button variant="primary" type="submit" isBusy={isBusy} disabled={isBusy}>
          {__('Save', 'hashi-kit')}
        </Button>
      </form>
    </Dialog>
  );
}
