import '@hashi-kit/board/define';
import type { Preview } from '@storybook/web-components-vite';
import { html } from 'lit';
import { logEvents } from '../support/events.ts';
import { LANGUAGES, nameOfLanguage } from '../support/languages.ts';
import page from './docs-page.mdx';
import './preview.css';
import { theme } from './theme.ts';

const preview: Preview = {
  globalTypes: {
    scheme: {
      description: 'The colour scheme of the page round the story',
      toolbar: {
        icon: 'contrast',
        dynamicTitle: true,
        items: [
          { value: 'light dark', title: 'System scheme' },
          { value: 'light', title: 'Light page' },
          { value: 'dark', title: 'Dark page' },
        ],
      },
    },
    language: {
      description: 'The language of the page round the story',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: Object.keys(LANGUAGES).map((value) => ({ value, title: nameOfLanguage(value) })),
      },
    },
  },
  initialGlobals: { scheme: 'light dark', language: 'en' },
  decorators: [
    (story, { globals }) =>
      html`<div class="page" lang=${globals.language} style="color-scheme: ${globals.scheme}">${story()}</div>`,
  ],
  beforeEach: ({ canvasElement }) => logEvents(canvasElement),
  parameters: {
    layout: 'fullscreen',
    controls: { disableSaveFromUI: true },
    docs: { theme, page, story: { autoplay: true }, source: { excludeDecorators: true } },
  },
};

export default preview;
