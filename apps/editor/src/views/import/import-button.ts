import { ENCODINGS } from '@hashi-kit/engine/internal/import';
import { counted } from '@hashi-kit/engine/internal/text';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { until } from 'lit/directives/until.js';
import { Camera, FolderOpen, Import } from 'lucide';
import { importerContext, type ImportResult } from '../../model/exchange/importer.ts';
import { describeProblem } from '../../model/exchange/sort-readings.ts';
import { closeDialog, dialog } from '../../ui/dialog.ts';
import { selectField } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import './reading-dialog.ts';

const MOST_PROBLEMS_SHOWN = 50;
/** A longer text would make the field crawl. */
const LONGEST_TEXT_SHOWN = 200_000;

const CAMERA = { accept: 'image/*', capture: 'environment' };

const ENCODING_CHOICES = [
  { value: undefined, label: 'Automatic' },
  ...ENCODINGS.map(({ label, name }) => ({ value: label, label: name })),
];

/** The Import button and its dialog. It also takes what is pasted or dropped anywhere in the window. */
@customElement('editor-import')
export class ImportButton extends EditorElement {
  static override styles = css`
    :host {
      --dialog-width: 600px;
    }
    textarea {
      font: 13px/1.5 var(--mono);
      white-space: pre;
      resize: vertical;
    }
    .notice {
      display: block;
      overflow-wrap: anywhere;
    }
    ul {
      margin: 4px 0 0;
      padding-inline-start: 18px;
    }
    .encoding .field {
      flex-flow: row wrap;
      align-items: center;
      gap: 4px 12px;
    }
    .pick {
      margin-inline-end: auto;
    }
    .camera {
      align-self: start;
    }
    @media (pointer: fine) {
      .camera {
        display: none;
      }
    }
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
  @state() private outcome?: ImportResult;
  @state() private isOverWindow = false;
  /** Undefined finds it from the file. It is forgotten when the dialog closes, so it cannot garble a later file. */
  @state() private encoding?: string;
  @query('dialog') private box!: HTMLDialogElement;
  @query('textarea') private field!: HTMLTextAreaElement;
  #connection?: AbortController;

  open(): void {
    if (!this.box.open) this.box.showModal();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    signal.onabort = this.#importer.value.subscribe((outcome) => outcome && this.#report(outcome));
    addEventListener('paste', (event) => this.#take(event, event.clipboardData), { signal });
    addEventListener('dragover', (event) => this.#onDragOver(event), { signal });
    addEventListener('drop', (event) => this.#take(event, event.dataTransfer), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  override render(): TemplateResult {
    const importer = this.#importer.value;
    const { question } = importer;
    const picture = importer.isBusy ? html`<span class="spinner"></span>` : icon(Import);
    const form = html`<form class="stack" @submit=${this.#onSubmit}>
      <label class="field">
        A grid, a link or a code
        <textarea rows="9" required autofocus spellcheck="false" placeholder=${'3..2\n....\n2.1.'}></textarea>
      </label>
      ${this.#renderProblems()}
      <p class="muted small">
        Reads screenshots and photos, grids, tables of puzzles (CSV or Excel), puzz.link, Penpa+, Simon Tatham’s
        Bridges, Conceptis XML, JSON, backups and more. You can also paste or drop anywhere in the editor.
      </p>
      <button type="button" class="camera" @click=${() => importer.pickFiles(undefined, CAMERA)}>
        ${icon(Camera)} Take a photo
      </button>
      <div class="encoding">
        ${selectField('Encoding of text files', ENCODING_CHOICES, this.encoding, (encoding) => (this.encoding = encoding))}
      </div>
      <div class="actions">
        <button type="button" class="pick" @click=${() => importer.pickFiles(this.encoding)}>
          ${icon(FolderOpen)} Choose files…
        </button>
        <button type="button" @click=${closeDialog}>${this.outcome?.readCount ? 'Done' : 'Cancel'}</button>
        <button class="primary">Import</button>
      </div>
    </form>`;
    return html`
      <button class="quiet" @click=${this.open}>${picture} Import</button>
      ${dialog('Import puzzles', form, () => (this.outcome = this.encoding = undefined))}
      ${question ? keyed(question, html`<editor-reading-dialog .question=${question}></editor-reading-dialog>`) : nothing}
      ${importer.pictures.length > 0 ? keyed(importer.pictures[0], until(this.#renderPicture(importer.pictures))) : nothing}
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

  async #renderPicture([file, ...waiting]: readonly File[]): Promise<TemplateResult> {
    await import('./picture-dialog.ts');
    const importer = this.#importer.value;
    return html`<editor-picture-dialog
      .file=${file}
      .waitingCount=${waiting.length}
      .onDone=${importer.finishPicture.bind(importer)}
    ></editor-picture-dialog>`;
  }

  #renderProblems(): TemplateResult | typeof nothing {
    if (!this.outcome) return nothing;
    const { readCount, puzzleCount, problems } = this.outcome;
    const more = problems.length - MOST_PROBLEMS_SHOWN;
    const imported = puzzleCount === 0 ? 'Nothing new was imported' : `Imported ${counted(puzzleCount, 'puzzle')}`;
    const heading =
      readCount === 0
        ? 'Nothing was imported, and your puzzle is as it was.'
        : `${imported}${puzzleCount === 0 ? ', and' : ', but'} ${problems.length.toLocaleString('en')} could not be read.`;
    return html`<div class="notice ${readCount === 0 ? 'bad' : 'warn'}" role="alert">
      <b>${heading}</b>
      <ul>
        ${problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => html`<li>${describeProblem(problem)}</li>`)}
        ${more > 0 ? html`<li>And ${more.toLocaleString('en')} more.</li>` : nothing}
      </ul>
    </div>`;
  }

  #onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    void this.#importer.value.importText(this.field.value);
  }

  #onDragOver(event: DragEvent): void {
    const hasFiles = event.dataTransfer?.types.includes('Files') ?? false;
    if (hasFiles || !isInField(event)) event.preventDefault();
    this.isOverWindow = hasFiles && !this.box.open;
  }

  /** Text wins over files: a spreadsheet copies its cells both as text and as a picture. */
  #take(event: Event, data: DataTransfer | null): void {
    this.isOverWindow = false;
    if (!data || event.defaultPrevented) return;
    const text = data.getData('text/plain');
    const hasFiles = data.files.length > 0 && (event.type === 'drop' || !text.trim());
    if (!hasFiles && (!text.trim() || isInField(event))) return;
    event.preventDefault();
    void (hasFiles
      ? this.#importer.value.importFiles(data.files, this.box.open ? this.encoding : undefined)
      : this.#importer.value.importText(text));
  }

  #report(outcome: ImportResult): void {
    const { problems, text = '' } = outcome;
    this.field.value = problems.length > 0 && text.length <= LONGEST_TEXT_SHOWN ? text : '';
    if (problems.length === 0) return this.box.close();
    this.outcome = outcome;
    this.open();
    this.field.focus();
    selectPlace(this.field, problems[0]);
  }
}

function isInField(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches(':read-write');
}

/** Selects the character at a place, or the whole line if no column is known. */
function selectPlace(field: HTMLTextAreaElement, { line, column }: { line?: number; column?: number }): void {
  if (!line) return;
  const lines = field.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  field.setSelectionRange(start + (column ?? 1) - 1, start + (column ?? lines[line - 1]?.length ?? 0));
}
