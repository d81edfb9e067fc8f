import { type Services, provideServices } from '@hashi-kit/editor/internal/shell/services.ts';
import '@hashi-kit/editor/internal/shell/toasts.ts';
import type { Draft } from '@hashi-kit/editor/internal/model/draft/draft.ts';
import { SAMPLE } from '@hashi-kit/editor/internal/model/draft/sample.ts';
import { Importer, importerContext } from '@hashi-kit/editor/internal/model/exchange/importer.ts';
import { libraryContext } from '@hashi-kit/editor/internal/model/library/library-store.ts';
import { ratingsContext, RatingStore } from '@hashi-kit/editor/internal/model/library/rating-store.ts';
import { ContextProvider } from '@lit/context';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { sampleLibrary } from './library.ts';

const ratings = new RatingStore();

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
  @state() services?: Services;

  override firstUpdated(): void {
    void this.#start();
  }

  async #start(): Promise<void> {
    const library = await sampleLibrary();
    const services = provideServices(this, this.draft);
    new ContextProvider(this, { context: libraryContext, initialValue: library });
    new ContextProvider(this, { context: ratingsContext, initialValue: ratings });
    new ContextProvider(this, { context: importerContext, initialValue: new Importer(services, library) });
    this.services = services;
  }

  override render(): unknown {
    return this.services && html`${this.panel}<editor-toasts></editor-toasts>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'story-editor': EditorHost;
  }
}
