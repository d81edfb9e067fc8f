import { ContextConsumer } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { Import } from 'lucide';
import { messagesContext } from '../../model/app/message-store.ts';
import { importerContext } from '../../model/exchange/importer.ts';
import { icon } from '../../ui/icon.ts';
import { isInField } from '../../ui/in-field.ts';
import { listenToStore } from '../../ui/listen-to-store.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import type { ImportDialog } from './import-dialog.ts';

/** The Import button. It also takes what is pasted or dropped anywhere in the window. Its dialogs load on first use. */
@customElement('editor-import')
export class ImportButton extends EditorElement {
  static override styles = css`
    .drop {
      position: fixed;
      inset: 12px;
      z-index: 20;
      display: grid;
      place-items: center;
      border: 2px dashed var(--accent);
      border-radius: 20px;
      background: var(--accent-wash);
      opacity: 0.94;
      color: var(--accent);
      font-size: 20px;
      font-weight: 600;
    }
    .drop * {
      pointer-events: none;
    }
  `;

  readonly #importer = new StoreConsumer(this, importerContext);
  readonly #messages = new ContextConsumer(this, { context: messagesContext });
  @state() private isOverWindow = false;
  @query('editor-import-dialog') private dialog!: ImportDialog;
  #connection?: AbortController;

  constructor() {
    super();
    listenToStore(
      this,
      importerContext,
      (outcome) => void this.#onceLoaded(() => outcome && this.dialog.report(outcome)),
    );
  }

  open(): void {
    void this.#onceLoaded(() => this.dialog.open());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    addEventListener('paste', (event) => this.#take(event, event.clipboardData), { signal });
    for (const type of ['dragenter', 'dragover'] as const)
      addEventListener(type, (event) => this.#onDragOver(event), { signal });
    addEventListener('drop', (event) => this.#take(event, event.dataTransfer), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  override render(): TemplateResult {
    const picture = this.#importer.value.isBusy ? html`<span class="spinner"></span>` : icon(Import);
    return html`
      <button class="quiet" @click=${this.open}>${picture} Import</button>
      <editor-import-dialog></editor-import-dialog>
      <div
        class="drop"
        ?hidden=${!this.isOverWindow}
        @dragleave=${() => (this.isOverWindow = false)}
        @click=${() => (this.isOverWindow = false)}
      >
        <p>Drop to import</p>
      </div>
    `;
  }

  async #onceLoaded(act: () => unknown): Promise<void> {
    try {
      await import('./import-dialog.ts');
    } catch {
      this.#messages.value?.show('Import could not be loaded. Check the connection, and reload the page.', {
        tone: 'bad',
      });
      return;
    }
    await this.dialog.updateComplete;
    act();
  }

  #onDragOver(event: DragEvent): void {
    const hasFiles = event.dataTransfer?.types.includes('Files') ?? false;
    if (hasFiles || !isInField(event)) event.preventDefault();
    // Behind a dialog, the sign would never hear that the drag has left.
    this.isOverWindow = hasFiles && !event.composedPath().some((target) => target instanceof HTMLDialogElement);
  }

  #take(event: Event, data: DataTransfer | null): void {
    this.isOverWindow = false;
    if (!data || event.defaultPrevented) return;
    const [text, files] = [data.getData('text/plain'), [...data.files]];
    const isFiles = files.length > 0 && (event.type === 'drop' || !text.trim());
    if (!isFiles && (!text.trim() || isInField(event))) return;
    event.preventDefault();
    const importer = this.#importer.value;
    void (isFiles ? importer.importFiles(files, this.dialog.encoding) : importer.importText(text, files));
  }
}
