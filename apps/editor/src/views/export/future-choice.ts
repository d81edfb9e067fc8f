import type { Entry } from '@hashi-kit/engine/formats';
import { datedOf } from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatDay } from '../../model/library/schedule.ts';
import { dateField } from '../../ui/date-field.ts';

/** Asks how much of the future to export. Nothing is chosen until the user chooses. `until` is as in `EmbedOptions`. */
export function futureChoice(
  entries: readonly Entry[],
  today: string,
  until: string | undefined,
  choose: (until: string | undefined) => void,
): TemplateResult | typeof nothing {
  const dated = datedOf(entries);
  const future = dated.filter(({ date }) => date > today);
  const isDay = until !== undefined && until !== 'today' && until !== 'all';
  // A last day that was chosen earlier still leaves puzzles out, so it stays in sight.
  if (future.length === 0 && !isDay) return nothing;
  const option = (label: string, about: string, isChosen: boolean, value: string): TemplateResult =>
    html`<label class="check">
      <input type="radio" name="until" .checked=${live(isChosen)} @change=${() => choose(value)} />
      <span><strong>${label}</strong> <span class="muted">${about}</span></span>
    </label>`;

  if (entries.length === 1 && !isDay) {
    return html`<fieldset class="card stack future">
      <legend>This puzzle is dated ${formatDay(future[0].date)}, which is still to come.</legend>
      ${option('Export it now.', 'A single puzzle is shown at once, whatever its date.', until === 'all', 'all')}
    </fieldset>`;
  }
  const question =
    future.length > 0
      ? `${counted(future.length, 'puzzle')} ${future.length === 1 ? 'is' : 'are'} dated after today.`
      : '';
  return html`<fieldset class="card stack future">
    <legend>${question} Which days should this export hold?</legend>
    ${option('Up to today.', 'The future stays private. Export again for each new puzzle.', until === 'today', 'today')}
    ${option('Every day.', 'The least work. Readers get each puzzle on its day, but anyone who opens the page’s code can read ahead. Only the WordPress plugin prevents that.', until === 'all', 'all')}
    ${option('Up to a day that I choose.', 'Anyone can read that far ahead.', isDay, today)}
    ${isDay ? dateField('Last day to export', until, choose, { required: true, whenDone: true }) : nothing}
  </fieldset>`;
}
