import type { StandardLevel } from '@hashi-kit/engine/deduce';
import { writeCode } from '@hashi-kit/engine/formats';
import { countDay, createGame, type Happening, type MistakeMode, readSave } from '@hashi-kit/engine/internal/game';
import { buildGraph } from '@hashi-kit/engine/internal/rules';
import type { Problem } from '@hashi-kit/engine/rules';
import type { ReactiveController, ReactiveElement } from 'lit';
import type { Status } from '../events.ts';
import { Hinter } from './hinter.ts';
import { GENERATED, Records } from './records.ts';
import { detailOf, type Report, reportsOf } from './reports.ts';
import { Session } from './session.ts';
import type { Settings } from './settings.ts';
import type { Command, Panel, Snapshot } from './snapshot.ts';
import { Sound } from './sound.ts';
import { Source } from './source.ts';
import { generatingFresh } from './tasks.ts';
import { Timers } from './timers.ts';

/** How long the finished board is on show before the results cover it. */
const CURTAIN_MS = 1200;

/** The one owner of a board's state. Its parts get a snapshot and send commands; the page gets events. */
export class Director implements ReactiveController {
  readonly session: Session;
  readonly #host: ReactiveElement;
  readonly #timers: Timers;
  readonly #records = new Records();
  readonly #sound = new Sound();
  readonly #source: Source;
  readonly #hinter: Hinter;
  #settings?: Settings;
  #panel?: Panel;
  #problem?: Problem;
  #happenings: readonly Happening[] = [];
  #showsSolution = false;
  #listening?: AbortController;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#timers = new Timers(host);
    this.session = new Session(this.#timers, this.#records, {
      onTurn: (happenings) => this.#onTurn(happenings),
      onReady: () => this.#reportReady(),
      onNotUnique: () =>
        this.#complain({ code: 'not-unique', message: 'Lives need a puzzle with exactly one solution.' }),
    });
    this.#source = new Source(this.#timers, this.#records, {
      onEntry: ({ puzzle }) => this.#stage(() => this.session.openGiven(puzzle)),
      onNothing: (panel) => this.#show(panel),
      onArchive: () => host.requestUpdate(),
      onProblem: (problem, isFatal) => (isFatal ? this.#fail(problem) : this.#reportProblem(problem)),
      isBusy: () => !!this.session.game?.started,
    });
    this.#hinter = new Hinter(this.#timers, this.session);
    host.addController(this);
  }

  get status(): Status {
    const { game } = this.session;
    if (this.#panel === 'error') return 'error';
    if (!game) return 'idle';
    return game.result ?? (this.#panel ? 'paused' : game.started ? 'playing' : 'idle');
  }

  get snapshot(): Snapshot {
    const { game, code, verdict, isRecord } = this.session;
    const { generates, entry, archive, today } = this.#source;
    return {
      game,
      code,
      isRecord,
      generates,
      entry,
      archive,
      today,
      settings: this.#settings!,
      panel: this.#panel,
      problem: this.#problem,
      hint: this.#hinter.shown,
      happenings: this.#happenings,
      isSolving: !verdict,
      showsSolution: this.#showsSolution,
      records: this.#records,
    };
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const page = this.#host.ownerDocument;
    const comeBack = (): void => {
      this.#runClock();
      this.#source.refresh();
    };
    page.addEventListener('visibilitychange', comeBack, { signal });
    page.defaultView?.addEventListener('pageshow', comeBack, { signal });
    page.defaultView?.addEventListener('pagehide', () => this.session.send({ kind: 'pause' }), { signal });
    this.#runClock();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.session.send({ kind: 'pause' });
    this.#sound.close();
  }

  /** Takes the attributes as they now stand. */
  configure(settings: Settings): void {
    const before = this.#settings;
    const differs = (...names: (keyof Settings)[]): boolean => names.some((name) => settings[name] !== before?.[name]);
    const isNewSource = differs('puzzle', 'name') || (!settings.puzzle && differs('src', 'entry', 'timezone'));
    this.#settings = settings;
    this.#records.store.enabled = settings.stores;
    if (isNewSource) this.#clear();
    this.#records.name = settings.name;
    if (isNewSource || differs('mode')) this.session.setMode(settings.mode);
    if (!settings.hints) this.#hinter.dismiss();

    if (isNewSource) {
      this.#source.load(settings);
      if (this.#source.generates) this.#reportReady();
    } else if (settings.stores && differs('stores')) {
      this.session.meetStorage();
      this.#runClock();
    }
  }

  /** The promise is for the commands that take time: a hint, and a new puzzle. */
  readonly send = async (command: Command): Promise<void> => {
    const done = this.#settings && this.#obey(command);
    this.#host.requestUpdate();
    await done;
  };

  /** Loads a save from the host. A board that generates takes a save of any puzzle. */
  restore(save: unknown): boolean {
    const { session } = this;
    const read = readSave(save, performance.now());
    if (!read.ok) this.#complain(read.error);
    else if (writeCode(read.value.graph.puzzle) === session.code) this.#stage(() => session.replace(read.value));
    else if (this.#settings && this.#source.generates) this.#stage(() => session.openGenerated(read.value));
    else {
      this.#complain({ code: 'other-puzzle', message: 'The save is of a puzzle that is not on the board.' });
      return false;
    }
    return read.ok;
  }

  #obey(command: Command): Promise<void> | void {
    const { session } = this;
    switch (command.kind) {
      case 'move':
        return this.#panel ? undefined : session.send(command.action);
      case 'hint':
        if (this.#panel || !this.#settings!.hints) return;
        return this.#hinter.advance().then(() => this.#host.requestUpdate());
      case 'dismiss':
        this.#problem = undefined;
        return this.#hinter.dismiss();
      case 'open':
        return this.#show(command.panel);
      case 'reveal':
      case 'close':
        this.#showsSolution ||= command.kind === 'reveal';
        return this.#show(session.game ? undefined : 'settings');
      case 'generate':
        return this.#generate(command.level, command.mode);
      case 'continue': {
        const saved = this.#records.loadGame(GENERATED);
        return saved && this.#stage(() => session.openGenerated(saved));
      }
      case 'replay':
        return session.game && this.#stage(() => session.replay());
      case 'pick':
        return this.#source.pick(command.entry);
      case 'retry':
        this.#clear();
        return this.#source.load(this.#settings!);
      case 'sound':
        this.#records.sound = !this.#records.sound;
    }
  }

  async #generate(level: StandardLevel, mode: MistakeMode): Promise<void> {
    const { session } = this;
    this.#show('loading');
    await this.#timers.run('generation', generatingFresh(level), (puzzle) => {
      session.giveUp(this.#records.loadGame(GENERATED));
      this.#stage(() => session.openGenerated({ ...createGame(buildGraph(puzzle), mode), level }));
    });
    await session.analysed;
  }

  /** Puts another game on the board, with nothing left over from the last. */
  #stage(open: () => void): void {
    this.#hinter.dismiss();
    this.#problem = undefined;
    this.#happenings = [];
    this.#showsSolution = false;
    open();
    this.#show(this.session.game?.result && this.#settings!.controls ? 'results' : undefined);
  }

  #clear(): void {
    this.session.close();
    this.#stage(() => {});
  }

  #show(panel: Panel | undefined): void {
    this.#timers.cancel('curtain');
    this.#timers.cancel('generation');
    this.#panel = panel;
    this.#runClock();
    this.#host.requestUpdate();
  }

  #runClock(): void {
    const { isConnected, ownerDocument } = this.#host;
    this.session.send({ kind: isConnected && !ownerDocument.hidden && !this.#panel ? 'resume' : 'pause' });
  }

  #onTurn(happenings: readonly Happening[]): void {
    this.#host.requestUpdate();
    if (happenings.length === 0) return;
    const game = this.session.game!;
    this.#happenings = happenings;
    if (happenings.some(({ kind }) => kind === 'change')) this.#hinter.dismiss();
    if (this.#host.isConnected && this.#records.sound) this.#sound.play(happenings, game);
    const day = this.#source.dayInPlay;
    if (day && happenings.some(({ kind }) => kind === 'start')) this.#records.noteDayBegun(day.date);
    if (happenings.some(({ kind }) => kind === 'end')) {
      if (day && game.result === 'won' && game.firstResult === 'won') {
        this.#records.count((all) => countDay(all, day.date, day.previous));
      }
      if (this.#settings!.controls) this.#timers.after('curtain', CURTAIN_MS, () => this.#show('results'));
    }
    for (const report of reportsOf(happenings, game, this.session.code!)) this.#report(report);
  }

  /** There is nothing to play. The calendar says so again at every look, and the page is told once. */
  #fail(problem: Problem): void {
    if (this.#panel === 'error' && this.#problem?.code === problem.code) return;
    this.#problem = problem;
    this.#reportProblem(problem);
    this.#show('error');
  }

  #complain(problem: Problem): void {
    if (this.#panel !== 'error') this.#problem = problem;
    this.#reportProblem(problem);
    this.#host.requestUpdate();
  }

  #reportProblem({ code, message }: Problem): void {
    this.#reportSoon(['hashi-error', { reason: code, message }]);
  }

  #reportReady(): void {
    this.#host.requestUpdate();
    this.#reportSoon(['hashi-ready', detailOf(this.session.game, this.session.code)]);
  }

  /** These arise while the element updates. A listener should find it drawn, and be free to change it. */
  #reportSoon(report: Report): void {
    void this.#host.updateComplete.then(() => this.#report(report));
  }

  #report([type, detail]: Report): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
