import type { PrintSettings } from '@hashi-kit/print';
import { DESIGNS, LAYOUTS, PER_PAGE, PRINTERS, TRIMS } from '@hashi-kit/print/internal/settings';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { gallery } from '../support/board.ts';
import { see } from '../support/until.ts';
import { type Excerpt, paintPages, type Picture } from './pages.ts';

type Story = StoryObj<PrintSettings>;

const meta: Meta<PrintSettings> = {
  title: 'Print/Pages',
  args: {
    layout: 'book',
    printer: 'kdp',
    trim: '6x9',
    title: 'Bridges',
    subtitle: 'Eighteen puzzles, from easy to hard',
    author: 'Hashi Kit',
    largePrint: false,
    dots: true,
    hints: true,
    seed: 1,
    recipe: [
      { level: 'easy', count: 6 },
      { level: 'normal', count: 6 },
      { level: 'hard', count: 6 },
    ],
  },
  argTypes: {
    layout: { control: 'inline-radio', options: LAYOUTS },
    printer: { control: 'inline-radio', options: PRINTERS },
    trim: { control: 'select', options: TRIMS },
    design: { control: 'inline-radio', options: DESIGNS },
    perPage: { control: 'inline-radio', options: PER_PAGE },
  },
  loaders: async ({ args, parameters }) => ({ pages: await paintPages(args, parameters.excerpt as Excerpt) }),
  render: (_, { loaded, name }) =>
    gallery(
      (loaded.pages as Picture[]).map(({ number, src }) => [
        `Page ${number}`,
        html`<img class="sheet" src=${src} alt="${name}, as printed on page ${number}" />`,
      ]),
    ),
  play: async ({ canvasElement }) => ((await see(canvasElement, 'img')) as HTMLImageElement).decode(),
};
export default meta;

function pages(excerpt: Excerpt, args?: PrintSettings): Story {
  return { args, parameters: { excerpt } };
}

const AT_HOME = { printer: 'home', trim: 'a4', subtitle: '', hints: false } as const;
const FOR_CHILDREN: PrintSettings = {
  design: 'children',
  trim: '8.5x11',
  title: 'Bridge Builders',
  subtitle: 'Island puzzles for ages 6 to 9',
  recipe: [
    { level: 'easy', count: 8, size: '5x5' },
    { level: 'normal', count: 8, size: '7x7' },
  ],
};
const FIRST_PUZZLES = { chapter: 'Easy', skip: 1 };

export const Title: Story = pages({});
export const Contents: Story = pages({ skip: 2, count: 1 });
export const Rules: Story = pages({ chapter: 'How to play', count: 1 });
export const Patterns: Story = { ...pages({ chapter: 'Where to start', count: 1 }), name: 'Starting patterns' };
export const Example: Story = { ...pages({ chapter: 'Worked examples', count: 3 }), name: 'Worked examples' };
export const Section: Story = pages({ chapter: 'Normal' });
export const Puzzles: Story = pages(FIRST_PUZZLES);
export const FourUp: Story = { ...pages(FIRST_PUZZLES, { trim: 'a4', perPage: 4 }), name: 'Four to a page' };
export const LargePrint: Story = { ...pages(FIRST_PUZZLES, { trim: 'a4', largePrint: true }), name: 'Large print' };
export const Modern: Story = pages(FIRST_PUZZLES, { design: 'modern', qr: 'https://example.com/hashi/' });
export const Playful: Story = pages({ chapter: 'Normal' }, { design: 'playful' });
export const Children: Story = pages({ chapter: 'Easy', count: 3 }, FOR_CHILDREN);
export const ChildrenOpening: Story = { ...pages({ count: 7 }, FOR_CHILDREN), name: 'Children: name page and rules' };
export const ChildrenChart: Story = {
  ...pages({ chapter: 'My treasure', count: 1 }, FOR_CHILDREN),
  name: 'Children: chart',
};
export const ChildrenCertificate: Story = {
  ...pages({ chapter: 'Certificate', count: 1 }, FOR_CHILDREN),
  name: 'Children: certificate',
};
export const ChildrenSheet: Story = {
  ...pages({}, { ...FOR_CHILDREN, ...AT_HOME, layout: 'sheet' }),
  name: 'Children: class sheets',
};
export const German: Story = pages({ chapter: 'So wird gespielt' }, { lang: 'de', subtitle: '' });
export const Hints: Story = pages({ chapter: 'Hints', count: 1 });
export const Answers: Story = pages({ chapter: 'Answers' });
export const Sheet: Story = pages({}, { ...AT_HOME, layout: 'sheet', recipe: [{ level: 'hard', count: 1 }] });
export const Walkthrough: Story = pages(
  {},
  { ...AT_HOME, layout: 'walkthrough', recipe: [{ level: 'normal', count: 1 }] },
);
