import { capitalised } from '@hashi-kit/engine/internal/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { cache } from 'lit/directives/cache.js';
import { live } from 'lit/directives/live.js';
import {
  CircleHelp,
  Gamepad2,
  type IconNode,
  LibraryBig,
  Moon,
  PencilRuler,
  Printer,
  Share,
  Sun,
  SunMoon,
} from 'lucide';
import { type DialogName, type View, VIEWS } from '../model/app/navigation-store.ts';
import { applyTheme, savedTheme, type Theme, THEMES } from '../model/app/theme.ts';
import { SAMPLE } from '../model/draft/sample.ts';
import { builtFile } from '../ui/built-file.ts';
import { tabs } from '../ui/choices.ts';
import { commandButton } from '../ui/command.ts';
import { manualPage } from '../ui/glossary.ts';
import { guardDoubleClicks } from '../ui/double-click.ts';
import { icon } from '../ui/icon.ts';
import { EditorElement } from '../ui/styles.ts';
import '../views/export/export-view.ts';
import '../views/import/import-button.ts';
import '../views/library/library-view.ts';
import type { LibraryView } from '../views/library/library-view.ts';
import { libraryQuestions } from '../views/library/questions/questions.ts';
import '../views/library/save-status.ts';
import '../views/play/play-view.ts';
import '../views/print/book-view.ts';
import '../views/set/start/start-dialog.ts';
import type { Workspace } from '../views/set/workspace.ts';
import '../views/set/workspace.ts';
import { followAddress, keepAddress } from './addresses.ts';
import { APP_COMMANDS } from './app-commands.ts';
import { appStyles } from './app-styles.ts';
import './first-visit.ts';
import './shortcut-list.ts';
import { runShortcut } from './shortcuts.ts';
import { startLibrary } from './start-library.ts';
import { provideStores } from './stores.ts';
import './toasts.ts';

const VIEW_ICONS: Readonly<Record<View, IconNode>> = {
  set: PencilRuler,
  play: Gamepad2,
  export: Share,
  print: Printer,
  library: LibraryBig,
};
const MANUAL_PAGES: Readonly<Record<View, string>> = {
  set: 'setting',
  play: 'playing',
  export: 'embedding',
  print: 'books',
  library: 'library',
};
const THEME_ICONS: Readonly<Record<Theme, IconNode>> = { auto: SunMoon, light: Sun, dark: Moon };
const DIALOG_TAGS: Readonly<Record<DialogName, string>> = {
  new: 'editor-start',
  generate: 'editor-start',
  import: 'editor-import',
  shortcuts: 'editor-shortcuts',
};

/** The whole editor: it owns the stores, and shows one view under the header. */
@customElement('editor-app')
export class App extends EditorElement {
  static override styles = appStyles;

  readonly #stores = provideStores(this, SAMPLE);
  readonly #onKey = (event: KeyboardEvent): void => runShortcut(event, this.#stores);
  @state() private started = false;
  @state() private theme = savedTheme();

  override connectedCallback(): void {
    super.connectedCallback();
    guardDoubleClicks(this);
    addEventListener('keydown', this.#onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.#onKey);
  }

  override firstUpdated(): void {
    const { navigation, document } = this.#stores;
    navigation.subscribe((dialog) => (dialog ? this.#openDialog(dialog) : this.requestUpdate()));
    document.subscribe(() => this.requestUpdate());
    applyTheme(this.theme);
    void this.#start();
  }

  override updated(): void {
    const { name } = this.#stores.document.draft;
    const title = name ? `${name} · Hashi Kit` : 'Hashi Kit';
    if (document.title !== title) document.title = title;
  }

  async #start(): Promise<void> {
    followAddress(this.#stores.navigation);
    await startLibrary(this, this.#stores);
    keepAddress(this.#stores.navigation);
    this.started = true;
  }

  #openDialog(name: DialogName): void {
    this.renderRoot.querySelector<HTMLElement & { open(name: DialogName): void }>(DIALOG_TAGS[name])?.open(name);
  }

  async #focusBoard(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<Workspace>('editor-workspace')?.focusBoard();
  }

  async #addSeries(): Promise<void> {
    await this.updateComplete;
    await this.renderRoot.querySelector<LibraryView>('editor-library')?.addSeries();
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.started) return nothing;
    const { view } = this.#stores.navigation;
    return html`${this.#renderHeader()}
      <editor-first-visit @series-wanted=${this.#addSeries}></editor-first-visit>
      <main>
        <div role="tabpanel" aria-labelledby="tab-${view}">${cache(this.#renderView(view))}</div>
        <editor-toasts></editor-toasts>
        <editor-start @started=${this.#focusBoard}></editor-start>
        <editor-shortcuts></editor-shortcuts>
        ${libraryQuestions}
      </main>`;
  }

  #renderHeader(): TemplateResult {
    const stores = this.#stores;
    const { navigation, document } = stores;
    const views = VIEWS.map((value) => ({ value, label: capitalised(value), icon: icon(VIEW_ICONS[value]) }));
    const nextTheme = THEMES[(THEMES.indexOf(this.theme) + 1) % THEMES.length];
    const themeLabel = `Theme: ${this.theme}. Switch to ${nextTheme}`;
    return html`<header>
      <div class="row">
        <h1 class="row"><img src=${builtFile('icon.svg')} alt="" width="26" height="26" /><span>Hashi Kit</span></h1>
        <span class="divider"></span>
        <input
          class="name"
          aria-label="Puzzle name"
          placeholder="Untitled puzzle"
          .value=${live(document.draft.name ?? '')}
          @input=${({ target }: { target: HTMLInputElement }) => document.setDetail('name', target.value)}
          @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.#focusBoard()}
        />
        <editor-save-status></editor-save-status>
      </div>
      ${tabs('Views', views, navigation.view, (chosen) => navigation.show(chosen))}
      <div class="commands row">
        ${commandButton(APP_COMMANDS.new, stores, { text: 'New', classes: 'quiet' })}
        <editor-import></editor-import>
        <a
          class="button quiet square"
          href=${manualPage(MANUAL_PAGES[navigation.view])}
          target="_blank"
          aria-label="Manual"
          title="Manual"
          >${icon(CircleHelp)}</a
        >
        ${commandButton(APP_COMMANDS.shortcuts, stores, { classes: 'quiet square shortcuts' })}
        <button
          class="quiet square"
          data-repeats
          aria-label=${themeLabel}
          title=${themeLabel}
          @click=${() => applyTheme((this.theme = nextTheme))}
        >
          ${icon(THEME_ICONS[this.theme])}
        </button>
      </div>
    </header>`;
  }

  #renderView(view: View): TemplateResult {
    switch (view) {
      case 'set':
        return html`<editor-workspace></editor-workspace>`;
      case 'play':
        return html`<editor-play .theme=${this.theme}></editor-play>`;
      case 'export':
        return html`<editor-export></editor-export>`;
      case 'print':
        return html`<editor-book></editor-book>`;
      case 'library':
        return html`<editor-library></editor-library>`;
    }
  }
}
