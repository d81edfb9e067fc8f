import type { Meta } from '@storybook/web-components-vite';
import { html } from 'lit';
import { board, type BoardArgs, boardMeta, type BoardStory } from '../support/board.ts';
import { playing } from '../support/player.ts';

/** `theme` picks light or dark. Custom properties change the colours and the font, and `::part()` the rest. */
const meta: Meta<BoardArgs> = {
  ...boardMeta,
  title: 'Board/Themes',
  tags: ['autodocs'],
  play: playing(async (player) => {
    await player.build(...player.solution.slice(0, 4));
    await player.tap(4, 4);
  }),
};
export default meta;

export const Light: BoardStory = { args: { theme: 'light' } };

export const Dark: BoardStory = { args: { theme: 'dark' } };

/** By default the board takes the `color-scheme` of its page, which is dark here. */
export const FollowingThePage: BoardStory = { name: 'Following the page', globals: { scheme: 'dark' } };

export const Newsprint: BoardStory = {
  args: {
    theme: 'light',
    heading: 'Bridges',
    '--hashi-sea': '#f6f1e5',
    '--hashi-island': '#fffdf8',
    '--hashi-ink': '#1c1917',
    '--hashi-bridge': '#1c1917',
    '--hashi-accent': '#9a3412',
    '--hashi-complete': '#57534e',
    '--hashi-font': 'Georgia, serif',
  },
};

export const Neon: BoardStory = {
  args: {
    theme: 'dark',
    '--hashi-sea': '#150b2e',
    '--hashi-island': '#2a1758',
    '--hashi-ink': '#f5f0ff',
    '--hashi-bridge': '#5eead4',
    '--hashi-accent': '#f9a8d4',
    '--hashi-complete': '#fde047',
    '--hashi-font': 'ui-monospace, monospace',
  },
};

/** The grid's parts are SVG, so they take `fill` and `stroke`. */
export const Parts: BoardStory = {
  render: (args) =>
    html`<style>
        .restyled hashi-board::part(frame) {
          border: 2px solid;
          border-radius: 0;
        }
        .restyled hashi-board::part(island complete) {
          fill: teal;
          stroke: teal;
        }
        .restyled hashi-board::part(clue complete) {
          fill: white;
        }
        .restyled hashi-board::part(bridge) {
          stroke: teal;
        }
      </style>
      <div class="restyled">${board(args)}</div>`,
};
