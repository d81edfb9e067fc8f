import type { HashiBoard } from '@hashi-kit/board';
import type { Meta } from '@storybook/web-components-vite';
import { html } from 'lit';
import { board, type BoardArgs, boardMeta, type BoardStory } from '../support/board.ts';
import '../support/event-log.ts';
import { playing } from '../support/player.ts';
import { see } from '../support/until.ts';

export default { ...boardMeta, title: 'Board/Playground' } satisfies Meta<BoardArgs>;

const METHODS = ['undo', 'redo', 'restart', 'hint', 'pause', 'resume', 'newGame'] as const;

function boardBeside({ target }: Event): HashiBoard {
  return (target as Element).closest('.gallery')!.querySelector('hashi-board')!;
}

/** Change any attribute in the Controls panel. Empty `puzzle`, and the board makes its own. */
export const Playground: BoardStory = { args: { heading: 'No. 1' }, play: playing() };

/** Play, or call a method, and read the events as a host page hears them. */
export const EventsAndMethods: BoardStory = {
  name: 'Events and methods',
  render: (args) =>
    html`<div class="gallery">
      ${board(args)}
      <div class="bench" lang="en">
        <div class="methods">
          ${METHODS.map((name) => html`<button @click=${(event: Event) => boardBeside(event)[name]()}>${name}()</button>`)}
        </div>
        <story-event-log></story-event-log>
      </div>
    </div>`,
  play: async (context) => {
    await playing((player) => player.build(...player.solution.slice(0, 2)))(context);
    await see(context.canvasElement, '[role=log]', 'hashi-change');
  },
};

/** `controls="none"` leaves the grid alone, for a host that brings its own buttons. */
export const WithoutControls: BoardStory = { name: 'Without controls', args: { controls: 'none' }, play: playing() };

export const WithoutHintsOrClock: BoardStory = {
  name: 'Without hints or clock',
  args: { hints: 'off', clock: 'off' },
  play: playing(),
};
