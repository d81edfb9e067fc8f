import type { DesignName } from './settings.ts';

/** Each is `#rrggbb`, or `cmyk(100 60 0 20)` in percentages. */
export interface CoverColours {
  readonly background: string;
  readonly accent?: string;
  /** For the title and the back text. By default near-white or near-black, whichever stands out more. */
  readonly text?: string;
}

export const PALETTES = {
  ocean: { background: '#12395f', accent: '#ffc533' },
  lagoon: { background: '#0a7388', accent: '#ffd34e' },
  forest: { background: '#17493a', accent: '#efc15c' },
  cherry: { background: '#b3202c', accent: '#ffd978' },
  plum: { background: '#46235a', accent: '#ffa987' },
  charcoal: { background: '#24262b', accent: '#ff7a45' },
  sun: { background: '#ffcb2e', accent: '#b01e28' },
  sand: { background: '#f4ead5', accent: '#a93226' },
} as const satisfies Record<string, CoverColours>;

export type PaletteName = keyof typeof PALETTES;
export const PALETTE_NAMES = Object.keys(PALETTES) as readonly PaletteName[];

export interface CoverSettings {
  /** The book's design by default. */
  readonly design?: DesignName;
  /** By default each design has a palette of its own, and later volumes take the next ones. */
  readonly colours?: PaletteName | CoverColours;
  /** Markdown for the back, in place of our few words about Hashi. */
  readonly backText?: string;
  /** The name of a PNG or JPEG file, which takes the place of the drawing on the front. */
  readonly picture?: string;
  /** The name of a PNG or JPEG file, for the foot of the front and the back. */
  readonly logo?: string;
  /** The spine's width in inches, in place of the printer's formula. IngramSpark has none, so it needs this. */
  readonly spine?: number;
  /** Whether to draw the ISBN's barcode. By default it is drawn unless the printer adds its own. */
  readonly barcode?: boolean;
}
