import type { OwnFonts } from '@hashi-kit/print';
import { readSettings, writeSettings } from '@hashi-kit/print/internal/settings';
import { html, nothing, type TemplateResult } from 'lit';
import { FolderOpen, Save, Type, X } from 'lucide';
import { fileStemOf } from '../../model/book/books.ts';
import { savedSettings } from '../../model/book/volumes.ts';
import { download } from '../../ui/download.ts';
import { group } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { bytesButton, fileField, FONTS, type FormContext, freeName, textButton } from './file-fields.ts';

const FONT_ROLES: Readonly<Record<keyof OwnFonts, string>> = {
  heading: 'Headings',
  body: 'Text',
  italic: 'Italic text',
  bold: 'Bold text',
};

/** The font for scripts that ours lack, or the button that adds one. */
export function extraFontRow({ book, messages }: FormContext): TemplateResult {
  const { font } = book.record;
  const take = (given: string, bytes: Uint8Array): void => {
    const name = freeName(book, given);
    book.update('adding the font', { ...book.withFile(name, bytes), font: name });
  };
  if (!font) return html`<div class="row">${bytesButton(messages, html`${icon(Type)} Add a font`, FONTS, take)}</div>`;
  const remove = (): void => book.removeFont();
  return html`<div class="row">
    <span class="grow clipped">${font}</span>
    <button class="quiet square" aria-label="Remove the font" @click=${remove}>${icon(X)}</button>
  </div>`;
}

/** The user's own fonts, and the settings file that `hashi book` reads too. */
export function filesForm(context: FormContext): TemplateResult {
  const { book, messages } = context;
  const { library } = book;
  const { source, panel } = book.record;
  const hasSettingsFile = source?.kind !== 'puzzle' && !panel;
  const fonts = Object.entries(FONT_ROLES).map(([role, label]) =>
    fileField(context, label, FONTS, book.settings.fonts?.[role as keyof OwnFonts], (name) => ({
      fonts: { ...book.settings.fonts, [role]: name },
    })),
  );
  const settingsRow = html`<p class="muted small">
      Keep these settings and puzzles in a file, for later or for <code>hashi book --settings</code>. It names your
      pictures and fonts, but does not hold them.
    </p>
    <div class="row wrap">
      <button
        @click=${() => download(`${fileStemOf(library, book.record)}-settings.json`, writeSettings(savedSettings(library, book.record)))}
      >
        ${icon(Save)} Save settings
      </button>
      ${textButton(messages, html`${icon(FolderOpen)} Open settings`, '.json', readSettings, (settings) => book.replaceSettings(settings))}
    </div>`;
  return group(
    hasSettingsFile ? 'Font and settings file' : 'Font',
    false,
    html`<p class="muted small">Latin, Greek and Cyrillic are built in. For another script, add a font that has it.</p>
      ${extraFontRow(context)}
      <p class="muted small">Your own fonts can also take the place of the design’s.</p>
      <div class="files">${fonts}</div>
      ${hasSettingsFile ? settingsRow : nothing}`,
  );
}
