import { draftOf } from '@hashi-kit/editor/internal/model/draft/draft.ts';
import '@hashi-kit/editor/internal/views/set/workspace.ts';
import { readPuzzles } from '@hashi-kit/engine';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import heart from '../../samples/heart.txt?raw';
import { AMBIGUOUS, IMPOSSIBLE, valueOf } from '../support/puzzles.ts';
import { until } from '../support/until.ts';
import { draftFrom, editorStory, type Setter } from './story.ts';

export default { title: 'Editor/Set' } satisfies Meta;

const WORKSPACE = html`<editor-workspace></editor-workspace>`;
const HEART = draftOf(valueOf(readPuzzles(heart)).entries[0]);

function verdictIs(verdict: string): (setter: Setter) => Promise<unknown> {
  return ({ stores }) => until(`the verdict "${verdict}"`, () => stores.analysis.report?.verdict === verdict);
}

export const Unique: StoryObj = editorStory(WORKSPACE, verdictIs('unique'));

export const Ambiguous: StoryObj = editorStory(WORKSPACE, verdictIs('multiple'), draftFrom(AMBIGUOUS));

export const Impossible: StoryObj = editorStory(WORKSPACE, verdictIs('none'), draftFrom(IMPOSSIBLE));

export const Unfinished: StoryObj = editorStory(
  WORKSPACE,
  ({ see }) => see('h2', 'Unfinished'),
  draftOf({ puzzle: valueOf(readPuzzles('4.2..\n.....\n.....')).entries[0].puzzle }),
);

export const Repairs: StoryObj = editorStory(
  WORKSPACE,
  async ({ press, see }) => {
    await press('Find repairs');
    (await see('button.edits')).click();
    await see('li.previewed');
  },
  draftFrom(AMBIGUOUS),
);

export const Shape: StoryObj = editorStory(WORKSPACE, ({ see }) => see('button', /Number \d+ islands/), HEART);

export const Numbered: StoryObj = editorStory(
  WORKSPACE,
  async ({ press, see }) => {
    await press(/Number \d+ islands/);
    await see('[role=status]', 'Numbered');
  },
  HEART,
);

export const Trace: StoryObj = editorStory(WORKSPACE, async ({ stores: { trace }, press, see }) => {
  await press('Trace');
  await until('the steps', () => trace.steps.length);
  trace.goTo(trace.steps.findIndex(({ technique }) => technique === 'connectivity') + 1);
  await see('li.current');
});

export const Details: StoryObj = editorStory(WORKSPACE, async ({ press, see }) => {
  await press('Details');
  await see('editor-details');
});
