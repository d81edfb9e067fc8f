import { ok } from '@hashi-kit/engine/internal/rules';
import type { OwnPages, PrintSettings } from '@hashi-kit/print';
import { html, type TemplateResult } from 'lit';
import { FolderOpen, Image, Plus, X } from 'lucide';
import { group, longTextField } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { bytesButton, fileField, type FormContext, freeName, PICTURES, textButton } from './file-fields.ts';

type Place = 'before' | 'after';

const PLACES: Readonly<Record<Place, { readonly name: string; readonly start: string }>> = {
  before: { name: 'At the front', start: '# Introduction\n\n' },
  after: { name: 'At the back', start: '# About the author\n\n' },
};

/** The publisher's own pages, and the picture on the title page. */
export function ownPagesForm(context: FormContext): TemplateResult {
  const { book } = context;
  const places = Object.keys(PLACES) as Place[];
  const add = (place: Place): void =>
    book.change({ [place]: [...(book.settings[place] ?? []), { text: PLACES[place].start }] });
  return group(
    'Your own pages',
    false,
    html`<p class="muted small">
        Write in Markdown: <code># Heading</code>, <code>*italic*</code>, <code>**bold**</code>, <code>- list</code>.
      </p>
      ${places.map((place) => book.settings[place]?.map((pages, index) => pagesFields(context, place, pages, index)))}
      <div class="row wrap">
        ${places.map((place) => html`<button @click=${() => add(place)}>${icon(Plus)} ${PLACES[place].name}</button>`)}
      </div>
      ${fileField(context, 'Picture under the title', PICTURES, book.settings.titlePicture, (titlePicture) => ({ titlePicture }))}`,
  );
}

function pagesFields(context: FormContext, place: Place, pages: OwnPages, index: number): TemplateResult {
  const { book, messages } = context;
  const label = `${PLACES[place].name}, text ${index + 1}`;
  const replacing = (...others: OwnPages[]): PrintSettings => ({
    [place]: book.settings[place]!.flatMap((each, at) => (at === index ? others : each)),
  });
  const show = (text: string): void => context.showChapter?.(/^#\s+(.*\S)/m.exec(text)?.[1]);
  const write = (text = ''): void => {
    book.change(replacing({ text }));
    show(text);
  };
  // A file goes after what has been typed, as a text of its own.
  const isBlank = !('text' in pages) || pages.text === PLACES[place].start || !pages.text.trim();
  const open = (text: string, name: string): void => {
    if (book.settings[place]!.some((each) => 'text' in each && each.text === text))
      return void messages.show(`${name} is in the book already.`);
    book.change(isBlank ? replacing({ text }) : replacing(pages, { text }));
    show(text);
    messages.show(isBlank ? `Opened ${name}.` : `Added ${name} as text ${index + 2}, below the one that you typed.`);
  };
  const addPicture = (given: string, bytes: Uint8Array): void => {
    // A text that was written elsewhere may name the picture already, and lack only its file.
    const isAwaited = 'file' in pages || (pages.text.includes(given) && !Object.hasOwn(book.record.files, given));
    const name = isAwaited ? given : freeName(book, given.replace(/[^\p{L}\p{N}._-]+/gu, '-'));
    book.changeFiles(replacing(isAwaited ? pages : { text: `${pages.text.trimEnd()}\n\n![](${name})\n` }), {
      name,
      bytes,
    });
  };
  return html`<div class="own stack" role="group" aria-label=${label}>
    ${'text' in pages ? longTextField(label, pages.text, write) : html`<p class="muted small">${label}: ${pages.file}</p>`}
    <div class="row">
      ${bytesButton(messages, html`${icon(Image)} Picture`, PICTURES, addPicture)}
      ${textButton(messages, html`${icon(FolderOpen)} Open`, '.md,.markdown,.txt', ok<string>, open)}
      <span class="grow"></span>
      <button class="quiet square" aria-label="Remove this text" @click=${() => book.changeFiles(replacing())}>
        ${icon(X)}
      </button>
    </div>
  </div>`;
}
