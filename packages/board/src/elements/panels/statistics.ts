import { dayStreak, GAME_LEVELS, type GameLevel, recordAt } from '@hashi-kit/engine/internal/game';
import { html, type TemplateResult } from 'lit';
import { formatDuration } from '../duration.ts';
import type { View } from '../view.ts';
import { panelHeader } from './menu.ts';

export type Figure = readonly [label: string, value: unknown];

const NOT_YET = '–';

export function figures(list: readonly Figure[]): TemplateResult {
  const cells = list.map(
    ([label, value]) =>
      html`<div>
        <dt>${label}</dt>
        <dd>${value}</dd>
      </div>`,
  );
  return html`<dl>${cells}</dl>`;
}

/** A level's best time, wins, losses, win rate and streaks. */
export function levelFigures({ records, language, t }: View, level: GameLevel): Figure[] {
  const { wins, losses, streak, bestStreak, bestTime } = recordAt(records.statistics, level);
  const rate = wins / (wins + losses);
  return [
    [t('label.best-time'), bestTime === undefined ? NOT_YET : formatDuration(bestTime)],
    [t('label.wins'), wins],
    [t('label.losses'), losses],
    [t('label.rate'), rate >= 0 ? rate.toLocaleString(language, { style: 'percent' }) : NOT_YET],
    [t('label.streak'), streak],
    [t('label.best-streak'), bestStreak],
  ];
}

/** The streak of daily puzzles in words, or nothing while there is none. */
export function daysInARow({ records, today, t }: View): string {
  const count = today && dayStreak(records.statistics, today.date, today.previous);
  return count ? t('results.days', { count }) : '';
}

export function statisticsPanel(view: View): TemplateResult {
  const { game, records, settings, t } = view;
  const { levels } = records.statistics;
  const shown = GAME_LEVELS.filter((level) => levels[level] ?? level === (game?.level ?? settings.level));
  return html`
    ${panelHeader(view, 'panel.statistics')}
    <p>${daysInARow(view)}</p>
    ${shown.map(
      (level) =>
        html`<h3>${t(`level.${level}`)}</h3>
          ${figures(levelFigures(view, level))}`,
    )}
  `;
}
