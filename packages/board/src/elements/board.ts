import { LEVELS, type StandardLevel } from '@hashi-kit/engine/deduce';
import { countsIn, type Save, writeSave } from '@hashi-kit/engine/internal/game';
import { bridgesOf } from '@hashi-kit/engine/internal/rules';
import type { Bridge } from '@hashi-kit/engine/rules';
import { type CSSResultGroup, LitElement, type TemplateResult } from 'lit';
import type { Status } from '../events.ts';
import type { Messages } from '../locales/en.ts';
import { Wording } from '../locales/wording.ts';
import { Director } from '../play/director.ts';
import { detailOf } from '../play/reports.ts';
import type { Settings } from '../play/settings.ts';
import type { Command } from '../play/snapshot.ts';
import { surfaceStyles } from '../surface/styles.ts';
import { Frame } from './frame.ts';
import { frameStyles } from './frame-styles.ts';
import { panelStyles } from './panel-styles.ts';
import { stateStyles } from './state-styles.ts';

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
 *
 * @fires {CustomEvent<GameDetail>} hashi-ready - A puzzle has been solved and graded, or the settings panel is up.
 * @fires {CustomEvent<GameDetail>} hashi-start - The first move.
 * @fires {CustomEvent<ChangeDetail>} hashi-change - A line changed. Adds `bridge` and `cause`.
 * @fires {CustomEvent<MistakeDetail>} hashi-mistake - A change settled and was a mistake. Adds `bridge`.
 * @fires {CustomEvent<GameDetail>} hashi-hint - A new hint is shown.
 * @fires {CustomEvent<EndDetail>} hashi-end - The game was won or lost. Adds `result` and `hints`.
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
 * @cssstate lost - The last life is gone.
 * @cssstate error - There is nothing to play.
 */
export class HashiBoard extends LitElement {
  static override styles: CSSResultGroup = [surfaceStyles, frameStyles, stateStyles, panelStyles];

  static override properties = {
    puzzle: ATTRIBUTE,
    heading: ATTRIBUTE,
    author: ATTRIBUTE,
    src: ATTRIBUTE,
    entry: ATTRIBUTE,
    timezone: ATTRIBUTE,
    level: ATTRIBUTE,
    mistakes: ATTRIBUTE,
    storage: ATTRIBUTE,
    name: ATTRIBUTE,
    orientation: ATTRIBUTE,
    controls: ATTRIBUTE,
    hints: ATTRIBUTE,
    clock: ATTRIBUTE,
    theme: ATTRIBUTE,
    messages: { attribute: false },
  };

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
  /** The IANA zone in which dates turn, by default the reader's own. */
  timezone = '';
  /** The level first offered when generating. */
  level: 'easy' | 'normal' | 'hard' | 'crazy' | 'fiendish' = 'easy';
  /** With `lives`, each bridge is checked against the solution and the third mistake loses. Fixed at the first move. */
  mistakes: 'unlimited' | 'lives' = 'unlimited';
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
  /** Whether the time is shown. */
  clock: 'on' | 'off' = 'on';
  /** `auto` follows the page's `color-scheme`, or the reader's if the page sets none. */
  theme: 'auto' | 'light' | 'dark' = 'auto';
  /** Strings that replace this board's own, by key. */
  messages: Partial<Messages> | undefined = undefined;

  readonly #director = new Director(this);
  readonly #wording = new Wording(this);
  readonly #frame = new Frame(this, this.#director.send);
  readonly #states = this.attachInternals?.().states;
  #isConfiguring = false;

  /** The code of the puzzle on the board, or null. */
  get code(): string | null {
    this.#catchUp();
    return this.#director.session.code ?? null;
  }

  /** Where the game stands. It is also a custom state, as in `hashi-board:state(won)`. */
  get status(): Status {
    this.#catchUp();
    return this.#director.status;
  }

  /** The bridges that are built, each as `[row1, col1, row2, col2, count]` in the puzzle's own rows and columns. */
  get bridges(): Bridge[] {
    this.#catchUp();
    const { game } = this.#director.session;
    return game ? bridgesOf(game.graph, countsIn(game)) : [];
  }

  /** Milliseconds in play. */
  get elapsed(): number {
    this.#catchUp();
    return detailOf(this.#director.session.game, undefined).elapsed;
  }

  /** The mistakes made in this game. */
  get mistakeCount(): number {
    this.#catchUp();
    return this.#director.session.game?.mistakes ?? 0;
  }

  /** Takes back one change. */
  undo(): void {
    void this.#send({ kind: 'move', action: { kind: 'undo' } });
  }

  /** Makes the last undone change again. */
  redo(): void {
    void this.#send({ kind: 'move', action: { kind: 'redo' } });
  }

  /** Clears bridges and marks. It can be undone, and keeps the clock, the mistakes and the locked lines. */
  restart(): void {
    void this.#send({ kind: 'move', action: { kind: 'restart' } });
  }

  /** Stops the clock and hides the board. */
  pause(): void {
    this.#catchUp();
    const { game } = this.#director.session;
    if (game && !game.result) void this.#send({ kind: 'open', panel: 'pause' });
  }

  /** Goes back to the game from a pause, the menu or a panel. */
  resume(): void {
    if (this.status === 'paused') void this.#send({ kind: 'close' });
  }

  /** One press of the Hint button: the first shows where to look, the second why, and the third makes the move. */
  hint(): Promise<void> {
    return this.#send({ kind: 'hint' });
  }

  /**
   * Generates a puzzle or, if the board was given one, starts that afresh. An unfinished game counts as a loss.
   * The promise resolves when the puzzle is on the board.
   */
  async newGame(options?: NewGameOptions): Promise<void> {
    if (!this.hasUpdated) await this.updateComplete;
    const { puzzle, src, level, mode } = this.#settings(options);
    await this.#send(puzzle || src ? { kind: 'replay' } : { kind: 'generate', level, mode });
    await this.updateComplete;
  }

  /** The game as plain JSON, for a host that keeps progress itself. Null if there is no puzzle. */
  save(): SavedGame | null {
    this.#catchUp();
    const { game } = this.#director.session;
    return game ? writeSave(game, performance.now()) : null;
  }

  /** Loads what `save` gave. A damaged save, or one of another puzzle than the one given, fires `hashi-error` and gives false. */
  restore(save: unknown): boolean {
    if (this.isConnected) this.#catchUp();
    else if (this.puzzle) this.willUpdate();
    return this.#director.restore(save);
  }

  protected override willUpdate(): void {
    this.#isConfiguring = true;
    this.#director.configure(this.#settings());
    this.#isConfiguring = false;
  }

  protected override render(): TemplateResult {
    this.#states?.clear();
    this.#states?.add(this.#director.status);
    return this.#frame.render(this.#director.snapshot, this.#wording.words(this.messages), {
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
      timezone: text(this.timezone),
      name: text(this.name),
      level: LEVELS.standard.find((level) => level === (options?.level ?? this.level)) ?? 'easy',
      mode: (options?.mistakes ?? this.mistakes) === 'lives' ? 'lives' : 'unlimited',
      stores: this.storage !== 'none',
      hints: this.hints !== 'off',
      clock: this.clock !== 'off',
      controls: this.controls !== 'none',
    };
  }

  #send(command: Command): Promise<void> {
    this.#catchUp();
    return this.#director.send(command);
  }

  /** A method or a property goes by the attributes as they are now, even if they were set a moment ago. */
  #catchUp(): void {
    if (this.isConnected && !this.#isConfiguring) this.performUpdate();
  }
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
