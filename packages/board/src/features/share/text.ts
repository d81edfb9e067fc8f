import { timeOf } from '../../core/results.ts';
import { outcomeOf } from '../../core/speech.ts';
import { renderOutlet, type View } from '../../core/view.ts';
import { formatDate } from '../../core/widgets.ts';

/** The result as text to pass on. It names no bridge. */
export function resultText(view: View): string {
  const { board, game, heading, language, settings, t } = view;
  const { level, graph, mistakes, hints } = game!;
  const { width, height } = graph.puzzle;
  // Under `src`, an entry's name takes the heading's place on the board, and the attribute names the series.
  const given = !settings.puzzle && settings.src && board.host.getAttribute('heading')?.trim();
  const series = given || renderOutlet(view, 'series')[0] || t('title');
  const date = formatDate(board.state.entry?.date, language);
  return [
    [series, heading !== series && heading, date, level && t(`level.${level}`), t('size', { width, height })],
    [
      t(outcomeOf(game!)),
      settings.clock && timeOf(game!),
      t('status.mistakes', { count: mistakes }),
      hints > 0 && t('results.hints', { count: hints }),
    ],
    renderOutlet(view, 'streak'),
  ]
    .map((line) => line.filter(Boolean).join(' · '))
    .join('\n')
    .trim();
}

/** Where a friend can play this very puzzle. A page with no address on the web, such as a local file, gives none. */
export function linkOf({ board, settings }: View): string | undefined {
  try {
    const url = new URL(settings.link || location.href, board.host.baseURI);
    const { date, name } = board.state.entry ?? {};
    const day = date ?? name;
    if (day) url.searchParams.set('date', day);
    return url.protocol.startsWith('http') ? url.href : undefined;
  } catch {
    return undefined;
  }
}
