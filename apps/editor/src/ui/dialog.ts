import { html, type TemplateResult } from 'lit';
import { X } from 'lucide';
import { icon } from './icon.ts';

/** A native dialog with a heading and a close button. Open it with `showModal()`. */
export function dialog(heading: string, body: unknown, onClose?: () => void): TemplateResult {
  return html`<dialog aria-label=${heading} @close=${onClose}>
    <div class="dialog-head row">
      <h2>${heading}</h2>
      <button class="quiet square" aria-label="Close" @click=${closeDialog}>${icon(X)}</button>
    </div>
    ${body}
  </dialog>`;
}

/** A listener that closes the dialog that its element is in. */
export function closeDialog(event: Event): void {
  (event.currentTarget as HTMLElement).closest('dialog')?.close();
}
