import { html, type TemplateResult } from 'lit';
import { closeDialog } from '../../../ui/dialog.ts';
import { Generation } from '../generation.ts';
import { LibraryDialog } from './library-dialog.ts';

/** A dialog that makes new puzzles. Closing it stops the work, and keeps what has been made. */
export abstract class GeneratingDialog extends LibraryDialog {
  protected readonly generation = new Generation(this);

  protected override closed(): void {
    super.closed();
    this.generation.stop();
    this.generation.fault = undefined;
  }

  protected renderFooter(buttons: TemplateResult): TemplateResult {
    return this.generation.render(
      html`<div class="actions"><button type="button" @click=${closeDialog}>Cancel</button>${buttons}</div>`,
    );
  }
}
