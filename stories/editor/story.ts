import type { Services } from '@hashi-kit/editor/internal/shell/services.ts';
import { type Draft, draftOf } from '@hashi-kit/editor/internal/model/draft/draft.ts';
import { SAMPLE } from '@hashi-kit/editor/internal/model/draft/sample.ts';
import type { StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { puzzleIn } from '../support/puzzles.ts';
import { see, until } from '../support/until.ts';
import './host.ts';

export interface Setter {
  readonly services: Services;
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
      const services = await until('the stores', () => host.services);
      await until('the verdict', () => services.analysis.state.analysis);
      await script({
        services,
        see: (selector, text) => see(host, selector, text),
        press: async (text) => (await see(host, ':is(button, label):not(dialog:not([open]) *)', text)).click(),
      });
    },
  };
}
