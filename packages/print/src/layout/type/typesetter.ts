import type { Font } from 'fontkit';
import { inVisualOrder, RIGHT_TO_LEFT, RIGHT_TO_LEFT_WORD } from './direction.ts';
import type { DesignName } from '../../input/settings/settings.ts';
import type { ChosenFonts, Fonts } from '../../input/fonts.ts';
import { type Face, fontChoices } from './faces.ts';

/** Contextual alternates would turn the user's `9x12` or `->` into other characters. */
export const features = (): Record<string, boolean> => ({ calt: false, liga: false, clig: false });

/**
 * Digits and spaces are shaped singly, so that the numbers of 5,000 puzzles are made of ten runs. So are Chinese and
 * Japanese characters, since those scripts have no spaces to end a word. A right-to-left word is shaped apart from its
 * punctuation, which is already in its place.
 */
const SINGLE = String.raw`\p{Nd} \u3000-\u30ff\p{Script=Han}`;
const TOKEN = new RegExp(String.raw`[${SINGLE}]\p{M}*|${RIGHT_TO_LEFT_WORD}|[^${SINGLE}${RIGHT_TO_LEFT}]+`, 'gu');
const LONGEST_KEPT = 24;
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Characters shaped together in one font. Measures are in ems, from the pen's start and with y upward. */
export interface Run {
  readonly text: string;
  readonly font: Font;
  readonly glyphs: readonly { readonly id: number; readonly x: number; readonly y: number }[];
  readonly advance: number;
  readonly ink: { readonly minX: number; readonly maxX: number; readonly minY: number; readonly maxY: number };
  /** The characters that no font has, and that print as boxes. */
  readonly missing: readonly string[];
}

export function graphemesOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** Shapes and measures text. Planning, preflight and painting share one, so a word is laid out once. */
export class Typesetter {
  /** Puts soft hyphens into a word. It is used for one that is wider than its line. */
  readonly hyphenate?: (word: string) => string;
  readonly #choices: Record<Face, Font[]>;
  readonly #words: Record<Face, Map<string, Run[]>> = {
    roman: new Map(),
    italic: new Map(),
    bold: new Map(),
    sans: new Map(),
    display: new Map(),
  };

  constructor(
    fonts: Fonts,
    design: DesignName = 'classic',
    own: { fonts?: ChosenFonts; prefersExtra?: boolean; hyphenate?: Typesetter['hyphenate'] } = {},
  ) {
    this.#choices = fontChoices(fonts, design, {
      ...own.fonts,
      body: own.fonts?.body ?? (own.prefersExtra ? fonts.extra : undefined),
    });
    this.hyphenate = own.hyphenate;
  }

  /** The names of the font families in which a text would be set, over all the faces. */
  familiesFor(text: string): string[] {
    const fonts = (Object.keys(this.#choices) as Face[]).flatMap((face) =>
      this.shape(text, face).map(({ font }) => font),
    );
    return [...new Set(fonts.map((font) => font.getName('preferredFamily', 'en') ?? font.familyName ?? ''))].filter(
      Boolean,
    );
  }

  /** One line's runs, from left to right. */
  shape(line: string, face: Face): readonly Run[] {
    const words = this.#words[face];
    const known = words.get(line);
    if (known) return known;
    const runs: Run[] = [];
    for (const word of inVisualOrder(line).match(TOKEN) ?? []) {
      if (!words.has(word)) words.set(word, this.#shapeWord(word, face));
      runs.push(...words.get(word)!);
    }
    // A caption is measured, checked and painted, and most recur. Longer lines are too many to keep.
    if (line.length <= LONGEST_KEPT) words.set(line, runs);
    return runs;
  }

  /** In points. `tracking` is the space added between glyphs, in ems. */
  widthOf(line: string, { face, size, tracking = 0 }: { face: Face; size: number; tracking?: number }): number {
    let width = 0;
    for (const run of this.shape(line, face)) width += run.advance + tracking * run.glyphs.length;
    return Math.max(0, width - tracking) * size;
  }

  /** Each character takes the first font that has it. */
  #shapeWord(word: string, face: Face): Run[] {
    const choices = this.#choices[face];
    const [own] = choices;
    const whole = choices.find((font) => lacking(font, word).length === 0);
    // A word stays in one font if it can, but a character that only Inter has does not take its word out of a serif face.
    if (whole && (whole === own || whole !== this.#choices.sans[0] || face === 'display'))
      return [shapeRun(word, whole)];
    const parts: { text: string; font: Font }[] = [];
    for (const text of graphemesOf(word)) {
      const font = choices.find((choice) => lacking(choice, text).length === 0) ?? own;
      const last = parts.at(-1);
      if (last?.font === font) last.text += text;
      else parts.push({ text, font });
    }
    return parts.map(({ text, font }) => shapeRun(text, font));
  }
}

function lacking(font: Font, text: string): string[] {
  return [...text.replace(/\p{Default_Ignorable_Code_Point}/gu, '')].filter(
    (character) => !font.hasGlyphForCodePoint(character.codePointAt(0)!),
  );
}

function shapeRun(text: string, font: Font): Run {
  const layout = font.layout(text, features());
  const em = font.unitsPerEm;
  const ink = { minX: 0, maxX: 0, minY: 0, maxY: 0 };
  let pen = 0;
  const glyphs = layout.glyphs.map(({ id, cbox }, index) => {
    const { xOffset, yOffset, xAdvance } = layout.positions[index];
    const [x, y] = [pen + xOffset / em, yOffset / em];
    pen += xAdvance / em;
    if (text !== ' ') {
      ink.minX = Math.min(ink.minX, x + cbox.minX / em);
      ink.maxX = Math.max(ink.maxX, x + cbox.maxX / em);
      ink.minY = Math.min(ink.minY, y + cbox.minY / em);
      ink.maxY = Math.max(ink.maxY, y + cbox.maxY / em);
    }
    return { id, x, y };
  });
  return { text, font, glyphs, advance: pen, ink, missing: lacking(font, text) };
}
