import type { PanelSettings } from '@hashi-kit/print';
import { DESIGNS, LANGUAGES } from '@hashi-kit/print/internal/settings';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { gallery } from '../support/board.ts';
import { see } from '../support/until.ts';
import { paintPanels } from './pages.ts';

type Story = StoryObj<PanelSettings>;

const meta: Meta<PanelSettings> = {
  title: 'Print/Panels',
  args: { width: '62mm', title: 'Hashi', credit: '© The Harbour Gazette', design: 'classic', lang: 'en' },
  argTypes: {
    design: { control: 'inline-radio', options: DESIGNS },
    // Japanese needs a font that is not shipped.
    lang: { control: 'inline-radio', options: LANGUAGES.filter((lang) => lang !== 'ja') },
  },
  loaders: async ({ args }) => ({ days: await paintPanels(args) }),
  render: (_, { loaded }) =>
    gallery(
      (loaded.days as Awaited<ReturnType<typeof paintPanels>>).map(({ date, src }) => [
        date,
        html`<img
          class="sheet"
          style="width: 300px; padding: 12px; background: white"
          src=${src}
          alt="The panel for ${date}"
        />`,
      ]),
    ),
  play: async ({ canvasElement }) => ((await see(canvasElement, 'img')) as HTMLImageElement).decode(),
};
export default meta;

export const Daily: Story = {};
export const FixedSlot: Story = { args: { width: '96mm', height: '96mm' } };
export const Wide: Story = { args: { width: '130mm', height: '60mm' } };
export const SolutionAlone: Story = { args: { width: '40mm', omit: ['puzzle'] } };
export const Narrow: Story = { args: { width: '45mm', design: 'modern', lang: 'fr' } };
