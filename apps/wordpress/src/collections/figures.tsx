// Readers' figures: the switch, and a collection's chart, table and CSV.
import { spreadsheetLine } from '@hashi-kit/engine/internal/formats';
import { Button, Spinner, ToggleControl } from '@wordpress/components';
import { type ReactNode, useEffect, useState } from 'react';
import { type DayFigures, fetchFigures, type Figures, type Stored, switchFigures } from '../server.ts';
import { __, formatDate, site, sprintf, useAttempt } from '../wordpress.tsx';
import { AdminNotice, download } from './parts.tsx';

/** The chart and the table show this many puzzles at first, and as many more at each press. */
const DAYS_SHOWN = 30;

export function FiguresSwitch(): ReactNode {
  const [isOn, setOn] = useState(site.figuresAreOn);
  const { attempt, error } = useAttempt();
  return (
    <div className="hashi-kit-form">
      <ToggleControl
        label={__('Count starts, wins and solving times', 'hashi-kit')}
        help={__(
          'For every collection. Only totals are kept, on this site, with no cookie, address or identifier. If your pages are cached, clear the cache after changing this.',
          'hashi-kit',
        )}
        checked={isOn}
        onChange={(wanted) => attempt(() => switchFigures(wanted).then(() => setOn(wanted)))}
      />
      {isOn && (
        <p>
          <a href="options-privacy.php?tab=policyguide">{__('Suggested text for your privacy policy', 'hashi-kit')}</a>
        </p>
      )}
      <AdminNotice status="error">{error}</AdminNotice>
    </div>
  );
}

export function FiguresTab({ stored }: { stored: Stored }): ReactNode {
  const [figures, setFigures] = useState<Figures>();
  const { attempt, error } = useAttempt();
  useEffect(() => attempt(async () => setFigures(await fetchFigures(stored.id))), []);
  const hasGames = figures?.days.some(({ starts, wins }) => starts + wins > 0);
  return (
    <>
      <AdminNotice status="error">{error}</AdminNotice>
      {site.canSetFigures && (
        <div className="card">
          <FiguresSwitch />
        </div>
      )}
      <AdminNotice status="info">
        {!site.figuresAreOn &&
          !site.canSetFigures &&
          __('Readers’ games are not being counted. An Administrator can turn that on here.', 'hashi-kit')}
      </AdminNotice>
      {!figures && !error && <Spinner />}
      {figures &&
        (hasGames ? (
          <Report {...figures} name={stored.name} />
        ) : (
          <p>{__('No games have been counted yet.', 'hashi-kit')}</p>
        ))}
    </>
  );
}

function Report({ bands, days, name }: Figures & { name: string }): ReactNode {
  const [length, setLength] = useState(DAYS_SHOWN);
  const [chosen, setChosen] = useState(days.findLast(({ wins }) => wins > 0) ?? days.at(-1)!);
  const labelOf = (day: DayFigures): string => (day.date ? formatDate(day.date) : `#${days.indexOf(day) + 1}`);
  const shown = days.slice(-length);
  const bandNames = bands.map((start, band) =>
    band + 1 < bands.length ? `${clock(start)}–${clock(bands[band + 1])}` : `${clock(start)}+`,
  );
  const [starts, wins] = [__('Starts', 'hashi-kit'), __('Wins', 'hashi-kit')];

  const saveCsv = (): void => {
    const head = [
      'date',
      'name',
      'starts',
      'wins',
      'solved_percent',
      'estimated_median_seconds',
      ...bands.map((start) => `wins_from_${start}s`),
    ];
    const rows = days.map((day) =>
      [day.date, day.name, day.starts, day.wins, percentSolved(day), day.median, ...day.times].map((cell) =>
        String(cell ?? ''),
      ),
    );
    // Without the byte order mark, Excel garbles any letter beyond ASCII.
    download(`${name}-figures.csv`, `\uFEFF${[head, ...rows].map(spreadsheetLine).join('')}`, 'text/csv');
  };
  return (
    <>
      <div className="hashi-kit-charts">
        <Chart
          title={
            <>
              <span className="hashi-kit-key">{starts}</span> <span className="hashi-kit-key is-wins">{wins}</span>
            </>
          }
          bars={shown.map((day) => ({
            whole: day.starts,
            part: day.wins,
            label: `${labelOf(day)}: ${starts} ${day.starts}, ${wins} ${day.wins}`,
          }))}
          marks={shown.map((day, index) => (index === 0 || index === shown.length - 1 ? labelOf(day) : ''))}
        />
        <Chart
          /* translators: %s: a date. */
          title={sprintf(__('Solving times: %s', 'hashi-kit'), labelOf(chosen))}
          bars={chosen.times.map((part, band) => ({ whole: 0, part, label: `${bandNames[band]}: ${part}` }))}
          marks={bands.map((start, band) => (band % 4 === 0 ? clock(start) : ''))}
        />
      </div>
      <p className="hashi-kit-row">
        <Button variant="secondary" onClick={saveCsv}>
          {__('Download CSV', 'hashi-kit')}
        </Button>
        <span className="description">
          {__('Only a reader’s first game at a puzzle counts. Choose a day to see its solving times.', 'hashi-kit')}
        </span>
      </p>
      <div className="hashi-kit-scroller">
        <table className="widefat striped hashi-kit-figures">
          <thead>
            <tr>
              {[
                __('Day', 'hashi-kit'),
                __('Puzzle', 'hashi-kit'),
                starts,
                wins,
                __('Solved', 'hashi-kit'),
                __('Typical time', 'hashi-kit'),
              ].map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...shown].reverse().map((day) => (
              <tr key={days.indexOf(day)}>
                <th scope="row">
                  <button className="button-link" aria-pressed={day === chosen} onClick={() => setChosen(day)}>
                    {labelOf(day)}
                  </button>
                </th>
                <td>{day.name}</td>
                <td>{day.starts}</td>
                <td>{day.wins}</td>
                <td>{day.starts > 0 ? `${percentSolved(day)}%` : '–'}</td>
                <td>{day.median === null ? '–' : bandNames[bands.findLastIndex((start) => start < day.median!)]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {days.length > length && (
        <p>
          <Button variant="secondary" onClick={() => setLength(length + DAYS_SHOWN)}>
            {__('Show more', 'hashi-kit')}
          </Button>
        </p>
      )}
    </>
  );
}

interface ChartProps {
  readonly title: ReactNode;
  /** Each is a pale bar with a dark one in front of it. */
  readonly bars: readonly { readonly whole: number; readonly part: number; readonly label: string }[];
  /** What stands under each bar. Most are empty. */
  readonly marks: readonly string[];
}

function Chart({ title, bars, marks }: ChartProps): ReactNode {
  const most = Math.max(1, ...bars.map(({ whole, part }) => Math.max(whole, part)));
  return (
    <figure className="hashi-kit-chart">
      <figcaption>{title}</figcaption>
      <div className="hashi-kit-bars" data-most={most}>
        {bars.map(({ whole, part, label }, index) => (
          <div key={index} role="img" aria-label={label} title={label}>
            <span style={{ height: `${(100 * whole) / most}%` }} />
            <span style={{ height: `${(100 * part) / most}%` }} />
          </div>
        ))}
      </div>
      <div className="hashi-kit-marks" aria-hidden>
        {marks.map((mark, index) => (
          <span key={index}>{mark}</span>
        ))}
      </div>
    </figure>
  );
}

function percentSolved({ starts, wins }: DayFigures): number | undefined {
  return starts > 0 ? Math.min(100, Math.round((100 * wins) / starts)) : undefined;
}

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
