import { type Stores, provideStores } from '@hashi-kit/editor/internal/shell/stores.ts';
import '@hashi-kit/editor/internal/shell/toasts.ts';
import type { Draft } from '@hashi-kit/editor/internal/model/draft/draft.ts';
import { SAMPLE } from '@hashi-kit/editor/internal/model/draft/sample.ts';
import { ChosenStore } from '@hashi-kit/editor/internal/model/library/chosen-store.ts';
import { provideLibrary } from '@hashi-kit/editor/internal/shell/start-library.ts';
import { libraryQuestions } from '@hashi-kit/editor/internal/views/library/questions/questions.ts';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { sampleLibrary } from './library.ts';

/** Stands in for the editor's shell: it gives `panel` the real stores and workers, and a library that is never saved. */
@customElement('story-editor')
export class EditorHost extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      height: 100vh;
    }
  `;

  @property({ attribute: false }) draft: Draft = SAMPLE;
  @property({ attribute: false }) panel?: TemplateResult;
  @state() stores?: Stores;

  override firstUpdated(): void {
    void this.#start();
  }

  async #start(): Promise<void> {
    const library = await sampleLibrary();
    const stores = provideStores(this, this.draft);
    provideLibrary(this, { ...stores, library, chosen: new ChosenStore({ shown: library.collections[1].id }) });
    this.stores = stores;
  }

  override render(): unknown {
    return (
      this.stores &&
      html`${this.panel}
        <div><editor-toasts></editor-toasts>${libraryQuestions}</div>`
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'story-editor': EditorHost;
  }
}
