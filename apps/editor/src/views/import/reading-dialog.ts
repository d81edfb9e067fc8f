import type { Entry } from '@hashi-kit/engine/formats';
import { writeRows } from '@hashi-kit/engine/rules';
import { drawSvg } from '@hashi-kit/scene';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Doubt } from '../../model/exchange/doubts.ts';
import type { Question } from '../../model/exchange/importer.ts';
import { closeDialog, dialog } from '../../ui/dialog.ts';
import { svgAddress } from '../../ui/png.ts';
import { EditorElement } from '../../ui/styles.ts';

const MOST_PICTURES = 6;

/** Shows each grid that could be read in two ways both ways, and asks which was meant. It is made anew for each question. */
@customElement('editor-reading-dialog')
export class ReadingDialog extends EditorElement {
  static override styles = css`
    :host {
      --dialog-width: 680px;
    }
    fieldset {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 10px;
      min-width: 0;
      margin: 0;
      padding: 0;
      border: 0;
    }
    legend {
      margin-bottom: 10px;
      padding: 0;
      overflow-wrap: anywhere;
    }
    label.stack {
      gap: 8px;
      padding: 10px;
      border: 1px solid var(--rule);
      border-radius: var(--radius-large);
      cursor: pointer;
    }
    .pictures {
      display: grid;
      flex: 1;
      grid-template-columns: repeat(auto-fit, minmax(min(110px, 100%), 1fr));
      align-content: center;
      align-items: center;
      gap: 8px;
    }
    img {
      justify-self: center;
      max-width: 100%;
      max-height: 260px;
      border: 1px solid var(--rule);
      border-radius: var(--radius);
      background: white;
    }
  `;

  @property({ attribute: false }) question!: Question;
  @query('dialog') private box!: HTMLDialogElement;

  override firstUpdated(): void {
    this.box.showModal();
  }

  override render(): TemplateResult {
    const form = html`<form class="stack" @submit=${this.#onSubmit}>
      ${this.question.doubts.map((doubt, index) => renderDoubt(doubt, index))}
      <div class="actions">
        <button type="button" @click=${closeDialog}>Cancel</button>
        <button class="primary">Import</button>
      </div>
    </form>`;
    return dialog('Which did you mean?', form, () => this.isConnected && this.question.answer());
  }

  #onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const chosen = new FormData(event.target as HTMLFormElement);
    this.question.answer(this.question.doubts.filter((_, index) => chosen.get(`doubt-${index}`) === 'other'));
  }
}

function renderDoubt({ fileName, description, written, entries }: Doubt, index: number): TemplateResult {
  const way = (value: 'written' | 'other', label: string, shown: readonly Entry[]): TemplateResult =>
    html`<label class="stack">
      <span class="row">
        <input
          type="radio"
          name="doubt-${index}"
          value=${value}
          aria-label=${label}
          ?checked=${value === 'written'}
          ?autofocus=${value === 'written' && index === 0}
        />
        <b>${label}</b>
      </span>
      <span class="pictures">
        ${shown
          .slice(0, MOST_PICTURES)
          .map(
            ({ puzzle }) =>
              html`<img alt=${writeRows(puzzle).join('/')} src=${svgAddress(drawSvg(puzzle, { dots: true }))} />`,
          )}
      </span>
      ${shown.length > MOST_PICTURES ? html`<span class="muted small">And ${shown.length - MOST_PICTURES} more</span>` : nothing}
    </label>`;
  return html`<fieldset>
    <legend>${fileName ? html`<b>${fileName}:</b>` : nothing} ${description}</legend>
    ${way('written', 'As written', [written])}
    ${way('other', entries.length > 1 ? `As ${entries.length} puzzles` : 'Without the label', entries)}
  </fieldset>`;
}
