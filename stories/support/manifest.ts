// As text, because the file is generated and the type check does not wait for it.
import text from '@hashi-kit/board/custom-elements.json?raw';

/** An attribute, member, event, part, slot, state or custom property. */
export interface Item {
  readonly name: string;
  readonly description?: string;
  readonly type?: { readonly text: string };
  readonly default?: string;
}

export interface Member extends Item {
  readonly kind: string;
  readonly attribute?: string;
  readonly readonly?: boolean;
  readonly parameters?: readonly (Item & { readonly optional?: boolean })[];
  readonly return?: Pick<Item, 'type'>;
}

interface Declaration extends Readonly<
  Record<'attributes' | 'events' | 'slots' | 'cssParts' | 'cssProperties' | 'cssStates', readonly Item[]>
> {
  readonly description: string;
  readonly members: readonly Member[];
}

const { modules } = JSON.parse(text) as { modules: { declarations: Declaration[] }[] };

/** What the custom elements manifest says of `<hashi-board>`. */
export const BOARD: Declaration = modules[0].declarations[0];

/** The words that an attribute takes, or none if it takes any text. */
export function valuesOf({ type }: Item): string[] {
  return Array.from(type?.text.matchAll(/'([^']*)'/g) ?? [], ([, value]) => value);
}
