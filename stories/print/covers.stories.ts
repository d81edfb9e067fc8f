import type { CoverSettings, DesignName, PrintSettings } from '@hashi-kit/print';
import { DESIGNS, LANGUAGES, PALETTE_NAMES, TRIMS } from '@hashi-kit/print/internal/settings';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { see } from '../support/until.ts';
import { paintCover } from './pages.ts';

type Args = PrintSettings & Pick<CoverSettings, 'colours'>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Print/Covers',
  args: {
    title: 'Island Hopping',
    subtitle: 'Bridges puzzles for long evenings',
    author: 'Hashi Kit',
    printer: 'ingram',
    trim: '6x9',
    lang: 'en',
    perPage: 1,
    copyright: { isbn: '978-0-306-40615-7' },
    recipe: [
      { level: 'easy', count: 20, style: 'print', size: '9x9' },
      { level: 'hard', count: 20, style: 'print', size: '9x9' },
    ],
  },
  argTypes: {
    design: { control: 'inline-radio', options: DESIGNS },
    colours: { control: 'select', options: PALETTE_NAMES },
    trim: { control: 'select', options: TRIMS },
    // Japanese needs a font that is not shipped.
    lang: { control: 'inline-radio', options: LANGUAGES.filter((lang) => lang !== 'ja') },
    volume: { control: { type: 'number', min: 1 } },
  },
  loaders: async ({ args, parameters }) => {
    const { colours, ...settings } = args;
    return {
      src: await paintCover(
        { ...settings, cover: { ...settings.cover, colours, spine: 0.3 } },
        parameters.asTemplate as boolean,
      ),
    };
  },
  render: (_, { loaded, name }) =>
    html`<img
      class="sheet"
      style="width: 920px"
      src=${loaded.src as string}
      alt="${name}: the back, the spine and the front"
    />`,
  play: async ({ canvasElement }) => ((await see(canvasElement, 'img')) as HTMLImageElement).decode(),
};
export default meta;

const inDesign = (design: DesignName, args?: Args): Story => ({ args: { design, ...args } });

export const Classic: Story = inDesign('classic');
export const Modern: Story = inDesign('modern');
export const Playful: Story = inDesign('playful');
export const Children: Story = inDesign('children', {
  title: 'Bridge Builders',
  subtitle: 'Island puzzles for ages 6 to 9',
});
export const OwnArt: Story = { ...inDesign('classic', { cover: { art: 'sunset.png' } }), name: 'Your own art' };
export const Template: Story = { parameters: { asTemplate: true } };
export const German: Story = inDesign('modern', {
  lang: 'de',
  title: 'Inselhüpfen',
  subtitle: 'Rätsel für lange Abende',
  volume: 4,
});
