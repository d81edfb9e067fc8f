import { fail } from '@hashi-kit/engine/internal/rules';
import { counted } from '@hashi-kit/engine/internal/text';
import type { Puzzle, Result } from '@hashi-kit/engine/rules';
import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { EditorElement } from '../../../ui/styles.ts';
import { unknownLetters } from './letters.ts';
import { readFigure } from './picture-figure.ts';
import { type Figure, figureLayout, FIGURES, textLayout } from './stencils.ts';

export type ShapeName = 'freehand' | keyof typeof FIGURES | 'letters' | 'picture';

export const SHAPE_NAMES = ['freehand', ...Object.keys(FIGURES), 'letters', 'picture'] as ShapeName[];

/** The settings of a ready-made shape, beside a picture of it. */
@customElement('editor-shape-picker')
export class ShapePicker extends EditorElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      gap: 16px;
    }
    .preview {
      display: grid;
      place-items: center;
      height: 132px;
      padding: 10px;
      border-radius: var(--radius);
      background: var(--sunken);
      text-align: center;
    }
    svg {
      width: 100%;
      height: 112px;
      fill: var(--accent);
    }
  `;

  @property() shape: Exclude<ShapeName, 'freehand'> = 'heart';
  @state() private across = 9;
  @state() private text = 'HI';
  @state() private picture: Result<Figure> = fail(
    'no-picture',
    'Choose, paste or drop a logo or a silhouette on a plain background.',
  );

  /** The blank islands that the settings give. */
  get layout(): Result<Puzzle> {
    if (this.shape === 'letters') return textLayout(this.text);
    if (this.shape !== 'picture') return figureLayout(FIGURES[this.shape], this.across);
    return this.picture.ok ? figureLayout(this.picture.value, this.across) : this.picture;
  }

  async usePicture(file: File): Promise<void> {
    this.picture = await readFigure(file);
  }

  override render(): TemplateResult {
    const { layout } = this;
    const unknown = this.shape === 'letters' ? unknownLetters(this.text) : [];
    return html`<div class="stack">
        ${this.shape === 'picture' ? this.#renderFile() : nothing}
        ${this.shape === 'letters' ? this.#renderText() : this.#renderAcross()}
        <p class="muted small" role="status">
          ${layout.ok ? `${counted(layout.value.islands.length, 'island')} on ${layout.value.width} × ${layout.value.height}.` : nothing}
          ${unknown.length > 0 ? `Left out: ${unknown.join(' ')}` : nothing}
        </p>
      </div>
      <div class="preview">
        ${layout.ok ? drawDots(layout.value) : html`<p class="muted small" role="status">${layout.error.message}</p>`}
      </div>`;
  }

  #renderText(): TemplateResult {
    return html`<label class="field">
      Letters and digits
      <input
        maxlength="32"
        .value=${this.text}
        @input=${({ target }: { target: HTMLInputElement }) => (this.text = target.value)}
      />
    </label>`;
  }

  #renderAcross(): TemplateResult {
    return html`<label class="field">
      Islands across
      <input
        type="range"
        min="5"
        max="25"
        step="2"
        .value=${String(this.across)}
        @input=${({ target }: { target: HTMLInputElement }) => (this.across = target.valueAsNumber)}
      />
    </label>`;
  }

  #renderFile(): TemplateResult {
    const read = async ({ target }: { target: HTMLInputElement }): Promise<void> => {
      if (target.files?.[0]) await this.usePicture(target.files[0]);
    };
    return html`<label class="field">Picture file<input type="file" accept="image/*" @change=${read} /></label>`;
  }
}

function drawDots({ width, height, islands }: Puzzle): TemplateResult {
  return html`<svg viewBox="-1 -1 ${width + 1} ${height + 1}" aria-hidden="true">
    ${islands.map(({ row, col }) => svg`<circle cx=${col} cy=${row} r="0.72" />`)}
  </svg>`;
}
