import { LEVELS, type StandardLevel } from '@hashi-kit/engine/deduce';
import { countsIn, type Save, writeSave } from '@hashi-kit/engine/internal/game';
import { bridgesOf } from '@hashi-kit/engine/internal/rules';
import type { Bridge } from '@hashi-kit/engine/rules';
import { type CSSResultGroup, LitElement, type TemplateResult } from 'lit';
import { Controls, StatusLine } from './core/bars.ts';
import { BoardController, type Settings } from './core/controller.ts';
import type { Status } from './core/events.ts';
import { explanationStyles } from './core/explanation.ts';
import { hintBoxStyles } from './core/hint-box.ts';
import { isSupported, setState, showFallback } from './core/old-browsers.ts';
import { shellStyles } from './core/shell-styles.ts';
import { panelStyles } from './core/panel-styles.ts';
import { PanelHost } from './core/panels.ts';
import { Playfield } from './core/playfield.ts';
import { Shell } from './core/shell.ts';
import { stateStyles } from './core/state-styles.ts';
import { FEATURES } from './features/index.ts';
import type { Messages } from './locales/messages.ts';
import { Wording } from './locales/wording.ts';
import { surfaceStyles } from './surface/styles.ts';
import { defineSurface, register } from './surface/surface.ts';

/** A saved game: plain JSON that every later release opens. Treat its fields as private. */
export type SavedGame = Save;

export interface NewGameOptions {
  /** By default, the `level` attribute. */
  readonly level?: StandardLevel;
  /** By default, the `mistakes` attribute. */
  readonly mistakes?: 'unlimited' | 'lives';
}

const ATTRIBUTE = { reflect: true, useDefault: true };

/**
 * The game of Hashi (Bridges). With no `puzzle` or `src` it makes its own puzzles.
 *
 * @tag hashi-board
 *
 * @attr {string} lang - The language, by default that of the nearest element with a `lang`.
 *
 * @slot - Fallback content, shown until the board is ready. An `<svg>` with a `height` also sets the board's height.
 * @slot results - The host's own content on the results, such as a link to subscribe.
 *
 * @fires {CustomEvent<GameDetail>} hashi-ready - A puzzle has been solved and graded, or the settings panel is up.
 * @fires {CustomEvent<StartDetail>} hashi-start - The first move. Adds `replay`.
 * @fires {CustomEvent<ChangeDetail>} hashi-change - A line changed. Adds `bridge` and `cause`.
 * @fires {CustomEvent<MistakeDetail>} hashi-mistake - A change settled and was a mistake. Adds `bridge`.
 * @fires {CustomEvent<GameDetail>} hashi-hint - A new hint is shown.
 * @fires {CustomEvent<EndDetail>} hashi-end - The game was won or lost. Adds `result`, `hints`, `gaveUp` and `replay`.
 * @fires {CustomEvent<ResultsDetail>} hashi-results - The results have opened. Adds `result`, `hints` and `gaveUp`.
 * @fires {CustomEvent<GameDetail>} hashi-open - The reader is about to open an entry of the archive. Cancel it to refuse.
 * @fires {CustomEvent<ShareDetail>} hashi-share - A result was shared or copied. Adds `text` and `method`.
 * @fires {CustomEvent<GameDetail>} hashi-print - The reader chose Print in the menu.
 * @fires {CustomEvent<ErrorDetail>} hashi-error - An attribute, a file or a save was unusable. Has `reason` and `message`.
 *
 * @csspart frame - The box round everything, with the sea's colour and the rounded corners.
 * @csspart status - The top line.
 * @csspart caption - The heading, date and author.
 * @csspart board - The area of the grid.
 * @csspart island - An island, in reading order. States: `complete`, `over`, `isolated`, `selected`.
 * @csspart clue - An island's number, with its island's states.
 * @csspart bridge - One stroke of a bridge. States: `wrong`, `locked`.
 * @csspart guide - A dotted line to a neighbour.
 * @csspart hint - The box that holds a hint's words.
 * @csspart controls - The buttons under or beside the board.
 * @csspart button - Any button.
 * @csspart panel - The menu, or any panel that covers the board.
 *
 * @cssprop --hashi-sea - The background.
 * @cssprop --hashi-island - The inside of an island, and of cards and buttons.
 * @cssprop --hashi-ink - Text, clues and outlines.
 * @cssprop --hashi-bridge - Bridges.
 * @cssprop --hashi-accent - The chosen island, guides, focus and the main buttons.
 * @cssprop --hashi-complete - An island that has all its bridges.
 * @cssprop --hashi-error - Mistakes, refusals and lives.
 * @cssprop --hashi-hint - What a hint points at.
 * @cssprop --hashi-font - The font family.
 *
 * @cssstate idle - No move has been made.
 * @cssstate playing - A game is under way.
 * @cssstate paused - The menu or a panel covers an unfinished game.
 * @cssstate won - The puzzle is solved.
 * @cssstate lost - The last life is gone, or the reader gave up.
 * @cssstate error - There is nothing to play.
 */
