import type { HashiBoard } from '@hashi-kit/board';
import type { ArgTypes, Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing, type TemplateResult } from 'lit';
import { LANGUAGES } from './languages.ts';
import { BOARD, type Item, valuesOf } from './manifest.ts';
import { EASY } from './puzzles.ts';

/** Attributes and custom properties by their own names, and the `messages` property. */
export type BoardArgs = Partial<Pick<HashiBoard, 'messages'>> & Record<string, unknown>;
export type BoardStory = StoryObj<BoardArgs>;

const ATTRIBUTES = BOARD.attributes.map(({ name }) => name);
const CUSTOM_PROPERTIES = BOARD.cssProperties.map(({ name }) => name);

function attributeControl(attribute: Item): ArgTypes[string] {
  const options = attribute.name === 'lang' ? Object.keys(LANGUAGES) : valuesOf(attribute);
  const [byDefault] = valuesOf({ ...attribute, type: { text: attribute.default ?? '' } });
  return {
    description: attribute.description,
    ...(options.length > 0
      ? { options, control: options.length > 3 ? 'select' : 'inline-radio' }
      : { control: 'text' }),
    table: { category: 'attributes', type: { summary: undefined }, defaultValue: { summary: byDefault || undefined } },
  };
}

function styleControl({ name, description }: Item): ArgTypes[string] {
  return { description, control: name.endsWith('font') ? 'text' : 'color', table: { category: 'custom properties' } };
}

const CONTROLS: ArgTypes = {
  ...Object.fromEntries(BOARD.attributes.map((item) => [item.name, attributeControl(item)])),
  messages: {
    description: BOARD.members.find(({ name }) => name === 'messages')?.description,
    control: 'object',
    table: { category: 'properties' },
  },
  ...Object.fromEntries(BOARD.cssProperties.map((item) => [item.name, styleControl(item)])),
};

// One template for any arguments, so that a change of control reaches the same element and keeps its game.
const PARTS = [...ATTRIBUTES, 'style', '.messages'].map((name, at) => `${at === 0 ? '<hashi-board' : ''} ${name}=`);
const TEMPLATE = Object.assign([...PARTS, '></hashi-board>'], { raw: [] });

/** A board with the story's arguments. `style` gives it a size. */
export function board(args: BoardArgs, style?: string): TemplateResult {
  const colours = CUSTOM_PROPERTIES.filter((name) => args[name]).map((name) => `${name}: ${args[name] as string}`);
  const styles = [...colours, ...(style ? [style] : [])].join('; ');
  return html(TEMPLATE, ...ATTRIBUTES.map((name) => args[name] || nothing), styles || nothing, args.messages);
}

/** Boards side by side, each over its caption. */
export function gallery(figures: readonly (readonly [caption: string, content: TemplateResult])[]): TemplateResult {
  return html`<div class="gallery">
    ${figures.map(
      ([caption, content]) =>
        html`<figure>
          ${content}
          <figcaption lang="en">${caption}</figcaption>
        </figure>`,
    )}
  </div>`;
}

/** What the board's stories share. Storage is off, so that each starts afresh. */
export const boardMeta: Meta<BoardArgs> = {
  render: (args) => board(args),
  argTypes: CONTROLS,
  args: { puzzle: EASY, storage: 'none' },
};
