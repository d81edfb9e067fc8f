import {
  describeLoss,
  TEXT_FORMATS,
  type TextFormat,
  writeEditorLink,
  writePuzzles,
} from '@hashi-kit/engine/internal/formats';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Download } from 'lucide';
import { segmented } from '../../ui/choices.ts';
import { download, fileStem } from '../../ui/download.ts';
import { icon } from '../../ui/icon.ts';
import { EditorElement } from '../../ui/styles.ts';
import './copy-button.ts';
import { panelStyles } from './panel-styles.ts';
import { type Subject, titleOf } from './subject.ts';

/** A link is made to be passed on, and a path on disk would give away the user's name and folders. */
const EDITOR_ADDRESS = location.protocol === 'file:' ? 'hashi-editor.html' : location.href;

const FORMATS: Readonly<Record<TextFormat, { readonly label: string; readonly about: string }>> = {
  grid: { label: 'Grid', about: 'Rows of digits and dots, which people and most programs can read.' },
  code: { label: 'Code', about: 'One short line a puzzle, as the puzzle attribute of an embed takes it.' },
  json: { label: 'JSON', about: 'A collection file, with names, authors and dates.' },
  csv: { label: 'CSV', about: 'A table for a spreadsheet: a puzzle a row, with its name, author and date.' },
  puzzlink: { label: 'puzz.link', about: 'A link that plays the puzzle on puzz.link.' },
  tatham: { label: 'Tatham', about: 'A game ID for Simon Tatham’s Bridges.' },
};

/** The subject in each format that can be written, and a link that reopens it in the editor. */
@customElement('exchange-text-panel')
export class TextPanel extends EditorElement {
  static override styles = [
    panelStyles,
    css`
      textarea {
        font-size: 13px;
        white-space: pre;
      }
    `,
  ];

  @property({ attribute: false }) subject!: Subject;
  @state() private format: TextFormat = 'grid';

  override render(): TemplateResult {
    const { subject, format } = this;
    const collection = 'entries' in subject ? subject : { entries: [subject] };
    const written = writePuzzles(collection, format);
    const text = written.ok ? written.value : undefined;
    const fileName = `${fileStem(titleOf(subject))}.${format === 'json' || format === 'csv' ? format : 'txt'}`;
    const choices = TEXT_FORMATS.map((value) => ({ value, label: FORMATS[value].label }));
    return html`
      <section class="card stack">
        <h3>As text</h3>
        ${segmented('Format', choices, format, (value) => (this.format = value))}
        <p class="muted">${FORMATS[format].about} ${describeLoss(collection, format)}</p>
        ${
          written.ok
            ? html`<textarea aria-label="Exported text" readonly rows="14" .value=${written.value}></textarea>`
            : html`<p class="notice bad" role="alert">${written.error.message}</p>`
        }
        <div class="row wrap">
          <exchange-copy-button primary label="Copy text" .text=${text}></exchange-copy-button>
          <button ?disabled=${!text} @click=${() => download(fileName, text ?? '')}>${icon(Download)} Download</button>
        </div>
      </section>
      ${'puzzle' in subject ? renderLink(writeEditorLink(subject, EDITOR_ADDRESS)) : nothing}
    `;
  }
}

function renderLink(link: string): TemplateResult {
  return html`<section class="card stack">
    <h3>As a link to this editor</h3>
    <p class="muted">
      The whole puzzle is in the link, and nothing is uploaded. Anyone can also paste it into an editor of their own.
    </p>
    <div class="row">
      <input class="grow" aria-label="Link" readonly .value=${link} />
      <exchange-copy-button label="Copy link" .text=${link}></exchange-copy-button>
    </div>
  </section>`;
}
