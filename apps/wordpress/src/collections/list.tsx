import { writeCollection } from '@hashi-kit/engine';
import { Spinner } from '@wordpress/components';
import { type ReactNode, useEffect, useState } from 'react';
import { deleteCollection, fetchCollection, listCollections, type Summary } from '../server.ts';
import { __, formatDate, site, sprintf, useAttempt, wp } from '../wordpress.tsx';
import { describeSchedule, listing } from '../words.ts';
import { FiguresSwitch } from './figures.tsx';
import { AdminNotice, download, pageUrl, ShortcodeField } from './parts.tsx';

/** The table of the site's collections. */
export function CollectionList(): ReactNode {
  const [collections, setCollections] = useState<readonly Summary[]>();
  const { attempt, error } = useAttempt();
  const refresh = async (): Promise<void> => setCollections(await listCollections());
  useEffect(() => attempt(refresh), []);

  const remove = async ({ id, title }: Summary): Promise<void> => {
    /* translators: %s: the name of a collection of puzzles. */
    if (!confirm(sprintf(__('Delete “%s” for good? It will vanish from every post.', 'hashi-kit'), title))) return;
    await deleteCollection(id);
    await refresh();
  };
  const save = async ({ id, name }: Summary): Promise<void> =>
    download(`${name}.json`, writeCollection(await fetchCollection(id)), 'application/json');
  /* translators: %s: a time zone, such as Europe/Paris. */
  const purpose = __(
    'A collection gives readers a new puzzle each day, at midnight in the site’s time zone (%s). Later puzzles stay private.',
    'hashi-kit',
  );

  return (
    <>
      <h1 className="wp-heading-inline">{__('Hashi puzzles', 'hashi-kit')}</h1>{' '}
      <a className="page-title-action" href={pageUrl({ add: 'plan' })}>
        {__('Add a collection', 'hashi-kit')}
      </a>
      <p>
        {sprintf(purpose, wp.date.getSettings().timezone.string || `UTC${utcOffset()}`)}{' '}
        {__('For a single puzzle you need no collection: add the Hashi puzzle block to a post.', 'hashi-kit')}
      </p>
      <AdminNotice status="error">{error}</AdminNotice>
      {!collections && !error && <Spinner />}
      {collections?.length === 0 && (
        <p>
          <a className="button button-primary button-hero" href={pageUrl({ add: 'plan' })}>
            {__('Start a daily puzzle', 'hashi-kit')}
          </a>
        </p>
      )}
      {collections?.[0] && (
        <>
          <table className="widefat striped hashi-kit-list">
            <thead>
              <tr>
                <th scope="col">{__('Name', 'hashi-kit')}</th>
                <th scope="col">{__('Puzzles', 'hashi-kit')}</th>
                <th scope="col">{__('Shortcode', 'hashi-kit')}</th>
              </tr>
            </thead>
            <tbody>
              {collections.map((summary) => (
                <tr key={summary.id}>
                  <td>
                    <a className="row-title" href={pageUrl({ collection: summary.id })}>
                      {summary.title}
                    </a>
                    <div className="hashi-kit-row">
                      <a href={pageUrl({ collection: summary.id })}>
                        {summary.first ? __('Calendar', 'hashi-kit') : __('Puzzles', 'hashi-kit')}
                      </a>
                      <a href={pageUrl({ collection: summary.id, tab: 'figures' })}>{__('Readers', 'hashi-kit')}</a>
                      <button className="button-link" onClick={() => attempt(() => save(summary))}>
                        {__('Download the puzzles', 'hashi-kit')}
                      </button>
                      <button className="button-link button-link-delete" onClick={() => attempt(() => remove(summary))}>
                        {__('Delete', 'hashi-kit')}
                      </button>
                    </div>
                  </td>
                  <td>
                    {describeSchedule(summary)}
                    <div className="hashi-kit-warning">{warningOf(summary)}</div>
                  </td>
                  <td>
                    <ShortcodeField name={summary.name} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          {site.canSetFigures && (
            <div className="card">
              <h2>{__('Readers’ figures', 'hashi-kit')}</h2>
              <FiguresSwitch />
            </div>
          )}
        </>
      )}
    </>
  );
}

function warningOf({ first, warning, clashes }: Summary): string {
  /* translators: %s: a list of dates. */
  if (clashes.length > 0)
    return listing(
      __('These days have more than one puzzle: %s', 'hashi-kit'),
      clashes.map((date) => formatDate(date)),
    );
  return first && first > site.today ? __('It has not begun, so readers get no puzzle yet.', 'hashi-kit') : warning;
}

function utcOffset(): string {
  const hours = Number(wp.date.getSettings().timezone.offset);
  return hours > 0 ? `+${hours}` : String(hours || '');
}
