import { writeCollection } from '@hashi-kit/engine';
import { Button, Spinner } from '@wordpress/components';
import { type FocusEvent, type ReactNode, useEffect, useState } from 'react';
import { deleteCollection, fetchCollection, listCollections, type Stored, type Summary } from '../server.ts';
import { __, notice, sprintf, useAttempt, wp } from '../wordpress.tsx';
import { describeSchedule, scheduleWarning } from './schedule.ts';
import { Upload } from './upload.tsx';

/** The admin page: a table of the site's collections, or the form that adds to them. */
function Collections(): ReactNode {
  const [collections, setCollections] = useState<readonly Summary[]>();
  const [upload, setUpload] = useState<{ earlier?: Stored }>();
  const [saved, setSaved] = useState<Summary>();
  const { attempt, error } = useAttempt();
  const refresh = async (): Promise<void> => setCollections(await listCollections());
  useEffect(() => attempt(refresh), []);

  if (upload) {
    const done = (summary?: Summary): void => {
      setSaved(summary);
      setUpload(undefined);
      attempt(refresh);
    };
    return <Upload {...upload} done={done} />;
  }

  const remove = async ({ id, title }: Summary): Promise<void> => {
    /* translators: %s: the name of a collection of puzzles. */
    if (!confirm(sprintf(__('Delete “%s” for good? It will vanish from every post.', 'hashi-kit'), title))) return;
    await deleteCollection(id);
    setSaved(undefined);
    await refresh();
  };
  const action = (label: string, work: () => Promise<void>, isDestructive = false): ReactNode => (
    <Button variant="link" isDestructive={isDestructive} onClick={() => attempt(work)}>
      {label}
    </Button>
  );
  const row = (summary: Summary): ReactNode => (
    <tr key={summary.id}>
      <td>
        <strong>{summary.title}</strong>
        <div className="hashi-kit-row">
          {action(__('Add puzzles', 'hashi-kit'), async () =>
            setUpload({ earlier: await fetchCollection(summary.id) }),
          )}
          {action(__('Download', 'hashi-kit'), () => download(summary))}
          {action(__('Delete', 'hashi-kit'), () => remove(summary), true)}
        </div>
      </td>
      <td>
        {describeSchedule(summary)}
        <div className="hashi-kit-warning">{scheduleWarning(summary)}</div>
      </td>
      <td>{shortcodeField(summary)}</td>
    </tr>
  );
  const columns = [__('Name', 'hashi-kit'), __('Puzzles', 'hashi-kit'), __('Shortcode', 'hashi-kit')];
  /* translators: %s: the name of a collection of puzzles. */
  const savedMessage = __(
    '“%s” is saved. To show it, choose it in a Hashi puzzle block, or paste its shortcode.',
    'hashi-kit',
  );
  /* translators: %s: a time zone, such as Europe/Paris. */
  const purpose = __(
    'A collection gives readers a new puzzle each day, at midnight in the site’s time zone (%s). Later puzzles stay private.',
    'hashi-kit',
  );

  return (
    <>
      <p>{sprintf(purpose, wp.date.getSettings().timezone.string || `UTC${utcOffset()}`)}</p>
      <p>{__('For a single puzzle you need no collection: add the Hashi puzzle block to a post.', 'hashi-kit')}</p>
      {saved && notice('success', sprintf(savedMessage, saved.title))}
      {error && notice('error', error)}
      <p>
        <Button variant="primary" onClick={() => setUpload({})}>
          {__('Add a collection', 'hashi-kit')}
        </Button>
      </p>
      {!collections && !error && <Spinner />}
      {collections?.[0] && (
        <table className="widefat striped">
          <thead>
            <tr>
              {columns.map((column) => (
                <th scope="col">{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>{collections.map(row)}</tbody>
        </table>
      )}
    </>
  );
}

function utcOffset(): string {
  const hours = Number(wp.date.getSettings().timezone.offset);
  return hours > 0 ? `+${hours}` : String(hours || '');
}

function shortcodeField({ name }: Summary): ReactNode {
  return (
    <input
      type="text"
      className="code"
      readOnly
      aria-label={__('Shortcode', 'hashi-kit')}
      value={`[hashi collection="${name}"]`}
      onFocus={({ target }: FocusEvent<HTMLInputElement>) => target.select()}
    />
  );
}

async function download({ id, name }: Summary): Promise<void> {
  const file = new Blob([writeCollection(await fetchCollection(id))], { type: 'application/json' });
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: `${name}.json` }).click();
}

const container = document.getElementById('hashi-kit-collections')!;
if (wp.element.createRoot) wp.element.createRoot(container).render(<Collections />);
else wp.element.render(<Collections />, container);
