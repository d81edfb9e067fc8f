import { refuseBytes } from '@hashi-kit/engine/internal/formats';
import { decodeText } from '@hashi-kit/engine/internal/import';
import type { Result } from '@hashi-kit/engine/rules';
import type { PrintSettings } from '@hashi-kit/print';
import { html, type TemplateResult } from 'lit';
import { Plus, X } from 'lucide';
import type { MessageStore } from '../../model/app/message-store.ts';
import type { OpenBook } from '../../model/book/open-book.ts';
import { pickFiles } from '../../model/exchange/pick-files.ts';
import { icon } from '../../ui/icon.ts';

export const PICTURES = '.png,.jpg,.jpeg';
export const FONTS = '.ttf,.otf,.ttc';

/** What a form needs in order to take the user's files. */
export interface FormContext {
  readonly book: OpenBook;
  readonly messages: MessageStore;
  /** Turns the preview to the chapter of this title, once the pages have been set again. */
  readonly showChapter?: (title?: string) => void;
}

function complain(messages: MessageStore, name: string, cause: string): void {
  messages.show(`${name}: ${cause}`, { tone: 'bad' });
}

/** A button that reads a file. The user is told if it cannot be read. */
export function bytesButton(
  messages: MessageStore,
  label: unknown,
  accept: string,
  take: (name: string, bytes: Uint8Array) => unknown,
): TemplateResult {
  return fileButton(label, accept, async (file) => {
    const refusal = refuseBytes(file.size);
    if (refusal && !refusal.ok) return complain(messages, file.name, refusal.error.message);
    const buffer = await file.arrayBuffer().catch(() => complain(messages, file.name, 'The file could not be read.'));
    if (buffer) take(file.name, new Uint8Array(buffer));
  });
}

/** A button that reads a text file and parses it. */
export function textButton<T>(
  messages: MessageStore,
  label: unknown,
  accept: string,
  parse: (text: string) => Result<T>,
  take: (value: T, name: string) => void,
): TemplateResult {
  return bytesButton(messages, label, accept, async (name, bytes) => {
    const text = await decodeText(bytes, (note) => messages.show(note, { tone: 'warn' }));
    const parsed = text.ok ? parse(text.value) : text;
    if (parsed.ok) take(parsed.value, name);
    else complain(messages, name, parsed.error.message);
  });
}

/** A name that none of a document's files has yet, so that a second "image.png" does not replace the first. */
export function freeName({ record }: OpenBook, name: string): string {
  let free = name;
  for (let copy = 2; Object.hasOwn(record.files, free); copy++) free = name.replace(/(\.\w+)?$/, `-${copy}$1`);
  return free;
}

/** One setting that names a file. `settingsWith` gives the changes that set it, or clear it. */
export function fileField(
  { book, messages }: FormContext,
  label: string,
  accept: string,
  name: string | undefined,
  settingsWith: (name?: string) => PrintSettings,
): TemplateResult {
  const take = (given: string, bytes: Uint8Array): void => {
    const free = freeName(book, given);
    book.changeFiles(settingsWith(free), { name: free, bytes });
  };
  const control = name
    ? html`<span class="clipped" title=${name}>${name}</span>
        <button class="quiet square" aria-label="Remove: ${label}" @click=${() => book.changeFiles(settingsWith())}>
          ${icon(X)}
        </button>`
    : bytesButton(messages, html`${icon(Plus)} Add <span class="unseen">${label}</span>`, accept, take);
  return html`<div class="file row"><span class="muted">${label}</span>${control}</div>`;
}

function fileButton(label: unknown, accept: string, take: (file: File) => unknown): TemplateResult {
  const choose = (): void => pickFiles(([file]) => file && take(file), { accept });
  return html`<button @click=${choose}>${label}</button>`;
}
