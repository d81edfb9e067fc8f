import { ENCODINGS } from '@hashi-kit/engine/internal/import';
import { counted } from '@hashi-kit/engine/internal/text';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Camera, FolderOpen, ScanLine } from 'lucide';
import { importerContext, type ImportResult } from '../../model/exchange/importer.ts';
import { describeProblem } from '../../model/exchange/sort-readings.ts';
import { closeDialog, dialog } from '../../ui/dialog.ts';
import { selectField } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import type { PictureQueue } from './picture-queue.ts';
import './reading-dialog.ts';

const MOST_PROBLEMS_SHOWN = 50;
/** A longer text would make the field crawl. */
const LONGEST_TEXT_SHOWN = 200_000;

const ENCODING_CHOICES = [
  { value: undefined, label: 'Automatic' },
  ...ENCODINGS.map(({ label, name }) => ({ value: label, label: name })),
];

/** The Import dialog, and what an import leads to: its problems, a question, or pictures to check. */
@customElement('editor-import-dialog')
export class ImportDialog extends EditorElement {
  static override styles = css`
    :host {
      display: contents;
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
    .pictures button {
      flex: 1;
    }
    @media (max-width: 400px) {
      .pick {
        width: 100%;
      }
    }
    @media (max-height: 720px) {
      textarea {
        height: 76px;
      }
    }
    @media (pointer: fine) {
      .camera {
        display: none;
      }
    }
  `;

  readonly #importer = new StoreConsumer(this, importerContext);
  /** Undefined finds it from the file. It is forgotten when the dialog closes, so it cannot garble a later file. */
  @state() encoding?: string;
  /** An import that had problems. Its pictures wait until those have been seen. */
  @state() private outcome?: ImportResult;
  @query('dialog') private box!: HTMLDialogElement;
  @query('textarea') private field!: HTMLTextAreaElement;
  @query('editor-picture-queue') private queue!: PictureQueue;

  open(): void {
    if (!this.box.open) this.box.showModal();
  }

  report(outcome: ImportResult): void {
    const { problems, text = '' } = outcome;
    const pictures = [...(this.outcome?.pictures ?? []), ...(outcome.pictures ?? [])];
    this.field.value = problems.length > 0 && text.length <= LONGEST_TEXT_SHOWN ? text : '';
    this.outcome = problems.length > 0 ? { ...outcome, pictures } : undefined;
    if (this.outcome) {
      this.open();
      this.field.focus();
      selectPlace(this.field, problems[0]);
    } else {
      this.box.close();
      void this.#readPictures(pictures);
    }
  }

  override render(): TemplateResult {
    const importer = this.#importer.value;
    const { question } = importer;
    const { readCount, pictures } = this.outcome ?? {};
    const leave = pictures?.length ? `Go on to ${counted(pictures.length, 'picture')}` : readCount ? 'Done' : 'Cancel';
    const form = html`<form class="stack" @submit=${this.#onSubmit}>
      <div class="pictures row wrap">
        <button type="button" @click=${() => importer.pickPictures()}>
          ${icon(ScanLine)} Read a screenshot or photo…
        </button>
        <button type="button" class="camera" @click=${() => importer.pickPictures('camera')}>
          ${icon(Camera)} Take a photo
        </button>
      </div>
      <label class="field">
        A grid, a link or a code
        <textarea rows="7" required autofocus spellcheck="false" placeholder=${'3..2\n....\n2.1.'}></textarea>
      </label>
      ${this.#renderProblems()}
      <p class="muted small">
        Reads grids, tables of puzzles (CSV or Excel), puzz.link, Penpa+, Simon Tatham’s Bridges, Conceptis XML, JSON,
        backups and more. You can also paste or drop anywhere in the editor.
      </p>
      <div class="encoding">
        ${selectField('Encoding of text files', ENCODING_CHOICES, this.encoding, (encoding) => (this.encoding = encoding))}
      </div>
      <div class="actions">
        <button type="button" class="pick" @click=${() => importer.pickFiles(this.encoding)}>
          ${icon(FolderOpen)} Choose files…
        </button>
        <button type="button" @click=${closeDialog}>${leave}</button>
        <button class="primary">Import</button>
      </div>
    </form>`;
    return html`
      ${dialog('Import puzzles', form, () => this.#onClose())}
      ${question ? keyed(question, html`<editor-reading-dialog .question=${question}></editor-reading-dialog>`) : nothing}
      <editor-picture-queue></editor-picture-queue>
    `;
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

  #onClose(): void {
    // The event comes late, and another report may have opened the dialog again.
    if (this.box.open) return;
    void this.#readPictures(this.outcome?.pictures ?? []);
    this.outcome = this.encoding = undefined;
  }

  async #readPictures(pictures: readonly File[]): Promise<void> {
    if (pictures.length === 0) return;
    try {
      await import('./picture-queue.ts');
    } catch {
      const message = 'The reader of pictures could not be loaded. Check the connection, and reload the page.';
      return this.report({ readCount: 0, puzzleCount: 0, problems: [{ code: 'stopped', message }] });
    }
    this.queue.add(pictures);
  }
}

/** Selects the character at a place, or the whole line if no column is known. */
function selectPlace(field: HTMLTextAreaElement, { line, column }: { line?: number; column?: number }): void {
  if (!line) return;
  const lines = field.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  field.setSelectionRange(start + (column ?? 1) - 1, start + (column ?? lines[line - 1]?.length ?? 0));
}
