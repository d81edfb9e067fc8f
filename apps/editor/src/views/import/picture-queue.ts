import type { Entry } from '@hashi-kit/engine';
import { css, html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { importerContext } from '../../model/exchange/importer.ts';
import { StoreConsumer } from '../../ui/store-consumer.ts';
import { EditorElement } from '../../ui/styles.ts';
import './picture-dialog.ts';
import type { PictureDialog } from './picture-dialog.ts';

/** Shows the pictures that wait to be checked, one after another, and imports what is accepted. */
@customElement('editor-picture-queue')
export class PictureQueue extends EditorElement {
  static override styles = css`
    :host {
      display: contents;
    }
  `;

  readonly #importer = new StoreConsumer(this, importerContext);
  @state() private files: readonly File[] = [];
  @query('editor-picture-dialog') private dialog?: PictureDialog;

  #doneCount = 0;

  /** They go last, unless the picture on show gave no puzzle: then they take its place. */
  add(files: readonly File[]): void {
    this.files = this.dialog?.hasFailed ? [...files, ...this.files.slice(1)] : [...this.files, ...files];
  }

  override render(): unknown {
    const [file] = this.files;
    if (!file) return nothing;
    return keyed(
      file,
      html`<editor-picture-dialog
        .file=${file}
        .place=${{ number: this.#doneCount + 1, count: this.#doneCount + this.files.length }}
        .onDone=${(entries?: readonly Entry[]) => this.#finish(entries)}
        .onChooseAnother=${() => this.#importer.value.pickPictures()}
      ></editor-picture-dialog>`,
    );
  }

  #finish(entries?: readonly Entry[]): void {
    const [{ name }, ...waiting] = this.files;
    this.files = entries ? waiting : [];
    this.#doneCount = this.files.length > 0 ? this.#doneCount + 1 : 0;
    if (!entries?.length) return;
    // Browsers call every pasted picture and every photo "image".
    const fileName = /^image\.\w+$/.test(name) ? undefined : name;
    const stem = fileName?.replace(/\.[^.]*$/, '');
    const named = entries.map((entry, index) => ({ ...entry, name: `${stem ?? 'Board'} ${index + 1}` }));
    void this.#importer.value.importEntries(entries.length > 1 ? named : entries, fileName);
  }
}
