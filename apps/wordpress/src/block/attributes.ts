import { COLOUR_NAMES, type Colours, type EmbedChoices } from '@hashi-kit/embed';
import type { StandardLevel } from '@hashi-kit/engine';
import { wp } from '../wordpress.tsx';

/** As in block.json. One of `puzzle`, `collection` and `endless` says what the board shows. */
export interface Attributes extends EmbedChoices, Colours {
  readonly puzzle?: string;
  readonly collection?: string;
  readonly endless?: boolean;
  /** These five are stored as HTML; see `toStored`. */
  readonly heading?: string;
  readonly author?: string;
  readonly link?: string;
  readonly resultsText?: string;
  readonly resultsLink?: string;
  readonly level?: StandardLevel;
  readonly height?: number;
}

export interface BlockProps {
  readonly attributes: Attributes;
  readonly setAttributes: (changes: Attributes) => void;
  readonly isSelected: boolean;
}

/** WordPress filters an Author's attributes as if they were HTML, and would cut `<b>` out of plain text. */
export function toStored(text = ''): string | undefined {
  return wp.escapeHtml.escapeEditableHTML(text).replaceAll('>', '&gt;') || undefined;
}

export function fromStored(stored = ''): string {
  return wp.htmlEntities.decodeEntities(stored);
}

export function coloursOf(attributes: Attributes): Colours {
  const chosen = COLOUR_NAMES.filter((name) => attributes[name]);
  return Object.fromEntries(chosen.map((name) => [name, attributes[name]] as const));
}
