import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { cache } from 'lit/directives/cache.js';
import { SAMPLE } from '../document/sample.ts';
import { tabs } from '../ui/choices.ts';
import { sharedStyles } from '../ui/styles.ts';
import { capitalised } from '../ui/words.ts';
import { FEATURES } from './features.ts';
import type { View } from './navigation-store.ts';
import { provideServices } from './services.ts';
import './toasts.ts';

const VIEWS: Readonly<Record<View, TemplateResult>> = {
  set: html`<editor-workspace></editor-workspace>`,
  play: html`<editor-play></editor-play>`,
  export: html`<editor-export></editor-export>`,
  print: html`<editor-book></editor-book>`,
  library: html`<editor-library></editor-library>`,
};

/** The whole editor: it owns the stores, and shows one view under the header. */
@customElement('editor-app')
export class App extends LitElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: grid;
        grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
        height: 100%;
      }
      main,
      [role='tabpanel'] {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
    `,
  ];

  readonly #services = provideServices(this, SAMPLE);
  @state() private started = false;

  override firstUpdated(): void {
    this.#services.navigation.subscribe(() => this.requestUpdate());
    void this.#start();
  }

  async #start(): Promise<void> {
    for (const feature of FEATURES) await feature(this, this.#services);
    this.started = true;
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.started) return nothing;
    const { navigation } = this.#services;
    const views = (Object.keys(VIEWS) as View[]).map((value) => ({ value, label: capitalised(value) }));
    return html`
      <header class="row">
        <h1>Hashi Kit</h1>
        <editor-save-status></editor-save-status>
        ${tabs('Views', views, navigation.view, (view) => navigation.show(view))}
        <editor-import></editor-import>
      </header>
      <main>
        <div role="tabpanel" aria-labelledby="tab-${navigation.view}">${cache(VIEWS[navigation.view])}</div>
        <editor-toasts></editor-toasts>
      </main>
    `;
  }
}
