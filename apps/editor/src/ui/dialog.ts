import { html, type TemplateResult } from 'lit';
import { X } from 'lucide';
import { AsyncDirective, directive, type ElementPart } from 'lit/async-directive.js';
import { icon } from './icon.ts';

/** Back can take a view off the page with its dialog open. The dialog would return with it, no longer modal. */
const closeWhenRemoved = directive(
  class extends AsyncDirective {
    #dialog?: HTMLDialogElement;

    render(): void {}

    override update({ element }: ElementPart): void {
      this.#dialog = element as HTMLDialogElement;
    }

    override disconnected(): void {
      this.#dialog?.close();
    }
  },
);

/** A native dialog with a heading and a close button. Open it with `showModal()`. */
export function dialog(heading: string, body: unknown, onClose?: () => void): TemplateResult {
  return html`<dialog aria-label=${heading} @close=${onClose} ${closeWhenRemoved()}>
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
