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

const HEX = /^#[\da-f]{6}$/i;
const CMYK = /^cmyk\((\d{1,3})[ ,]+(\d{1,3})[ ,]+(\d{1,3})[ ,]+(\d{1,3})\)$/i;

export function isColour(text: string): boolean {
  return HEX.test(text) || (givenInks(text)?.every((ink) => ink <= 1) ?? false);
}

/** The inks of a colour that is given as CMYK, each from 0 to 1. */
export function givenInks(colour: string): number[] | undefined {
  return CMYK.exec(colour)
    ?.slice(1)
    .map((percent) => Number(percent) / 100);
}
