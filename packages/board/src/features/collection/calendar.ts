import { LEVELS } from '@hashi-kit/engine/deduce';
import type { Entry } from '@hashi-kit/engine/internal/own-formats';
import type { GameLevel } from '@hashi-kit/engine/internal/game';
import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../../core/view.ts';
import { button, formatDate } from '../../core/widgets.ts';

/** What the archive tells of an entry. */
export interface EntryFacts {
  readonly entry: Entry;
  readonly level?: GameLevel;
  readonly state?: keyof typeof SIGNS;
  readonly pick: () => unknown;
}

interface Month {
  /** Those that have puzzles, in order, each as `YYYY-MM`. */
  readonly months: readonly string[];
  readonly month: string;
  readonly facts: readonly EntryFacts[];
  readonly turnTo: (month: string) => void;
}

const SIGNS = { won: '✓', lost: '✕', started: '…' };
const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** One month of puzzles, each with its level in dots and a sign for how far the reader got. */
export function calendar({ board, language, t }: View, { months, month, facts, turnTo }: Month): TemplateResult {
  // Days before the first and after the last run on into the months on either side.
  const dateOf = (day: number): Date => new Date(new Date(month).setUTCDate(day));
  const spell = (day: number, parts: Intl.DateTimeFormatOptions): string =>
    dateOf(day).toLocaleDateString(language, { ...parts, timeZone: 'UTC' });
  const firstShown = 1 - ((dateOf(1).getUTCDay() - firstWeekday(language) + 7) % 7);
  const days = Array.from({ length: 32 - firstShown }, (_, index) => firstShown + index);

  const cell = (day: number): TemplateResult => {
    const date = dateOf(day).toISOString().slice(0, 10);
    const found = facts.findLast(({ entry }) => entry.date === date);
    if (!found) return html`<span aria-hidden="true">${date.startsWith(month) ? day : ''}</span>`;
    const { entry, level, state, pick } = found;
    const words = [
      entry.name,
      formatDate(date, language),
      level && t(`level.${level}`),
      state && t(`archive.${state}`),
    ];
    const label = words.filter(Boolean).join(', ');
    return html`<button
      part="button"
      type="button"
      class=${state ?? nothing}
      title=${label}
      aria-current=${entry === board.state.entry || nothing}
      @click=${pick}
    >
      <span class="unseen">${label}</span>
      <span aria-hidden="true">${day}<i>${state && SIGNS[state]}</i>${dots(level)}</span>
    </button>`;
  };
  const turn = (step: number, key: 'archive.earlier' | 'archive.later'): TemplateResult => {
    const other = months[months.indexOf(month) + step];
    return button(t(key), () => turnTo(other), { icon: 'next', look: 'bare', disabled: !other });
  };
  const levels = LEVELS.standard.filter((level) => facts.some((each) => each.level === level));
  const states = Object.entries(SIGNS).filter(([state]) => facts.some((each) => each.state === state));

  return html`
    <div class="month">
      ${turn(-1, 'archive.earlier')}
      <b aria-live="polite">${spell(1, { month: 'long', year: 'numeric' })}</b>
      ${turn(1, 'archive.later')}
    </div>
    <div class="days">
      ${WEEK.map((day) => html`<small aria-hidden="true">${spell(firstShown + day, { weekday: 'short' })}</small>`)}
      ${days.filter((day) => day < 1 || dateOf(day).getUTCDate() === day).map(cell)}
    </div>
    <p class="key muted" aria-hidden="true">
      ${levels.map((level) => html`<span>${dots(level)} ${t(`level.${level}`)}</span>`)}
      ${states.map(([state, sign]) => html`<span>${sign} ${t(`archive.${state as 'won'}`)}</span>`)}
    </p>
  `;
}

function dots(level?: GameLevel): TemplateResult {
  return html`<b>${'•'.repeat(LEVELS.standard.indexOf(level as 'easy') + 1)}</b>`;
}

/** 1 for Monday, which is also the answer where the browser cannot tell, up to 7 for Sunday. */
function firstWeekday(language: string): number {
  type WeekInfo = { firstDay: number } | undefined;
  const locale = new Intl.Locale(language) as { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo };
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}