export class HashiBoard extends LitElement {
  // These are getters because a static field, built for Safari 16, turns every private field of its class into a WeakMap.
  static override get styles(): CSSResultGroup {
    return [
      surfaceStyles,
      shellStyles,
      stateStyles,
      panelStyles,
      explanationStyles,
      hintBoxStyles,
      FEATURES.flatMap(({ styles }) => styles ?? []),
    ];
  }

  // eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- typings/props.ts needs the inferred keys.
  static override get properties() {
    return {
      puzzle: ATTRIBUTE,
      heading: ATTRIBUTE,
      author: ATTRIBUTE,
      src: ATTRIBUTE,
      entry: ATTRIBUTE,
      start: ATTRIBUTE,
      link: ATTRIBUTE,
      timezone: ATTRIBUTE,
      level: ATTRIBUTE,
      mistakes: ATTRIBUTE,
      tapping: ATTRIBUTE,
      storage: ATTRIBUTE,
      name: ATTRIBUTE,
      orientation: ATTRIBUTE,
      controls: ATTRIBUTE,
      hints: ATTRIBUTE,
      aids: ATTRIBUTE,
      clock: ATTRIBUTE,
      theme: ATTRIBUTE,
      messages: { attribute: false },
    };
  }

  /** A puzzle code, such as `4x3:3b2d2a1a`. It wins over `src`. */
  puzzle = '';
  /** Shown with the puzzle. Under `src`, the entry's name takes its place. */
  heading = '';
  /** Shown with the puzzle. Under `src`, the entry's author takes its place. */
  author = '';
  /** The address of a collection file. It plays the latest puzzle whose date has come or, with no dates, the list in order. */
  src = '';
  /** Pins one entry of `src`, by its date or name. */
  entry = '';
  /** Opens this entry of `src`, by its date or name, if it is due. Unlike `entry`, it keeps the archive. By default, the page's `?date=`. */
  start = '';
  /** The address that a shared result carries, by default the page's own. */
  link = '';
  /** The IANA zone in which dates turn, by default the reader's own. */
  timezone = '';
  /** The level first offered when generating. */
  level: 'easy' | 'normal' | 'hard' | 'crazy' | 'fiendish' = 'easy';
  /** With `lives`, each bridge is checked against the solution and the third mistake loses. Fixed at the first move. */
  mistakes: 'unlimited' | 'lives' = 'unlimited';
  /** With `keep`, the first island of a tapped pair stays chosen. The reader's own switch in Settings wins. */
  tapping: 'pairs' | 'keep' = 'pairs';
  /** With `none`, local storage is neither read nor written. It can be switched in play. */
  storage: 'local' | 'none' = 'local';
  /** Keeps this board's saves and statistics apart from others'. */
  name = '';
  /** With `fixed`, the board never turns to fit a wide room. */
  orientation: 'auto' | 'fixed' = 'auto';
  /** With `none`, the board stands alone: no top line, buttons or results. */
  controls: 'full' | 'none' = 'full';
  /** Whether hints are offered. */
  hints: 'on' | 'off' = 'on';
  /** With `off`, there are no hints, no Check, no trials and no giving up, as in a contest. */
  aids: 'on' | 'off' = 'on';
  /** Whether the time is shown. */
  clock: 'on' | 'off' = 'on';
  /** `auto` follows the page's `color-scheme`, or the reader's if the page sets none. */
  theme: 'auto' | 'light' | 'dark' = 'auto';
  /** Strings that replace this board's own, by key. */
  messages: Partial<Messages> | undefined = undefined;

  readonly #controller = new BoardController(this);
  readonly #wording = new Wording(this);
  readonly #shell = new Shell(this.#controller, this.#controller.install(FEATURES.map(({ create }) => create)));
  readonly #states = this.attachInternals?.().states;
  #isConfiguring = false;
  #hasFailed = false;

  /** The code of the puzzle on the board, or null. */
  get code(): string | null {
    return this.#board.session.code ?? null;
  }

  /** Where the game stands. It is also a custom state, as in `hashi-board:state(won)`. */
  get status(): Status {
    return this.#board.status;
  }

  /** The bridges that are built, each as `[row1, col1, row2, col2, count]` in the puzzle's own rows and columns. */
  get bridges(): Bridge[] {
    const { game } = this.#board.session;
    return game ? bridgesOf(game.graph, countsIn(game)) : [];
  }

  /** Milliseconds in play. */
  get elapsed(): number {
    return this.#board.detail.elapsed;
  }

