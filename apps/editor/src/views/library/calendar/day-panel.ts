import { type Plan, requestFor } from '@hashi-kit/engine/internal/schedule';
import { css, html, nothing, type TemplateResult } from 'lit';
import { ArrowLeftRight, Eraser, Gamepad2, type IconNode, PencilRuler, RefreshCw, Sparkles, Star } from 'lucide';
import type { Day } from '../../../model/library/day-states.ts';
import { describeDayPlan, formatDay } from '../../../model/library/schedule.ts';
import { nameOf, sizeOf } from '../../../storage/records.ts';
import { icon } from '../../../ui/icon.ts';
import { levelBadge } from '../../../ui/levels.ts';
import { picture } from '../picture.ts';
import { isFaulty, STATE_WORDS } from './month.ts';

export interface DayActions {
  readonly open: () => void;
  readonly play: () => void;
  /** Makes a new puzzle by the day's plan. */
  readonly generate: () => void;
  readonly special: () => void;
  readonly swap: () => void;
  readonly clear: () => void;
  readonly settle: () => void;
}

/** The chosen day: its puzzle, how it stands, and what can be done with it. */
export function dayPanel(day: Day, plan: Plan | undefined, actions: DayActions): TemplateResult {
  const { date, puzzle, rating, state, waiting } = day;
  const byPlan = plan && `A new puzzle by the plan: ${describeDayPlan(requestFor(plan, date))}`;
  const button = (sign: IconNode, label: string, run: () => void, title?: string): TemplateResult =>
    html`<button title=${title ?? nothing} @click=${run}>${icon(sign)} ${label}</button>`;
  const special = button(
    Star,
    'Put in a special…',
    actions.special,
    'One of your own, a spare, or one of another level or size',
  );
  const ownName = puzzle?.extra?.ownName;
  const facts =
    puzzle && [typeof ownName === 'string' && `“${ownName}”`, sizeOf(puzzle).join('×'), puzzle.author].filter(Boolean);
  const buttons =
    state === 'clash'
      ? html`<button class="primary" @click=${actions.settle}>Choose one…</button>`
      : puzzle
        ? html`<div class="pairs">
              ${button(PencilRuler, 'Open', actions.open)} ${button(Gamepad2, 'Play', actions.play)}
              ${button(RefreshCw, 'Replace', actions.generate, byPlan)} ${button(ArrowLeftRight, 'Swap…', actions.swap)}
            </div>
            ${special} ${button(Eraser, 'Clear the day', actions.clear, 'Its puzzle becomes a spare')}`
        : html`${button(Sparkles, 'Fill this day', actions.generate, byPlan)} ${special}`;
  return html`<h3>${formatDay(date, { dateStyle: 'full' })}</h3>
    <div class="row wrap">
      ${puzzle || waiting?.name ? html`<b>${puzzle ? nameOf(puzzle) : waiting!.name}</b>` : nothing}
      ${rating?.level ? levelBadge(rating.level) : nothing}
      <span class="badge ${isFaulty(day) || state === 'hole' ? 'bad' : ''}">${STATE_WORDS[state]}</span>
    </div>
    ${puzzle ? picture(puzzle) : nothing}
    <p class="muted small">${facts ? `${facts.join(' · ')}. ` : nothing}${explanationOf(day)}</p>
    ${buttons}`;
}

function explanationOf({ state, repeats, waiting, isLast }: Day): string {
  switch (state) {
    case 'clash':
      return 'More than one puzzle has this date, so the series cannot be exported or printed.';
    case 'unsolvable':
      return 'It has no solution. Open it to mend it, or replace it.';
    case 'ambiguous':
      return 'It has several solutions. Open it to mend it, or replace it.';
    case 'misnumbered':
      return 'An earlier day has this number too. Open one of them, and change its name.';
    case 'repeat':
      return `It is the same puzzle as on ${formatDay(repeats!)}.`;
    case 'published':
      return 'Its day has come, so any change is confirmed first.';
    case 'ready':
      return isLast ? 'The run ends with it.' : 'Its day has not come yet.';
    case 'hole':
      return 'Readers get no new puzzle on this day.';
    case 'promised':
      return `${waiting!.author} is to set it, so filling by the plan leaves it empty.`;
    case 'beyond':
      return 'The run ends before this day.';
    case 'off':
      return 'The series does not appear on this day.';
  }
}

export const dayPanelStyles = css`
  .panel {
    --picture-height: 200px;
    gap: 8px;
    scroll-margin-bottom: 12px;
  }
  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
`;
