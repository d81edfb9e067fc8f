import { type Graph, NONE, type Size } from '@hashi-kit/engine/internal/rules';
import { CONTROL_SIZES, type Layout, layOut } from '@hashi-kit/scene/internal';
import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Words } from '../locales/wording.ts';
import { keyOf } from '../surface/keyboard.ts';
import type { BoardController } from './controller.ts';
import { guardAgainstDoubleTaps } from './double-tap.ts';
import type { PanelName } from './names.ts';
import { boxedNote } from './panels.ts';
import type { Playfield } from './playfield.ts';
import { keepsIsland } from './preference.ts';
import { arrange, naturalHeight, NOMINAL_SIZE } from './room.ts';
import { speechOf } from './speech.ts';
import { type Feature, type Note, renderOutlet, type View } from './view.ts';
import { formatDate } from './widgets.ts';

/** The room in the caption that is not for its words, in CSS pixels. */
const CAPTION_PADDING = 36;

/** The attributes that bear on how the board looks, and not on the game. */
export interface Appearance {
  readonly heading: string;
  readonly author: string;
  readonly mayTurn: boolean;
  readonly theme: string;
}

/** Lays out the board's parts in the room that it has, gives them their view, and looks after focus and shortcuts. */
export class Shell implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #board: BoardController;
  readonly #features: readonly Feature[];
  /** What was drawn last. */
  #view!: View;
  #observers: (ResizeObserver | IntersectionObserver)[] = [];
  #room: Size = { width: 0, height: 0 };
  #shareInView = 0;
  #height = '';
  #layout?: { readonly graph: Graph; readonly layout: Layout };
  /** A new list for each announcement, so that the same words twice are read twice. */
  #announcement: readonly string[] = [];
  #hadFocus = false;
  #shownPanel?: PanelName;
  #note?: Note;

  constructor(board: BoardController, features: readonly Feature[]) {
    this.#host = board.host;
    this.#board = board;
    this.#features = features;
    board.host.addController(this);
  }

  hostConnected(): void {
    this.#observers = [
      new ResizeObserver(([{ contentRect }]) => {
        this.#room = contentRect;
        this.#host.requestUpdate();
      }),
      new IntersectionObserver(
        (entries) => {
          const { isIntersecting, intersectionRatio } = entries.at(-1)!;
          this.#board.setInView(isIntersecting);
          // A reader who has scrolled most of the board away is reading again, and a swipe over it should scroll.
          if (!isIntersecting || (intersectionRatio < 0.5 && this.#shareInView >= 0.5)) this.#board.setEngaged(false);
          this.#shareInView = intersectionRatio;
        },
        { threshold: [0, 0.5] },
      ),
    ];
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    for (const observer of this.#observers.splice(0)) observer.disconnect();
  }

  hostUpdated(): void {
    // Set through the object model, which a strict content security policy allows.
    this.#find('.strut')!.style.height = this.#height;
    const frame = this.#find('.frame')!;
    for (const [name, size] of Object.entries(CONTROL_SIZES)) frame.style.setProperty(`--${name}`, `${size}px`);
    for (const observer of this.#observers) observer.observe(frame);
    if (!this.#host.hasUpdated) guardAgainstDoubleTaps(frame);
    for (const feature of this.#features) feature.onDraw?.(this.#view);
    void this.#keepFocus();
  }

  render(words: Words, appearance: Appearance): TemplateResult {
    const [board, features] = [this.#board, this.#features];
    const { settings } = board;
    const { entry, events, panel, startPanel } = board.state;
    const { game } = board.session;
    const { t, language } = words;
    const isListed = !settings.puzzle && !!settings.src;
    const heading = (isListed && entry?.name) || appearance.heading;
    const author = (isListed && entry?.author) || appearance.author;
    const bars = { controls: settings.controls, caption: isListed || !!(heading || author) };
    const size = game?.graph.puzzle ?? NOMINAL_SIZE;
    const arrangement = arrange(this.#room, size, bars, appearance.mayTurn);
    const { turned, wide } = arrangement;
    this.#height = naturalHeight(startPanel ? NOMINAL_SIZE : size, bars);
    this.#hadFocus = this.#hasFocus;

    const layout = game && this.#layOut(game.graph, turned);
    const tapping = keepsIsland(board).isOn ? 'keep' : 'pairs';
    const state = { board, features, settings, game, panel, events, heading, author, layout };
    const view: View = { ...state, ...words, ...arrangement, tapping, say: this.#say };
    const note = game && noteOf(view);
    this.#announce(view, note);
    this.#view = view;

    const credits = [formatDate(entry?.date, language), author && t('by', { author })].filter(Boolean).join(' · ');
    const offer = panel ? undefined : renderOutlet(view, 'caption')[0];
    const isLong = !offer && roughWidth(heading + credits) > this.#room.width - CAPTION_PADDING;
    const caption = html`<p class="caption ${isLong ? 'long' : ''}" part="caption">
      <b dir="auto">${heading}</b> ${offer ?? html`<span dir="auto">${credits}</span>`}
    </p>`;
    const top = html`<hashi-status-line part="status" .view=${view}></hashi-status-line
      >${bars.caption ? caption : nothing}`;
    // The picture that the page came with keeps its place in the flow, so that nothing below the board moves.
    const isReserved = !!this.#host.querySelector(':scope > svg[height]');
    const isWaiting = panel === 'loading' && !startPanel && !!this.#host.querySelector(':scope > :not([slot])');

    return html`
      <slot
        class="${isReserved ? 'reserved' : ''} ${isWaiting ? 'waiting' : ''}"
        @slotchange=${() => this.#host.requestUpdate()}
      ></slot>
      <div class="sizer">
        <div><div class="strut"></div></div>
      </div>
      <div
        class="frame ${wide ? 'wide' : ''} ${this.#scheme(appearance.theme)}"
        part="frame"
        role="group"
        tabindex="-1"
        aria-label=${heading || t('title')}
        lang=${language}
        @click=${() => board.setEngaged(true)}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
      >
        ${settings.controls ? top : nothing}
        <div class="stage">
          <div class="table ${panel ? 'hidden' : ''}" ?inert=${!!panel}>
            <hashi-playfield .view=${view}></hashi-playfield>
            ${note?.content}
            ${settings.controls ? html`<hashi-controls part="controls" .view=${view}></hashi-controls>` : nothing}
            ${note ? nothing : renderOutlet(view, 'offer')}
          </div>
          <hashi-panel .view=${view}></hashi-panel>
        </div>
        <div class="unseen" role="status">
          ${keyed(this.#announcement, html`<p>${this.#announcement.join(' ')}</p>`)}
        </div>
      </div>
      ${renderOutlet(view, 'frame')}
    `;
  }

  readonly #say = (text: string): void => {
    this.#announcement = [text];
    this.#host.requestUpdate();
  };

  get #hasFocus(): boolean {
    return !!this.#host.shadowRoot!.activeElement;
  }

  get #playfield(): Playfield {
    return this.#find('hashi-playfield') as Playfield;
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(selector);
  }

  #layOut(graph: Graph, turned: boolean): Layout {
    const kept = this.#layout;
    if (kept?.graph === graph && kept.layout.turned === turned) return kept.layout;
    this.#layout = { graph, layout: layOut(graph.puzzle, { turned }) };
    return this.#layout.layout;
  }

  /** A page that declares a colour scheme passes it down. On one that does not, the reader's own setting decides. */
  #scheme(theme: string): string {
    const isGiven = theme === 'light' || theme === 'dark';
    const scheme = isGiven ? theme : getComputedStyle(this.#host).colorScheme;
    const [auto, canBeLight, canBeDark] = ['normal', 'light', 'dark'].map((word) => scheme.includes(word));
    const isReadersChoice = canBeLight === canBeDark;
    const night = isReadersChoice ? matchMedia('(prefers-color-scheme: dark)').matches : canBeDark;
    return `${isGiven ? theme : auto ? 'auto' : ''} ${night ? 'night' : ''}`;
  }

  #announce({ game, layout, events, t }: View, note: Note | undefined): void {
    const noted = this.#note?.spoken;
    this.#note = note;
    const before = this.#view as View | undefined;
    // An empty list is a new game, which has nothing to say yet.
    if (events !== before?.events && events.length === 0) this.#announcement = [];
    if (!game || !layout) return;
    const news = [
      events !== before?.events && events.length > 0 ? speechOf(game, layout, t).turn(events) : '',
      note && note.spoken !== noted ? note.spoken : '',
    ].filter(Boolean);
    if (news.length > 0) this.#announcement = news;
  }

  /** Focus that was in this board follows its panels, and never falls out of it. Focus elsewhere is left alone. */
  async #keepFocus(): Promise<void> {
    const { panel } = this.#view;
    const isNewPanel = panel !== this.#shownPanel;
    this.#shownPanel = panel;
    if (!this.#hadFocus) return;
    await this.#board.drawn();
    const { activeElement, body } = this.#host.ownerDocument;
    if (this.#hasFocus ? !isNewPanel : activeElement !== body) return;
    const dialog = this.#find('.panel');
    if (dialog) dialog.focus({ preventScroll: true });
    else this.#playfield.surface?.focusIsland();
  }

  #onKey(event: KeyboardEvent): void {
    const view = this.#view;
    const { board, features, game, panel } = view;
    const key = event.altKey ? '' : keyOf(event);
    const shortcuts = event.ctrlKey || event.metaKey ? [] : features.flatMap(({ keys }) => keys?.[key] ?? []);
    if (panel) {
      // An Escape that has nothing to close here is left to the page, which may have the board in a dialog.
      if (key !== 'escape' || !(game ?? (board.state.startPanel && panel !== board.state.startPanel))) return;
      board.show();
    } else if (key === 'z') board.move({ kind: event.shiftKey ? 'redo' : 'undo' });
    else if (shortcuts.length > 0) for (const shortcut of shortcuts) shortcut(view);
    else if (key === 'escape' && board.state.chosen !== NONE) board.choose(NONE);
    else if (key === 'escape' && this.#note) board.dismiss();
    else if (key !== 'escape' || !features.some((each) => each.onEscape?.())) return;
    event.preventDefault();
    event.stopPropagation();
  }
}

/** The first note that a feature has, or else the board's own notice of a problem. */
function noteOf(view: View): Note | undefined {
  const { board, features, t } = view;
  const code = board.state.problem?.code;
  const isUnsound = code === 'not-unique' || code === 'no-solution';
  const notice =
    code && t(!isUnsound ? 'error.save' : board.session.verdict === 'none' ? 'error.no-solution' : 'error.not-unique');
  return features.map((each) => each.note?.(view)).find(Boolean) ?? (notice ? boxedNote(view, notice) : undefined);
}

/** The most that a caption's words are likely to take, in CSS pixels. A character of Japanese is as wide as two letters. */
function roughWidth(text: string): number {
  return text.replace(/[\u2e80-\uffff]/g, '..').length * 9.5;
}
