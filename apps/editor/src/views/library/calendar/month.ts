import { addDays } from '@hashi-kit/engine/internal/schedule';
import { capitalised } from '@hashi-kit/engine/internal/text';
import { css, html, nothing, type TemplateResult } from 'lit';
import { Check, CircleAlert, Flag, Star } from 'lucide';
import type { Day, Days, DayState } from '../../../model/library/day-states.ts';
import { addMonths, formatDay, WEEKDAYS, weeksOf } from '../../../model/library/schedule.ts';
import { nameOf } from '../../../storage/records.ts';
import { icon } from '../../../ui/icon.ts';

export const STATE_WORDS: Readonly<Record<DayState, string>> = {
  clash: 'Two puzzles',
  unsolvable: 'No solution',
  ambiguous: 'Not unique',
  misnumbered: 'Same number',
  repeat: 'Repeat',
  published: 'Published',
  ready: 'Ready',
  hole: 'Hole',
  promised: 'Promised',
  beyond: 'Not filled',
  off: 'No puzzle',
};

export function isFaulty({ state, puzzle }: Day): boolean {
  return !!puzzle && state !== 'published' && state !== 'ready';
}

interface Month {
  readonly days: Days;
  /** The day that has the keyboard, whose month is shown. */
  readonly cursor: string;
  readonly chosen: string;
  readonly today: string;
  readonly press: (date: string) => void;
  readonly moveTo: (date: string) => void;
}

const DAY_KEYS: Readonly<Record<string, number | undefined>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};
const MONTH_KEYS: Readonly<Record<string, number | undefined>> = { PageUp: -1, PageDown: 1 };

/** A month of a series. It is one tab stop: the arrows go by days, the page keys by months, and with Shift by years. */
export function monthTable(month: Month): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    const [days, months] = [DAY_KEYS[event.key], MONTH_KEYS[event.key]];
    if (event.altKey || !(days ?? months)) return;
    event.preventDefault();
    month.moveTo(days ? addDays(month.cursor, days) : addMonths(month.cursor, months! * (event.shiftKey ? 12 : 1)));
  };
  const cell = (date?: string): TemplateResult =>
    html`<td>${date ? dayButton(month.days.at(date), month) : nothing}</td>`;
  return html`<table aria-labelledby="month" @keydown=${onKey}>
      <thead>
        <tr>
          ${WEEKDAYS.map((name) => html`<th scope="col" abbr=${name}>${name.slice(0, 3)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${weeksOf(month.cursor).map(
          (week) =>
            html`<tr>
              ${week.map(cell)}
            </tr>`,
        )}
      </tbody>
    </table>
    <p class="legend row muted small" aria-hidden="true">
      ${icon(Check)} Published ${icon(Star)} Special ${icon(Flag)} Last day
    </p>`;
}

function dayButton(day: Day, { cursor, chosen, today, press }: Month): TemplateResult {
  const { date, state, puzzle, rating, waiting, isLast } = day;
  const name = puzzle ? nameOf(puzzle) : (waiting?.name ?? '');
  const level = rating?.level ? capitalised(rating.level) : '';
  const isSpecial = !!puzzle?.extra?.ownName;
  const words = [
    formatDay(date, { dateStyle: 'long' }),
    name,
    level,
    STATE_WORDS[state],
    isSpecial && 'Special',
    isLast && 'Last day',
  ];
  const sign = isFaulty(day)
    ? CircleAlert
    : isLast
      ? Flag
      : isSpecial
        ? Star
        : state === 'published'
          ? Check
          : undefined;
  const isSound = state === 'published' || state === 'ready';
  return html`<button
    class="day ${isFaulty(day) ? 'faulty' : state} ${date === chosen ? 'chosen' : ''}"
    data-repeats
    data-level=${(isSound && rating?.level) || nothing}
    tabindex=${date === cursor ? 0 : -1}
    aria-current=${date === today ? 'date' : nothing}
    @click=${() => press(date)}
  >
    <span class="unseen">${words.filter(Boolean).join(', ')}</span>
    <span class="face" aria-hidden="true">
      <span class="top"><span class="date">${Number(date.slice(8))}</span>${sign && icon(sign)}</span>
      <b class="name">${name}</b><b class="number">${name.replace(/^.*?(\d+[a-z]*)$/, '#$1')}</b>
      <span class="note">${isSound ? level : state === 'off' ? nothing : STATE_WORDS[state]}</span>
    </span>
  </button>`;
}

export const monthStyles = css`
  table {
    width: calc(100% + 8px);
    margin-inline: -4px;
    border-spacing: 4px;
    table-layout: fixed;
  }
  th {
    color: var(--muted);
    font-size: 12px;
    font-weight: 540;
  }
  td {
    padding: 0;
  }
  .face {
    display: grid;
    flex: 1;
    grid-template: repeat(3, 17px) / minmax(0, 1fr);
    gap: 1px;
  }
  .legend {
    justify-content: end;
    gap: 4px;
  }
  .legend .icon {
    margin-inline-start: 10px;
  }
  button.day {
    position: relative;
    display: flex;
    width: 100%;
    padding: 4px 6px;
    border-color: transparent;
    background: var(--wash, var(--hover));
    font-size: 12px;
    font-weight: 450;
    text-align: start;
  }
  .face > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .day .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    color: var(--muted);
  }
  :is(.day, .legend) .icon {
    width: 14px;
    height: 14px;
  }
  .day b {
    font-weight: 620;
  }
  .day .note {
    color: var(--tone, var(--muted));
  }
  .day .number {
    display: none;
  }
  .day[aria-current] .date {
    padding: 0 5px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 650;
  }
  button.day.published {
    background: var(--sunken);
  }
  button.day:is(.off, .beyond, .hole, .promised) {
    border: 1px dashed var(--edge);
    background: none;
  }
  button.day.off {
    border-color: transparent;
  }
  button.day:is(.hole, .faulty) {
    --tone: var(--bad);
    border-color: var(--bad);
    background: none;
    border-width: 2px;
    margin-block: -1px;
  }
  button.day:is(.hole, .faulty) :is(.note, .icon) {
    color: var(--bad);
    font-weight: 620;
  }
  button.day.chosen {
    outline: 2px solid var(--ink);
    outline-offset: 0;
  }
  button.day:focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 0;
  }
  @container (max-width: 540px) {
    table {
      width: calc(100% + 20px);
      margin-inline: -10px;
      border-spacing: 2px;
    }
    button.day {
      padding: 3px;
      font-size: 11px;
    }
    .day .name {
      display: none;
    }
    .day .number {
      display: block;
    }
    .day .note {
      font-size: 9.5px;
      text-overflow: clip;
    }
    .day.beyond .note {
      visibility: hidden;
    }
  }
`;