  /** The mistakes made in this game. */
  get mistakeCount(): number {
    return this.#board.session.game?.mistakes ?? 0;
  }

  /** Takes back one change. */
  undo(): void {
    this.#board.move({ kind: 'undo' });
  }

  /** Makes the last undone change again. */
  redo(): void {
    this.#board.move({ kind: 'redo' });
  }

  /** Clears bridges and marks. It can be undone, and keeps the clock, the mistakes and the locked lines. */
  restart(): void {
    this.#board.move({ kind: 'restart' });
  }

  /** Stops the clock and hides the board. */
  pause(): void {
    const { game } = this.#board.session;
    if (game && !game.result) this.#board.show('pause');
  }

  /** Goes back to the game from a pause, the menu or a panel. */
  resume(): void {
    if (this.status === 'paused') this.#board.show();
  }

  /** One press of the Hint button: the first shows where to look, the second why, and the third makes the move. */
  hint(): Promise<void> {
    return this.#board.run('hint');
  }

  /**
   * Generates a puzzle or, if the board was given one, starts that afresh. An unfinished game counts as a loss.
   * The promise resolves when the puzzle is on the board.
   */
  async newGame(options?: NewGameOptions): Promise<void> {
    if (!this.hasUpdated) await this.updateComplete;
    const settings = this.#settings(options);
    if (settings.puzzle || settings.src) this.#board.replay();
    else await this.#board.run('generate', settings);
    await this.updateComplete;
  }

  /** The game as plain JSON, for a host that keeps progress itself. Null if there is no puzzle. */
  save(): SavedGame | null {
    const { game } = this.#board.session;
    return game ? writeSave(game, performance.now()) : null;
  }

  /** Loads what `save` gave. A damaged save, or one of another puzzle than the one given, fires `hashi-error` and gives false. */
  restore(save: unknown): boolean {
    if (!this.isConnected && this.puzzle) this.willUpdate();
    return this.#board.restore(save);
  }

  override connectedCallback(): void {
    this.#start(() => super.connectedCallback());
  }

  protected override performUpdate(): void {
    if (this.hasUpdated) super.performUpdate();
    else this.#start(() => super.performUpdate());
  }

  /** Runs a step of starting up. If it fails, the fallback content stays on show. */
  #start(step: () => void): void {
    if (this.#hasFailed) return;
    try {
      step();
    } catch (error) {
      this.#hasFailed = true;
      showFallback(this, error);
    }
  }

  protected override willUpdate(): void {
    this.#isConfiguring = true;
    this.#controller.configure(this.#settings());
    this.#isConfiguring = false;
  }

  protected override render(): TemplateResult {
    setState(this.#states, this.#controller.status);
    return this.#shell.render(this.#wording.words(this.messages), {
      heading: text(this.heading),
      author: text(this.author),
      mayTurn: this.orientation !== 'fixed',
      theme: this.theme,
    });
  }

  /** Any value that is not one of an attribute's own means its default. */
  #settings(options?: NewGameOptions): Settings {
    return {
      puzzle: text(this.puzzle),
      src: text(this.src),
      entry: text(this.entry),
      start: text(this.start),
      link: text(this.link),
      timezone: text(this.timezone),
      name: text(this.name),
      level: LEVELS.standard.find((level) => level === (options?.level ?? this.level)) ?? 'easy',
      mode: (options?.mistakes ?? this.mistakes) === 'lives' ? 'lives' : 'unlimited',
      tapping: this.tapping === 'keep' ? 'keep' : 'pairs',
      stores: this.storage !== 'none',
      aids: this.aids !== 'off',
      hints: this.hints !== 'off' && this.aids !== 'off',
      clock: this.clock !== 'off',
      controls: this.controls !== 'none',
    };
  }

  /** A method or a property goes by the attributes as they are now, even if they were set a moment ago. */
  get #board(): BoardController {
    if (this.isConnected && !this.#isConfiguring) this.performUpdate();
    return this.#controller;
  }
}

/**
 * Registers `<hashi-board>` and the elements that it is made of.
 * It does nothing a second time, without a DOM, or in a browser that is too old, where the fallback content stays.
 */
export function defineBoard(): void {
  if (!isSupported()) return;
  defineSurface();
  register('hashi-playfield', Playfield);
  register('hashi-status-line', StatusLine);
  register('hashi-controls', Controls);
  register('hashi-panel', PanelHost);
  register('hashi-board', HashiBoard);
}

/** Frameworks hand over null, undefined and numbers as readily as strings. */
function text(value: string | null | undefined): string {
  return String(value ?? '').trim();
}

declare global {
  interface HTMLElementTagNameMap {
    'hashi-board': HashiBoard;
  }
}
