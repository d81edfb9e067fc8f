import { type Services, provideServices } from '@hashi-kit/editor/internal/shell/services.ts';
import '@hashi-kit/editor/internal/shell/toasts.ts';
import type { Draft } from '@hashi-kit/editor/internal/model/draft/draft.ts';
import { SAMPLE } from '@hashi-kit/editor/internal/model/draft/sample.ts';
import { ChosenStore } from '@hashi-kit/editor/internal/model/library/chosen-store.ts';
import { provideLibrary } from '@hashi-kit/editor/internal/shell/start-library.ts';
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
  @state() services?: Services;

  override firstUpdated(): void {
    void this.#start();
  }

  async #start(): Promise<void> {
    const library = await sampleLibrary();
    const services = provideServices(this, this.draft);
    provideLibrary(this, { ...services, library, chosen: new ChosenStore({ shown: library.collections[1].id }) });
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
