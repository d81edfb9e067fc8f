import { LEVELS, type StandardLevel } from '@hashi-kit/engine/deduce';
import { composing } from '@hashi-kit/engine/internal/compose';
import { createGame, type Game, type MistakeMode, readClock } from '@hashi-kit/engine/internal/game';
import { writeCode } from '@hashi-kit/engine/internal/own-formats';
import { buildGraph, ok, type Task } from '@hashi-kit/engine/internal/rules';
import type { Puzzle } from '@hashi-kit/engine/rules';
import { html, nothing, type TemplateResult } from 'lit';
import type { BoardController } from '../../core/controller.ts';
import { GENERATED } from '../../core/records.ts';
import { isAtStake } from '../../core/session.ts';
import { type Feature, type FeatureDefinition, renderOutlet, type View } from '../../core/view.ts';
import { button, formatDuration, picture } from '../../core/widgets.ts';
import { styles } from './styles.ts';

const MODES: readonly MistakeMode[] = ['unlimited', 'lives'];

/** Large is as much as a phone shows without zooming. Both are in the print style, which fills the board more evenly. */
const SIZES = {
  usual: {},
  large: { width: 14, height: 20, style: 'print' },
  huge: { width: 18, height: 25, style: 'print' },
} as const;
const SIZE_NAMES = Object.keys(SIZES) as Size[];
type Size = keyof typeof SIZES;

interface Choices {
  readonly level: StandardLevel;
  readonly mode: MistakeMode;
  readonly size: Size;
}

const EMBLEM = picture(
  ['2.3.1'],
  [
    [0, 0, 0, 2, 2],
    [0, 2, 0, 4, 1],
  ],
);

/** Makes puzzles for a board that was given none. */
export const generate: FeatureDefinition = {
  styles,
  create: (board): Feature => ({
    commands: { generate: ({ level, mode }) => startFresh(board, { level, mode, size: 'usual' }) },
    load({ puzzle, src }) {
      if (!puzzle && !src) board.startAt('settings');
    },
    onPanel: () => board.timers.cancel('generation'),
    panels: { settings: settingsPanel },
    outlets: {
      menu: ({ t }) =>
        board.state.startPanel && button(t('action.new'), () => board.show('settings'), { icon: 'zoom-in' }),
      'results.actions': ({ t }) =>
        board.state.startPanel && button(t('action.new'), () => board.show('settings'), { look: 'primary' }),
    },
  }),
};

async function startFresh(board: BoardController, { level, mode, size }: Choices): Promise<void> {
  const { session, records, timers } = board;
  board.show('loading');
  await timers.run('generation', generatingFresh(level, size), (puzzle) => {
    session.abandon(records.loadGame(GENERATED));
    board.changeGame(() => session.openGenerated({ ...createGame(buildGraph(puzzle), mode), level }));
  });
  await session.analysed;
}

/** Continues a game that came from another browser. The current one, if it is unfinished, waits in its place. */
function swapIn(board: BoardController, game: Game): void {
  const { records, session } = board;
  const current = records.loadGame(GENERATED);
  const others = records.waitingGames.filter(({ graph }) => writeCode(graph.puzzle) !== writeCode(game.graph.puzzle));
  records.saveWaitingGames(current?.started && !current.result ? [...others, current] : others);
  board.changeGame(() => session.openGenerated(game));
}

/** If one seed's budget runs out, another will do. */
function* generatingFresh(level: StandardLevel, size: Size): Task<Puzzle> {
  for (;;) {
    const made = yield* composing({ level, ...SIZES[size], seed: Math.random().toString(36) });
    if (typeof made !== 'string') return made;
  }
}

/** What the player chose last time, or else what the game on the board or the attributes suggest. */
function lastChoices({ board: { records }, game, settings }: View): Choices {
  const last = (records.store.read(records.key('choices'), ok) ?? {}) as Partial<Choices>;
  return {
    level: LEVELS.standard.find((level) => level === (game?.level ?? last.level)) ?? settings.level,
    mode: MODES.find((mode) => mode === (game?.mode ?? last.mode)) ?? settings.mode,
    size: SIZE_NAMES.find((size) => size === last.size) ?? 'usual',
  };
}

/** Difficulty, size, mistakes and Play, and Continue when a game is waiting. */
function settingsPanel(view: View): TemplateResult {
  const { board, t } = view;
  const { records } = board;
  const saved = records.loadGame(GENERATED);
  const waiting = saved?.result ? undefined : saved;
  const { level, mode, size } = lastChoices(view);

  const play = (event: Event): void => {
    event.preventDefault();
    const form = new FormData((event.target as Element).closest('form')!);
    const chosen = Object.fromEntries(
      ['level', 'mode', 'size'].map((name) => [name, form.get(name)]),
    ) as unknown as Choices;
    records.store.write(records.key('choices'), chosen);
    void startFresh(board, chosen);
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
  const resume = (game: Game, press: () => void, look?: string): TemplateResult => {
    const facts = [
      t('action.continue'),
      t(`level.${game.level ?? 'ungraded'}`),
      formatDuration(readClock(game.clock, 0)),
    ];
    return button(facts.join(' · '), press, { look });
  };

  // Play is heard as a click, since a sandboxed frame may not submit a form.
  return html`
    <div class="emblem">${EMBLEM}</div>
    <h2 id="title">${t('title')}</h2>
    <p class="muted">${t('tagline')}</p>
    <form @submit=${play}>
      ${choices('level', t('settings.level'), LEVELS.standard, level, (each) => t(`level.${each}`))}
      ${choices('size', t('settings.size'), SIZE_NAMES, size, (each) => t(`settings.${each}`))}
      ${choices('mode', t('label.mistakes'), MODES, mode, (each) => t(`settings.${each}`))}
      ${isAtStake(waiting) ? html`<p class="muted">${t('settings.warning')}</p>` : nothing}
      <div class="actions">
        ${waiting && resume(waiting, () => board.changeGame(() => board.session.openGenerated(records.loadGame(GENERATED) ?? waiting)), 'primary')}
        ${records.waitingGames.map((game) => resume(game, () => swapIn(board, game)))}
        <button part="button" class=${waiting ? nothing : 'primary'} @click=${play}>${t('action.play')}</button>
      </div>
    </form>
    ${renderOutlet(view, 'start')}
  `;
}
