import { refuseBytes } from '@hashi-kit/engine/internal/formats';
import { decodeText } from '@hashi-kit/engine/internal/import';
import { readSettings, writeSettings } from '@hashi-kit/print/internal/settings';
import { html, nothing, type TemplateResult } from 'lit';
import { FolderOpen, Save, Type, X } from 'lucide';
import type { MessageStore } from '../../model/app/message-store.ts';
import type { OpenBook } from '../../model/book/open-book.ts';
import { download } from '../../ui/download.ts';
import { fileButton, group } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';

/** The user's own font, and the settings file that `hashi book` reads too. */
export function filesForm(book: OpenBook, messages: MessageStore): TemplateResult {
  const { font, source } = book.record;
  const isMany = source?.kind !== 'puzzle';
  const complain = (file: File, cause: string): void => void messages.show(`${file.name}: ${cause}`, { tone: 'bad' });
  const reading = (take: (file: File) => Promise<void>) => async (file: File) => {
    const refusal = refuseBytes(file.size);
    if (refusal && !refusal.ok) complain(file, refusal.error.message);
    else await take(file).catch(() => complain(file, 'The file could not be read.'));
  };
  const takeFont = reading(async (file) => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    book.update('adding the font', { ...book.withFile(file.name, bytes), font: file.name });
  });
  const takeSettings = reading(async (file) => {
    const text = await decodeText(new Uint8Array(await file.arrayBuffer()), (note) =>
      messages.show(note, { tone: 'warn' }),
    );
    const settings = text.ok ? readSettings(text.value) : text;
    if (!settings.ok) return complain(file, settings.error.message);
    book.replaceSettings(settings.value);
  });

  const fontRow = font
    ? html`<span class="grow">${font}</span>
        <button
          class="quiet square"
          aria-label="Remove the font"
          @click=${() => book.update('removing the font', { ...book.withoutFile(font), font: undefined })}
        >
          ${icon(X)}
        </button>`
    : fileButton(html`${icon(Type)} Add a font`, '.ttf,.otf,.ttc', takeFont);
  const settingsRow = html`<p class="muted small">
      Keep these settings in a file, for later or for <code>hashi book --settings</code>.
    </p>
    <div class="row">
      <button @click=${() => download('book.json', writeSettings(book.settingsInForce))}>
        ${icon(Save)} Save settings
      </button>
      ${fileButton(html`${icon(FolderOpen)} Open settings`, '.json', takeSettings)}
    </div>`;
  return group(
    isMany ? 'Font and settings file' : 'Font',
    false,
    html`<p class="muted small">Latin, Greek and Cyrillic are built in. For another script, add a font that has it.</p>
      <div class="row">${fontRow}</div>
      ${isMany ? settingsRow : nothing}`,
  );
}
