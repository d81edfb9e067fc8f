import type { DialogName } from '@hashi-kit/editor/internal/model/app/navigation-store.ts';
import '@hashi-kit/editor/internal/shell/shortcut-list.ts';
import '@hashi-kit/editor/internal/views/import/import-button.ts';
import '@hashi-kit/editor/internal/views/library/library-view.ts';
import '@hashi-kit/editor/internal/views/set/start/start-dialog.ts';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { editorStory } from './story.ts';

export default { title: 'Editor/Dialogs' } satisfies Meta;

function opening(name: DialogName, dialog: TemplateResult): StoryObj {
  return editorStory(html`<div id="holder">${dialog}</div>`, async ({ see }) => {
    ((await see('#holder > *')) as HTMLElement & { open(name: DialogName): void }).open(name);
    await see('dialog[open]');
  });
}

function inLibrary(...buttons: string[]): StoryObj {
  return editorStory(html`<editor-library></editor-library>`, async ({ press, see }) => {
    for (const button of buttons) await press(button);
    await see('dialog[open]');
  });
}

export const New: StoryObj = opening('new', html`<editor-start></editor-start>`);
export const Generate: StoryObj = opening('generate', html`<editor-start></editor-start>`);
export const Import: StoryObj = opening('import', html`<editor-import></editor-import>`);
export const Shortcuts: StoryObj = opening('shortcuts', html`<editor-shortcuts></editor-shortcuts>`);
export const Batch: StoryObj = inLibrary('List', 'Generate…');
export const Plan: StoryObj = inLibrary('Plan and fill…');
export const Special: StoryObj = inLibrary('Put in a special…');
export const Published: StoryObj = inLibrary('Clear the day');
