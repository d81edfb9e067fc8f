import { contrast, mix } from '../../layout/colour.ts';
import { type CoverColours, PALETTE_NAMES, type PaletteName, PALETTES } from '../../input/settings/cover.ts';
import type { CoverSettings } from '../../input/settings/settings.ts';

/** A cover's colours: the user's two or three, and those that follow from them. */
export interface Palette {
  readonly background: string;
  readonly accent: string;
  /** For text on the background. */
  readonly text: string;
  readonly light: string;
  readonly dark: string;
  readonly isDark: boolean;
  /** Light or dark, whichever is easier to read on a colour. */
  readonly on: (colour: string) => string;
  /** The background, deepened by a share from 0 to 1. Text that can be read on the background can be read on this. */
  readonly shade: (share: number) => string;
}

const LIGHT = '#fffbf2';

/** With no choice of colours, a design's own palette serves the first volume, and later volumes take the next ones. */
export function paletteFor(chosen: CoverSettings['colours'], first: PaletteName, volume = 1): Palette {
  const colours = chosen ?? PALETTE_NAMES[(PALETTE_NAMES.indexOf(first) + volume - 1) % PALETTE_NAMES.length];
  const given: CoverColours = typeof colours === 'string' ? PALETTES[colours] : colours;
  const { background } = given;
  const isDark = contrast(background, LIGHT) > contrast(background, '#222222');
  const dark = mix(background, '#14161c', isDark ? 0.62 : 0.94);
  const on = (colour: string): string => (contrast(colour, LIGHT) > contrast(colour, dark) ? LIGHT : dark);
  const suggested = (isDark ? PALETTES.lagoon : PALETTES.sun).accent;
  const { text = on(background), accent = contrast(suggested, background) >= 3 ? suggested : text } = given;
  const shade = (share: number): string =>
    isDark ? mix(background, dark, share) : mix(background, '#d9731a', share * 0.55);
  return { background, accent, text, light: LIGHT, dark, isDark, on, shade };
}
