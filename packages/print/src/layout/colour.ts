import { givenInks } from '../input/settings/cover.ts';

/** A grey from 0, bare paper, to 1, solid black; or a colour as `#rrggbb` or `cmyk(100 60 0 20)`. */
export type Paint = number | string;

/** Red, green and blue from 0 to 255, or cyan, magenta, yellow and black from 0 to 1. */
type Channels = readonly number[];

/** In sRGB, how a press prints paper, C, M, C+M, Y, C+Y, M+Y and C+M+Y on coated stock, and then black. */
const OVERPRINTS: readonly Channels[] = [
  '#ffffff',
  '#00aeef',
  '#ec008c',
  '#2e3192',
  '#fff200',
  '#00a651',
  '#ed1c24',
  '#363639',
].map(rgbOf);
const BLACK_INK = rgbOf('#231f20');
/** A little under the printers' limit, since the figures are rounded in the file. */
const MOST_INK = 2.36;

export function rgbOf(paint: Paint): Channels {
  if (typeof paint === 'number') return new Array<number>(3).fill(255 * (1 - paint));
  const inks = givenInks(paint);
  return inks ? printed(inks) : [1, 3, 5].map((at) => parseInt(paint.slice(at, at + 2), 16));
}

export function hexOf(rgb: Channels): string {
  return `#${rgb.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

/** The colour that lies a share of the way from one to another. */
export function mix(from: Paint, to: Paint, share: number): string {
  const target = rgbOf(to);
  return hexOf(rgbOf(from).map((channel, index) => channel + (target[index] - channel) * share));
}

/** WCAG's contrast ratio, from 1 to 21. */
export function contrast(a: Paint, b: Paint): number {
  const [dark, light] = [a, b].map(luminance).sort((x, y) => x - y);
  return (light + 0.05) / (dark + 0.05);
}

function luminance(paint: Paint): number {
  const [r, g, b] = rgbOf(paint).map((channel) =>
    channel <= 10.3 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** The inks for a colour. One that was given as CMYK keeps its figures. */
export function cmykOf(colour: string): Channels {
  if (!separated.has(colour)) separated.set(colour, givenInks(colour) ?? separate(rgbOf(colour)));
  return separated.get(colour)!;
}

const separated = new Map<string, Channels>();

/** Neugebauer's model: each overprint counts by the share of the paper that it covers. */
function printed([c, m, y, k]: Channels): number[] {
  const shares = OVERPRINTS.map((_, inks) => (inks & 1 ? c : 1 - c) * (inks & 2 ? m : 1 - m) * (inks & 4 ? y : 1 - y));
  return BLACK_INK.map((black, channel) => {
    const colour = shares.reduce((sum, share, inks) => sum + share * OVERPRINTS[inks][channel], 0);
    return colour * (1 - k + (k * black) / 255);
  });
}

/**
 * The inks that print nearest to a colour, within the ink limit. The usual "1 minus RGB" would turn navy to purple.
 * Black is set by how dark the colour is, and the other three are then fitted one at a time.
 */
export function separate(rgb: Channels): Channels {
  const darkness = 1 - Math.max(...rgb) / 255;
  const inks = [0, 0, 0, Math.min(1, Math.max(0, (darkness - 0.25) / 0.65)) ** 1.2];
  for (let round = 0; round < 36; round++) {
    const ink = round % 3;
    const [none, full] = [0, 1].map((amount) => printed(inks.map((value, index) => (index === ink ? amount : value))));
    const along = (to: Channels): number =>
      none.reduce((sum, from, channel) => sum + (to[channel] - from) * (full[channel] - from), 0);
    inks[ink] = Math.min(1, Math.max(0, along(rgb) / along(full)));
  }
  const [c, m, y, k] = inks;
  const share = Math.min(1, (MOST_INK - k) / (c + m + y));
  return [c * share, m * share, y * share, k];
}
