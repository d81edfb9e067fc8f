import type { StandardLevel } from '@hashi-kit/engine/deduce';
import { type Entry, readCode, writeCode } from '@hashi-kit/engine/internal/own-formats';
import { type Action, type GameEvent, type MistakeMode, readSave } from '@hashi-kit/engine/internal/game';
import { type Counts, NONE } from '@hashi-kit/engine/internal/rules';
import type { Problem } from '@hashi-kit/engine/rules';
import type { ReactiveController, ReactiveElement } from 'lit';
import type { HashiSurface } from '../surface/surface.ts';
import { detailOf, type GameDetail, type PageEvent, pageEventsOf, resultDetailOf, type Status } from './events.ts';
import type { Tapping } from './gestures.ts';
import type { CommandName, PanelName } from './names.ts';
import { Records } from './records.ts';
import { Session } from './session.ts';
import { Timers } from './timers.ts';

/** How long the finished board is on show before the results cover it. */
const RESULTS_DELAY_MS = 1500;

/** The attributes that decide what is played, each with its default filled in. */
export interface Settings {
  readonly puzzle: string;
  readonly src: string;
  readonly entry: string;
  readonly start: string;
  readonly link: string;
  readonly timezone: string;
  readonly name: string;
  readonly level: StandardLevel;
  readonly mode: MistakeMode;
  readonly tapping: Tapping;
  readonly stores: boolean;
  /** Whether Check, trials and giving up are offered. Without them there are no hints either. */
  readonly aids: boolean;
  readonly hints: boolean;
  readonly clock: boolean;
  readonly controls: boolean;
}

/** How a feature follows the game. It is a controller of the element too, so it has `hostDisconnected` and the rest. */
export interface FeatureHooks extends ReactiveController {
  readonly commands?: { readonly [Name in CommandName]?: (settings: Settings) => unknown };
  /** The attributes ask for something else to play. With no `puzzle`, one feature must supply it. */
  load?(settings: Settings): void;
  /** Another game, or none, is about to take the board. */
  onReset?(): void;
  onTurn?(events: readonly GameEvent[]): void;
  /** The player has put the note beside the board away. */
  onDismiss?(): void;
  /** A panel has opened or closed. */
  onPanel?(): void;
  /** Progress from another browser has been merged into storage. */
  onRefresh?(): void;
  /** The tab has been shown or hidden. */
  onVisibility?(): void;
}

/** What is on show, apart from the game itself. */
interface BoardState {
  /** The name, author and date of the puzzle, if it came with them. */
  entry?: Entry;
  panel?: PanelName;
  /** On a board that makes its own puzzles, the panel to show while it has none. */
  startPanel?: PanelName;
  /** With the error panel, why there is nothing to play. Otherwise a notice beside the board. */
  problem?: Problem;
  /** The last turn that had something to tell. A new list means a new turn. */
  events: readonly GameEvent[];
  /** The island that waits for a neighbour to be tapped, or NONE. */
  chosen: number;
  /** After a loss, what is drawn in place of the player's bridges: the solution, or the part of it that is given. */
  solutionShown?: Counts | 'all';
  /** Whether the reader has tapped or played this board since it was last scrolled away, and so is not just passing. */
  isEngaged?: boolean;
}

/** The one owner of a board's state. Parts and features call its methods; the page gets events. */
export class BoardController implements ReactiveController {
  readonly host: ReactiveElement;
  readonly timers: Timers;
  readonly session: Readonly<Session>;
  readonly records = new Records();
  readonly #state: BoardState = { events: [], chosen: NONE };
  readonly state: Readonly<BoardState> = this.#state;
  #features: readonly FeatureHooks[] = [];
  #settings!: Settings;
  #isInView = true;
  #listening?: AbortController;

  constructor(host: ReactiveElement) {
    this.host = host;
    this.timers = new Timers(host);
    this.session = new Session(this.timers, this.records, {
      onTurn: (events) => this.#onTurn(events),
      onReady: () => this.#reportReady(),
      onUnsound: (problem) => this.#notify(problem),
      onNewerSave: () => this.#onNewerSave(),
    });
    host.addController(this);
  }

  get settings(): Settings {
    return this.#settings;
  }

