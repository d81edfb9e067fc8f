import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { closeDialog, dialog } from '../../ui/dialog.ts';
import { EditorElement } from '../../ui/styles.ts';

/** Asks before corrections to a picture's reading are lost. It is made anew for each question. */
@customElement('editor-discard-dialog')
export class DiscardDialog extends EditorElement {
  static override styles = css`
    :host {
      --dialog-width: 440px;
    }
  `;

  /** What would be lost, and why. */
  @property({ attribute: false }) loss!: string;
  @property({ attribute: false }) onAnswer!: (isDiscarded: boolean) => void;
  @query('dialog') private box!: HTMLDialogElement;

  override firstUpdated(): void {
    this.box.showModal();
  }

  override render(): TemplateResult {
    const body = html`<div class="stack">
      <p>${this.loss}</p>
      <div class="actions">
        <button autofocus @click=${closeDialog}>Keep correcting</button>
        <button class="primary" @click=${() => this.box.close('discard')}>Discard</button>
      </div>
    </div>`;
    return dialog('Discard your corrections?', body, () => this.onAnswer(this.box.returnValue === 'discard'));
  }
}
