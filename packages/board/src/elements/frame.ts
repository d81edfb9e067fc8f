import type { Graph, Size } from '@hashi-kit/engine/internal/rules';
import { type Layout, layOut } from '@hashi-kit/scene/internal';
import { ContextProvider } from '@lit/context';
import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Words } from '../locales/wording.ts';
import type { Command, Snapshot } from '../play/snapshot.ts';
import { keyOf } from '../surface/keyboard.ts';
import { note, noteText } from './note.ts';
import { formatDate } from './panels/archive.ts';
import type { Playfield } from './playfield.ts';
import { arrange, naturalHeight, NOMINAL_SIZE } from './room.ts';
import { speechOf } from './speech.ts';
import { type View, viewContext } from './view.ts';

/** The attributes that bear on how the board looks, and not on the game. */
export interface Appearance {
  readonly heading: string;
  readonly author: string;
  readonly mayTurn: boolean;
  readonly theme: string;
}

/** Lays out the board's parts in the room that it has, gives them their view, and looks after focus and shortcuts. */
export class Frame implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #send: View['send'];
  readonly #provider;
  #observer?: ResizeObserver;
  #room: Size = { width: 0, height: 0 };
  #height = '';
  #layout?: { readonly graph: Graph; readonly layout: Layout };
  /** A new list for each announcement, so that the same words twice are read twice. */
  #announcement: readonly string[] = [];
  #hadFocus = false;
  #shownPanel: Snapshot['panel'];

  constructor(host: ReactiveElement, send: View['send']) {
    this.#host = host;
    this.#send = send;
    this.#provider = new ContextProvider(host, { context: viewContext });
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      this.#room = contentRect;
      this.#host.requestUpdate();
    });
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  hostUpdated(): void {
    // Set through the object model, which a strict content security policy allows.
    this.#find('.strut')!.style.height = this.#height;
    this.#observer?.observe(this.#find('.frame')!);
    void this.#keepFocus();
  }

  render(snapshot: Snapshot, words: Words, appearance: Appearance): TemplateResult {
    const { game, entry, panel, settings, generates } = snapshot;
    const { t, language } = words;
    const isListed = !settings.puzzle && !!settings.src;
    const heading = (isListed && entry?.name) || appearance.heading;
    const author = (isListed && entry?.author) || appearance.author;
    const trimmings = { controls: settings.controls, caption: isListed || !!(heading || author) };
    const size = game?.graph.puzzle ?? NOMINAL_SIZE;
    const arrangement = arrange(this.#room, size, trimmings, appearance.mayTurn);
    const { turned, wide } = arrangement;
    this.#height = naturalHeight(generates ? NOMINAL_SIZE : size, trimmings);
    this.#hadFocus = this.#hasFocus;

    // A hint speaks of rows and columns, so they are numbered while it is shown.
    const layout = game && this.#layOut(game.graph, turned, !!snapshot.hint);
    const view: View = {
      ...snapshot,
      ...words,
      ...arrangement,
      heading,
      layout,
      send: this.#send,
      say: this.#say,
      zoomBy: this.#zoomBy,
    };
    const sentences = noteText(view);
    this.#announce(view, sentences);
    this.#provider.setValue(view);

    const credits = [formatDate(entry?.date, language), author && t('by', { author })].filter(Boolean).join(' · ');
    const caption = html`<p class="caption" part="caption">
      <b dir="auto">${heading}</b><span dir="auto">${credits}</span>
    </p>`;
    const top = html`<hashi-status-line part="status"></hashi-status-line>${trimmings.caption ? caption : nothing}`;
    // The picture that the page came with keeps its place in the flow, so that nothing below the board moves.
    const isReserved = !!this.#host.querySelector(':scope > svg[height]');
    const isWaiting = panel === 'loading' && !generates && this.#host.childElementCount > 0;

    return html`
      <slot
        class=${flags({ reserved: isReserved, waiting: isWaiting })}
        @slotchange=${() => this.#host.requestUpdate()}
      ></slot>
      <div class="sizer">
        <div><div class="strut"></div></div>
      </div>
      <div
        class="frame ${flags({ wide, [this.#scheme(appearance.theme)]: true })}"
        part="frame"
        role="group"
        tabindex="-1"
        aria-label=${heading || t('title')}
        lang=${language}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
      >
        ${settings.controls ? top : nothing}
        <div class="stage">
          <div class="table ${flags({ hidden: !!panel })}" ?inert=${!!panel}>
            <hashi-playfield></hashi-playfield>
            ${sentences.length > 0 ? note(view, sentences) : nothing}
            ${settings.controls ? html`<hashi-controls part="controls"></hashi-controls>` : nothing}
          </div>
          <hashi-panel></hashi-panel>
        </div>
        <div class="unseen" role="status">
          ${keyed(this.#announcement, html`<p>${this.#announcement.join(' ')}</p>`)}
        </div>
      </div>
    `;
  }

  readonly #say = (text: string): void => {
    this.#announcement = [text];
    this.#host.requestUpdate();
  };

  readonly #zoomBy = (factor: number): void => this.#playfield.surface?.zoomBy(factor);

  get #hasFocus(): boolean {
    return !!this.#host.shadowRoot!.activeElement;
  }

  get #playfield(): Playfield {
    return this.#find('hashi-playfield') as Playfield;
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(selector);
  }

  #layOut(graph: Graph, turned: boolean, labels: boolean): Layout {
    const kept = this.#layout;
    if (kept?.graph === graph && kept.layout.turned === turned && kept.layout.labels === labels) return kept.layout;
    this.#layout = { graph, layout: layOut(graph.puzzle, { turned, labels }) };
    return this.#layout.layout;
  }

  /** A page that declares a colour scheme passes it down. On one that does not, the reader's own setting decides. */
  #scheme(theme: string): string {
    if (theme === 'light' || theme === 'dark') return theme;
    return getComputedStyle(this.#host).colorScheme === 'normal' ? 'auto' : 'inherited';
  }

  #announce({ game, layout, happenings, hint, problem, t }: View, sentences: readonly string[]): void {
    const before = this.#provider.value as View | undefined;
    if (!game || !layout) return;
    const news = [
      happenings !== before?.happenings && happenings.length > 0 ? speechOf(game, layout, t).turn(happenings) : '',
      hint !== before?.hint || problem !== before?.problem ? sentences[0] : '',
    ].filter(Boolean);
    if (news.length > 0) this.#announcement = news;
  }

  /** Focus that was in this board follows its panels, and never falls out of it. Focus elsewhere is left alone. */
  async #keepFocus(): Promise<void> {
    const { panel } = this.#provider.value;
    const isNewPanel = panel !== this.#shownPanel;
    this.#shownPanel = panel;
    if (!this.#hadFocus) return;
    await (this.#find('hashi-panel') as ReactiveElement).updateComplete;
    await this.#playfield.updateComplete;
    await this.#playfield.surface?.updateComplete;
    const { activeElement, body } = this.#host.ownerDocument;
    if (this.#hasFocus ? !isNewPanel : activeElement !== body) return;
    const dialog = this.#find('.panel');
    if (dialog) dialog.focus({ preventScroll: true });
    else this.#playfield.surface?.focusIsland();
  }

  #onKey(event: KeyboardEvent): void {
    const { game, generates, panel, hint, problem } = this.#provider.value;
    const key = event.altKey ? '' : keyOf(event);
    const hasModifier = event.ctrlKey || event.metaKey;
    let command: Command | undefined;
    // An Escape that has nothing to close here is left to the page, which may have the board in a dialog.
    const canClose = game ?? (generates && panel !== 'settings');
    if (panel) command = key === 'escape' && canClose ? { kind: 'close' } : undefined;
    else if (key === 'z') command = { kind: 'move', action: { kind: event.shiftKey ? 'redo' : 'undo' } };
    else if (key === 'h' && !hasModifier) command = { kind: 'hint' };
    else if (key === 'escape' && (this.#playfield.release() || hint || problem)) command = { kind: 'dismiss' };
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    void this.#send(command);
  }
}

function flags(classes: Readonly<Record<string, boolean>>): string {
  return Object.keys(classes)
    .filter((name) => classes[name])
    .join(' ');
}
