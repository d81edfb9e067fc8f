import { LEVELS, type StandardLevel } from '@hashi-kit/engine/deduce';
import { type MistakeMode, readClock } from '@hashi-kit/engine/internal/game';
import { html, nothing, type TemplateResult } from 'lit';
import { GENERATED } from '../../play/records.ts';
import { isAtStake } from '../../play/session.ts';
import { button } from '../button.ts';
import { formatDuration } from '../duration.ts';
import type { View } from '../view.ts';
import { picture } from './picture.ts';

const MODES: readonly MistakeMode[] = ['unlimited', 'lives'];

const EMBLEM = picture(
  ['2.3.1'],
  [
    [0, 0, 0, 2, 2],
    [0, 2, 0, 4, 1],
  ],
);

/** Difficulty, mistakes and Play, and Continue when a game is waiting. */
export function settingsPanel({ game, records, settings, send, t }: View): TemplateResult {
  const saved = records.loadGame(GENERATED);
  const waiting = saved?.result ? undefined : saved;
  const level = LEVELS.standard.find((each) => each === game?.level) ?? settings.level;

  const play = (event: Event): void => {
    event.preventDefault();
    const form = new FormData((event.target as Element).closest('form')!);
    void send({ kind: 'generate', level: form.get('level') as StandardLevel, mode: form.get('mode') as MistakeMode });
  };
  const choices = <Value extends string>(
    name: string,
    legend: string,
    values: readonly Value[],
    chosen: Value,
    label: (value: Value) => string,
  ): TemplateResult =>
    html`<fieldset>
      <legend>${legend}</legend>
      ${values.map((value) => html`<label><input type="radio" name=${name} value=${value} ?checked=${value === chosen} /><span>${label(value)}</span></label>`)}
    </fieldset>`;
  const progress = waiting && [t(`level.${waiting.level ?? 'ungraded'}`), formatDuration(readClock(waiting.clock, 0))];

  // Play is heard as a click, since a sandboxed frame may not submit a form.
  return html`
    <div class="emblem">${EMBLEM}</div>
    <h2 id="title">${t('title')}</h2>
    <p class="muted">${t('tagline')}</p>
    <form @submit=${play}>
      ${choices('level', t('settings.level'), LEVELS.standard, level, (each) => t(`level.${each}`))}
      ${choices('mode', t('label.mistakes'), MODES, game?.mode ?? settings.mode, (each) => t(`settings.${each}`))}
      ${isAtStake(waiting) ? html`<p class="muted">${t('settings.warning')}</p>` : nothing}
      <div class="actions">
        ${progress && button([t('action.continue'), ...progress].join(' · '), () => send({ kind: 'continue' }), { look: 'primary' })}
        <button part="button" class=${waiting ? nothing : 'primary'} @click=${play}>${t('action.play')}</button>
      </div>
    </form>
    ${button(t('panel.help'), () => send({ kind: 'open', panel: 'help' }), { look: 'link' })}
  `;
}
