import type { Font } from 'fontkit';
import { inVisualOrder } from './direction.ts';
import type { Face, Fonts } from './faces.ts';

/** Contextual alternates would turn the user's `9x12` or `->` into other signs. */
export const features = (): Record<string, boolean> => ({ calt: false, liga: false, clig: false });

/** Digits and spaces stand alone, so that the numbers of 5,000 puzzles are made of ten shaped runs. */
const TOKEN = /[\d ]|[^\d ]+/g;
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
  readonly #fonts: Fonts;
  readonly #words: Record<Face, Map<string, Run[]>> = {
    roman: new Map(),
    italic: new Map(),
    bold: new Map(),
    sans: new Map(),
  };

  constructor(fonts: Fonts) {
    this.#fonts = fonts;
  }

  /** One line's runs, from left to right. */
  shape(line: string, face: Face): readonly Run[] {
    const words = this.#words[face];
    return (
      words.get(line) ??
      (inVisualOrder(line).match(TOKEN) ?? []).flatMap((word) => {
        if (!words.has(word)) words.set(word, this.#shapeWord(word, face));
        return words.get(word)!;
      })
    );
  }

  /** In points. `tracking` is the space added between glyphs, in ems. */
  widthOf(line: string, { face, size, tracking = 0 }: { face: Face; size: number; tracking?: number }): number {
    let width = 0;
    for (const run of this.shape(line, face)) width += run.advance + tracking * run.glyphs.length;
    return Math.max(0, width - tracking) * size;
  }

  /** Each character takes the first font that has it: the face asked for, our widest one, then the user's. */
  #shapeWord(word: string, face: Face): Run[] {
    const { [face]: own, sans, extra } = this.#fonts;
    const choices = extra ? [own, sans, extra] : [own, sans];
    const whole = choices.find((font) => lacking(font, word).length === 0);
    if (whole === own || (whole && whole === extra)) return [shapeRun(word, whole)];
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
