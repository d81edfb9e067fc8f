import '@hashi-kit/editor/internal/views/print/book-view.ts';
import '@hashi-kit/editor/internal/views/export/export-view.ts';
import '@hashi-kit/editor/internal/views/library/library-view.ts';
import '@hashi-kit/editor/internal/views/play/play-view.ts';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { editorStory } from './story.ts';

export default { title: 'Editor/Views' } satisfies Meta;

const EXPORT = html`<editor-export></editor-export>`;
const PRINT = html`<editor-book></editor-book>`;

export const Play: StoryObj = editorStory(html`<editor-play></editor-play>`, ({ see }) => see('[part~=island]'));

export const Embed: StoryObj = editorStory(EXPORT, ({ see }) => see('iframe'));

export const Picture: StoryObj = editorStory(EXPORT, async ({ press, see }) => {
  await press('Picture');
  await see('img');
});

export const Text: StoryObj = editorStory(EXPORT, async ({ press, see }) => {
  await press('Text and link');
  await see('exchange-text-panel');
});

export const Print: StoryObj = editorStory(PRINT, ({ see }) => see('.kind'));

export const Sheet: StoryObj = editorStory(PRINT, async ({ press, see }) => {
  await press('New sheet');
  await see('img');
});

export const Book: StoryObj = editorStory(PRINT, async ({ press, see }) => {
  await press('New book');
  await see('img');
});

const LIBRARY = html`<editor-library></editor-library>`;

export const Library: StoryObj = editorStory(LIBRARY, async ({ press, see }) => {
  await press('List');
  await see('li, tr, [role=row]', /No\. 7[^]*(Easy|Normal|Hard|Crazy|Fiendish)/);
});

export const Calendar: StoryObj = editorStory(LIBRARY, ({ see }) =>
  see('.day', /No\. 7, (Easy|Normal|Hard|Crazy|Fiendish)/),
);