  get status(): Status {
    const { game } = this.session;
    if (this.#state.panel === 'error') return 'error';
    if (!game) return 'idle';
    return game.result ?? (this.#state.panel ? 'paused' : game.started ? 'playing' : 'idle');
  }

  /** What every event but an error tells the page. */
  get detail(): GameDetail {
    return detailOf(this.session.game, this.session.code, this.#state.entry);
  }

  /** Whether the player may be told anything about the solution: not in a contest, and not in a trial. */
  get mayHint(): boolean {
    return this.settings.hints && !this.session.game?.trials.length;
  }

  /** The picture of the game, for zooming and panning. */
  get surface(): HashiSurface | null {
    return this.host.renderRoot.querySelector('.table hashi-surface');
  }

  /** Settles when the element and every part of it have been drawn. */
  async drawn(): Promise<void> {
    await this.host.updateComplete;
    for (const tag of ['hashi-panel', 'hashi-playfield', 'hashi-surface']) {
      await this.host.renderRoot.querySelector<ReactiveElement>(tag)?.updateComplete;
    }
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const page = this.host.ownerDocument;
    const comeBack = (): void => {
      this.#runClock();
      for (const feature of this.#features) feature.onVisibility?.();
    };
    page.addEventListener('visibilitychange', comeBack, { signal });
    page.defaultView?.addEventListener('pageshow', comeBack, { signal });
    // Any action takes up a newer save, so this shows another tab's moves as they are made.
    page.defaultView?.addEventListener('storage', () => this.#runClock(), { signal });
    page.defaultView?.addEventListener('pagehide', () => this.session.send({ kind: 'pause' }), { signal });
    this.#runClock();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.session.send({ kind: 'pause' });
  }

  install<Feature extends FeatureHooks>(makers: readonly ((board: this) => Feature)[]): Feature[] {
    const features = makers.map((create) => create(this));
    for (const feature of features) this.host.addController(feature);
    return (this.#features = features);
  }

  /** Takes the attributes as they now stand. */
  configure(settings: Settings): void {
    const before = this.settings as Settings | undefined;
    const differs = (...names: (keyof Settings)[]): boolean => names.some((name) => settings[name] !== before?.[name]);
    const isNewSource = differs('puzzle', 'name') || (!settings.puzzle && differs('src', 'entry', 'start', 'timezone'));
    this.#settings = settings;
    this.records.store.enabled = settings.stores;
    if (isNewSource) return this.load();
    if (differs('mode')) this.session.setMode(settings.mode);
    if (settings.stores && differs('stores')) {
      this.session.syncWithStorage();
      this.#runClock();
    }
  }

  /** Clears the board, and finds what the attributes ask for. */
  load(): void {
    const { settings, session } = this;
    session.close();
    this.#state.entry = this.#state.startPanel = undefined;
    this.changeGame(() => {});
    this.records.name = settings.name;
    session.setMode(settings.mode);
    for (const feature of this.#features) feature.load?.(settings);
    if (!settings.puzzle) return;
    const read = readCode(settings.puzzle);
    if (read.ok) this.open({ puzzle: read.value });
    else this.fail(read.error);
  }

  /** Shows a puzzle, with its saved progress. */
  open(entry: Entry): void {
    this.#state.entry = entry;
    this.changeGame(() => this.session.openGiven(entry.puzzle));
  }

  /** Makes a move, unless a panel covers the board. */
  move(action: Action): void {
    this.setEngaged(true);
    if (!this.#state.panel) this.session.send(action);
  }

  choose(island: number): void {
    this.#state.chosen = island;
    this.host.requestUpdate();
  }

  setEngaged(isEngaged: boolean): void {
    this.#state.isEngaged = isEngaged;
  }

  /** Goes back to the board, with the solution or a part of it in place of the player's bridges. */
  showSolution(part?: Counts): void {
    this.#state.solutionShown = part ?? 'all';
    this.show();
  }

  /** Opens the panel that stands in for the game until there is one. */
  startAt(panel: PanelName): void {
    this.show((this.#state.startPanel = panel));
    this.#reportReady();
  }

  replay(): void {
    if (this.session.game) this.changeGame(() => this.session.replay());
  }

  dismiss(): void {
    this.#state.problem = undefined;
    for (const feature of this.#features) feature.onDismiss?.();
    this.host.requestUpdate();
  }

  /** Runs a feature's command. */
  async run(command: CommandName, settings = this.settings): Promise<void> {
    if (!this.settings) return;
    await this.#features.find(({ commands }) => commands?.[command])?.commands![command]!(settings);
    this.host.requestUpdate();
  }

  /** Loads a save from the host. A board that generates takes a save of any puzzle. */
  restore(save: unknown): boolean {
    const { session } = this;
    const read = readSave(save, performance.now());
    if (!read.ok) this.#notify(read.error);
    else if (writeCode(read.value.graph.puzzle) === session.code) this.changeGame(() => session.replace(read.value));
    else if (this.#state.startPanel) this.changeGame(() => session.openGenerated(read.value));
    else {
      this.#notify({ code: 'other-puzzle', message: 'The save is of a puzzle that is not on the board.' });
      return false;
    }
    return read.ok;
  }

  /** Puts another game on the board, with nothing left over from the last. */
  changeGame(open: () => void): void {
    this.#reset();
    this.#state.problem = undefined;
    open();
    this.show(this.session.game?.result && this.settings.controls ? 'results' : undefined);
  }

  /** Opens a panel or, with none, goes back to the game. */
  show(panel?: PanelName): void {
    this.timers.cancel('results');
    this.#state.panel = panel ?? (this.session.game ? undefined : this.#state.startPanel);
    for (const feature of this.#features) feature.onPanel?.();
    this.#runClock();
    this.host.requestUpdate();
    const { game } = this.session;
    if (panel === 'results' && game?.result) this.#dispatchSoon(['hashi-results', resultDetailOf(game, this.detail)]);
  }

  /** Takes up what has been written to storage behind the game's back. */
  refresh(): void {
    this.#runClock();
    for (const feature of this.#features) feature.onRefresh?.();
    this.host.requestUpdate();
  }

  /** A board is out of view when it is scrolled away, under `display: none` or in a closed dialog. */
  setInView(isInView: boolean): void {
    this.#isInView = isInView;
    this.#runClock();
  }

  #runClock(): void {
    const { isConnected, ownerDocument } = this.host;
    const couldRun = isConnected && this.#isInView && !ownerDocument.hidden && !this.#state.panel;
    const isHidden = couldRun && getComputedStyle(this.host).visibility !== 'visible';
    this.session.send({ kind: couldRun && !isHidden ? 'resume' : 'pause' });
    // No observer reports a change of `visibility`.
    const { game } = this.session;
    if (couldRun && game?.started && !game.result) this.timers.after('visibility', 1000, () => this.#runClock());
  }

  #reset(): void {
    for (const feature of this.#features) feature.onReset?.();
    this.#state.events = [];
    this.#state.chosen = NONE;
    this.#state.solutionShown = undefined;
  }

  #onNewerSave(): void {
    this.#reset();
    const isOver = !!this.session.game!.result && this.settings.controls;
    if (isOver ? !this.#state.panel : this.#state.panel === 'results') this.show(isOver ? 'results' : undefined);
    this.host.requestUpdate();
  }

  #onTurn(events: readonly GameEvent[]): void {
    this.host.requestUpdate();
    if (events.length === 0) return;
    const game = this.session.game!;
    this.#state.events = events;
    if (events.some(({ kind }) => kind === 'hint' || kind === 'end')) this.#state.chosen = NONE;
    for (const feature of this.#features) feature.onTurn?.(events);
    if (this.settings.controls && events.some(({ kind }) => kind === 'end')) {
      this.timers.after('results', RESULTS_DELAY_MS, () => this.show('results'));
    }
    if (events.some(({ kind }) => kind === 'start')) this.timers.after('visibility', 1000, () => this.#runClock());
    for (const event of pageEventsOf(events, game, this.detail, this.session.isReplay)) this.dispatch(event);
  }

  /** There is nothing to play. The page is told once, however often the same problem is found. */
  fail(problem: Problem): void {
    if (this.#state.panel === 'error' && this.#state.problem?.code === problem.code) return;
    this.#state.problem = problem;
    this.reportProblem(problem);
    this.show('error');
  }

  #notify(problem: Problem): void {
    if (this.#state.panel !== 'error') this.#state.problem = problem;
    this.reportProblem(problem);
    this.host.requestUpdate();
  }

  reportProblem({ code, message }: Problem): void {
    this.#dispatchSoon(['hashi-error', { reason: code, message }]);
  }

  #reportReady(): void {
    this.host.requestUpdate();
    this.#dispatchSoon(['hashi-ready', this.detail]);
  }

  /** These arise while the element updates. A listener should find it drawn, and be free to change it. */
  #dispatchSoon(event: PageEvent): void {
    void this.host.updateComplete.then(() => this.dispatch(event));
  }

  /** Fires an event on the element. It gives false if a listener cancelled it. */
  dispatch([type, detail]: PageEvent, cancelable = false): boolean {
    return this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }));
  }
}
