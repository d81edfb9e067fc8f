import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messagesContext } from '../../../model/app/message-store.ts';
import { chosenContext } from '../../../model/library/chosen-store.ts';
import type { CollectionContents } from '../../../model/library/contents.ts';
import { libraryContext } from '../../../model/library/library-store.ts';
import { dialog } from '../../../ui/dialog.ts';
import { StoreConsumer } from '../../../ui/store-consumer.ts';
import { EditorElement } from '../../../ui/styles.ts';

/** A form in a modal dialog, drawn afresh each time it opens. */
export abstract class LibraryDialog extends EditorElement {
  protected readonly library = new StoreConsumer(this, libraryContext);
  protected readonly chosen = new StoreConsumer(this, chosenContext);
  protected readonly messages = new StoreConsumer(this, messagesContext);
  protected abstract readonly heading: string;
  @state() private isOpen = false;

  protected abstract renderFields(): TemplateResult;
  /** `button` is the value of the one that was pressed. */
  protected abstract submit(form: FormData, button?: string): void | Promise<void>;

  /** The chosen collection. */
  protected get contents(): CollectionContents {
    return this.library.value.contentsOf(this.chosen.value.state.shown);
  }

  protected async show(): Promise<void> {
    this.isOpen = true;
    await this.updateComplete;
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  protected close(): void {
    this.renderRoot.querySelector('dialog')?.close();
  }

  protected closed(): void {
    this.isOpen = false;
  }

  /** The browser's Back can take the view away while the dialog is open. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.close();
  }

  override render(): TemplateResult {
    const onSubmit = (event: SubmitEvent): void => {
      event.preventDefault();
      void this.submit(
        new FormData(event.target as HTMLFormElement),
        (event.submitter as HTMLButtonElement | null)?.value,
      );
    };
    const body = this.isOpen ? html`<form class="stack" @submit=${onSubmit}>${this.renderFields()}</form>` : nothing;
    return dialog(this.heading, body, () => this.closed());
  }
}

/** What was typed in a field of a form, or undefined if it was left empty. */
export function typed(form: FormData, name: string): string | undefined {
  return (form.get(name) as string | null)?.trim() || undefined;
}
