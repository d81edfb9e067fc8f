import { GAME_LEVELS, type GameLevel, recordAt } from '@hashi-kit/engine/internal/game';
import { html, type TemplateResult } from 'lit';
import { type Feature, type FeatureDefinition, renderOutlet, type View } from '../../core/view.ts';
import { button, figures, formatDuration } from '../../core/widgets.ts';

const NOT_YET = '–';

/** A level's best time, wins, losses, win rate and streaks. */
function levelRecord({ board, language, t }: View, level: GameLevel): TemplateResult {
  const { wins, losses, streak, bestStreak, bestTime } = recordAt(board.records.statistics, level);
  const rate = wins / (wins + losses);
  const list = figures([
    [t('label.best-time'), bestTime === undefined ? NOT_YET : formatDuration(bestTime)],
    [t('label.wins'), wins],
    [t('label.losses'), losses],
    [t('label.rate'), rate >= 0 ? rate.toLocaleString(language, { style: 'percent' }) : NOT_YET],
    [t('label.streak'), streak],
    [t('label.best-streak'), bestStreak],
  ]);
  return html`<h3>${t(`level.${level}`)}</h3>
    ${list}`;
}

function statisticsPage(view: View): unknown {
  const { board, game, settings } = view;
  const { levels } = board.records.statistics;
  const shown = GAME_LEVELS.filter((level) => levels[level] ?? level === (game?.level ?? settings.level));
  return [
    html`<p>${renderOutlet(view, 'streak')}</p>`,
    shown.map((level) => levelRecord(view, level)),
    renderOutlet(view, 'statistics'),
  ];
}

export const statistics: FeatureDefinition = {
  create: (board): Feature => ({
    pages: { statistics: statisticsPage },
    outlets: {
      menu: ({ t }) => button(t('panel.statistics'), () => board.show('statistics'), { icon: 'chart' }),
      results: (view) => levelRecord(view, view.game!.level ?? 'ungraded'),
    },
  }),
};
