import { html, type TemplateResult } from 'lit';
import './clash-dialog.ts';
import './comparison-dialog.ts';
import './published-dialog.ts';

/** The dialogs for the library's questions. They belong over every view, since any of them can raise one. */
export const libraryQuestions: TemplateResult = html`<library-comparison-dialog></library-comparison-dialog>
  <library-clash-dialog></library-clash-dialog>
  <library-published-dialog></library-published-dialog>`;
