import type { Font } from 'fontkit';
import { type ChosenFonts, type Fonts, type FontStyle, inStyle, type Shipped } from '../../input/fonts.ts';
import type { DesignName } from '../../input/settings/settings.ts';

/** The part that a typeface plays. `sans` is for clues and labels, and `display` for titles and headings. */
export type Face = 'roman' | 'italic' | 'bold' | 'sans' | 'display';

const DESIGN_FONTS: Readonly<Record<DesignName, Record<Exclude<Face, 'sans'>, Shipped>>> = {
  classic: { roman: 'serif', italic: 'serifItalic', bold: 'serifBold', display: 'serifBold' },
  modern: { roman: 'sans', italic: 'sansItalic', bold: 'sansBold', display: 'geometric' },
  playful: { roman: 'serif', italic: 'serifItalic', bold: 'serifBold', display: 'soft' },
  children: { roman: 'sans', italic: 'sans', bold: 'sansBold', display: 'round' },
};

/** For each face, the fonts to try for a character, in order. */
export function fontChoices(
  fonts: Fonts,
  design: DesignName,
  { body, italic = body, bold = body, heading }: ChosenFonts,
): Record<Face, Font[]> {
  const ours = DESIGN_FONTS[design];
  const choices = (style: FontStyle, ...first: (Font | undefined)[]): Font[] =>
    [...new Set([...first, fonts.sansBold, fonts.extra])]
      .filter((font) => font !== undefined)
      .map((font) => inStyle(font, style));
  return {
    roman: choices('regular', body, fonts[ours.roman]),
    italic: choices('italic', italic, fonts[ours.italic]),
    bold: choices('bold', bold, fonts[ours.bold]),
    display: choices('bold', heading, fonts[ours.display], fonts[ours.bold]),
    sans: choices('bold'),
  };
}
