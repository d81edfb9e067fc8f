import type { Stores } from '@hashi-kit/editor/internal/shell/stores.ts';
import { type Draft, draftOf } from '@hashi-kit/editor/internal/model/draft/draft.ts';
import { SAMPLE } from '@hashi-kit/editor/internal/model/draft/sample.ts';
import type { StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { puzzleIn } from '../support/puzzles.ts';
import { see, until } from '../support/until.ts';
import './host.ts';

export interface Setter {
  readonly stores: Stores;
  /** Waits for an element with this text. */
  readonly see: (selector: string, text?: string | RegExp) => Promise<HTMLElement>;
  /** Clicks the button, tab or choice with this text. */
  readonly press: (text: string | RegExp) => Promise<void>;
}

export function draftFrom(code: string): Draft {
  return draftOf({ puzzle: puzzleIn(code) });
}

/** A part of the editor with `draft` open. `script` runs once the puzzle has its verdict. */
export function editorStory(panel: TemplateResult, script: (setter: Setter) => unknown, draft = SAMPLE): StoryObj {
  return {
    parameters: { controls: { disable: true } },
    render: () => html`<story-editor lang="en" .draft=${draft} .panel=${panel}></story-editor>`,
    play: async ({ canvasElement }) => {
      const host = canvasElement.querySelector('story-editor')!;
      const stores = await until('the stores', () => host.stores);
      await until('the verdict', () => stores.analysis.state.analysis);
      await script({
        stores,
        see: (selector, text) => see(host, selector, text),
        press: async (text) => (await see(host, ':is(button, label):not(dialog:not([open]) *)', text)).click(),
      });
    },
  };
}
