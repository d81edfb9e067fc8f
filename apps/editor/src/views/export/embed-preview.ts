import { type Embed, pictureOf, type Scripts, standalonePage } from '@hashi-kit/embed';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { segmented } from '../../ui/choices.ts';
import { EditorElement } from '../../ui/styles.ts';
import { panelStyles } from './panel-styles.ts';
import { svgAddress } from '../../ui/png.ts';

const WIDTHS = [
  { value: '100%', label: 'Wide' },
  { value: '340', label: 'Phone' },
];

/** A colour picker reports many times a second, and each new page starts the game afresh. */
const SETTLE_MS = 150;

/** The very page that would be exported, running in a sandboxed frame; or the picture. */
@customElement('exchange-embed-preview')
export class EmbedPreview extends EditorElement {
  static override styles = [
    panelStyles,
    css`
      :host {
        position: sticky;
        top: 0;
        display: block;
      }
      iframe {
        max-width: 100%;
        border: 0;
      }
    `,
  ];

  @property({ attribute: false }) embed!: Embed;
  @property({ attribute: false }) scripts?: Scripts;
  @property({ type: Boolean }) picture = false;
  @state() private width = WIDTHS[0].value;
  @state() private page?: string;
  #timer?: number;

  override willUpdate(): void {
    const { embed, scripts } = this;
    if (!scripts) return;
    // A run that has yet to begin would show only that nothing is due.
    const entry = embed.coverIsDue ? undefined : embed.cover.date;
    const page = standalonePage({ ...embed, attributes: { ...embed.attributes, storage: 'none', entry } }, scripts);
    clearTimeout(this.#timer);
    if (!this.page) this.page = page;
    else if (page !== this.page) this.#timer = window.setTimeout(() => (this.page = page), SETTLE_MS);
  }

  override render(): TemplateResult {
    const { embed, picture } = this;
    // A new frame for each page, or every change would add a step to the browser's history.
    const frame = html`<iframe
      title="Preview of the embed"
      sandbox="allow-scripts"
      width=${this.width}
      height=${embed.height}
      .srcdoc=${this.page ?? ''}
    ></iframe>`;
    return html`<section class="card stack">
      <div class="row">
        <h3 class="grow">Preview</h3>
        ${picture ? nothing : segmented('Preview width', WIDTHS, this.width, (width) => (this.width = width))}
      </div>
      <div class="stage">
        ${picture ? html`<img alt=${pictureOf(embed).description} src=${svgAddress(pictureOf(embed).svg)} />` : keyed(this.page, frame)}
      </div>
    </section>`;
  }
}
