import { LineBreaker } from 'linebreak';
import type { Face } from './faces.ts';
import { graphemesOf, type Typesetter } from './typesetter.ts';
import type { Paint } from '../colour.ts';

/** How a piece of text is set. */
export interface Style {
  readonly face: Face;
  /** In points, as is `leading`, the distance from one baseline to the next. */
  readonly size: number;
  readonly leading: number;
  /** Space added between letters, in ems. */
  readonly tracking?: number;
  /** Solid black by default. */
  readonly ink?: Paint;
}

export interface Wrapped {
  readonly lines: readonly string[];
  /** The text did not fit, and its last line ends in an ellipsis. */
  readonly shortened: boolean;
}

/** No line is wide enough for more, so a longer word need not be measured whole. */
const LONGEST_WORD = 400;
const SOFT_HYPHEN = '\u00ad';

/** People's text as one line, without control characters or unpaired surrogates. */
export function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\p{Cc}\p{Cs}\u2028\u2029 ]+/gu, ' ')
    .trim();
}

/** Breaks text into at most `most` lines: where Unicode allows, and inside a word that is wider than the line. */
export function wrap(type: Typesetter, text: string, style: Style, width: number, most = Infinity): Wrapped {
  const fits = (line: string): boolean => line.length <= LONGEST_WORD && type.widthOf(shown(line), style) <= width;
  const whole = tidy(text);
  if (fits(whole)) return { lines: whole ? [shown(whole)] : [], shortened: false };

  const lines: string[] = [];
  let rest = whole;
  while (rest && lines.length < most) {
    const isLast = lines.length + 1 === most;
    const { length, hyphen } = fits(rest)
      ? { length: rest.length, hyphen: false }
      : breakLine(type, rest, (start) => fits(isLast ? `${start}…` : start));
    const line = shown(rest.slice(0, length));
    rest = rest.slice(length).trimStart();
    lines.push(rest && isLast ? `${line.replace(/[ ,;:]+$/, '')}…` : hyphen ? `${line}-` : line);
  }
  return { lines, shortened: rest !== '' };
}

/** Soft hyphens and word joiners only mark where a line may or may not break. */
export function shown(text: string): string {
  return text.replace(/[\u00ad\u2060]/g, '');
}

/**
 * Japanese running text may break between any two characters, but a title should not. This ties a title's characters
 * together, up to a space if it has one, and otherwise up to the end of a particle, which is written in hiragana.
 */
export function keepPhrases(text: string): string {
  const hasSpace = /\S\s+\S/.test(text);
  return text.replace(
    /([\u3041-\u30ff\p{Script=Han}])(?=([\u3041-\u30ff\p{Script=Han}]))/gu,
    (_, character: string, next: string) =>
      !hasSpace && character < '\u30a0' && character > '\u3040' && next >= '\u30a0' ? character : `${character}\u2060`,
  );
}

/** Whether a text can be wrapped to a width without breaking inside a word. */
export function wordsFit(type: Typesetter, text: string, style: Style, width: number): boolean {
  return [...new LineBreaker(tidy(text))].every(
    ({ substring }) => substring.length <= LONGEST_WORD && type.widthOf(shown(substring).trimEnd(), style) <= width,
  );
}

/** The same number of lines as `wrap` gives, but of even length, as a heading should be. */
export function wrapEvenly(type: Typesetter, text: string, style: Style, width: number, most: number): Wrapped {
  let best = wrap(type, text, style, width, most);
  if (best.shortened || best.lines.length < 2) return best;
  for (let share = 0.95; share > 0.5; share -= 0.05) {
    const narrower = wrap(type, text, style, width * share, best.lines.length);
    if (narrower.shortened || !wordsFit(type, text, style, width * share)) break;
    best = narrower;
  }
  return best;
}

/** Where the first line of a text ends, and whether it takes a hyphen there. `fits` is given each line to try. */
export function breakLine(
  type: Typesetter,
  text: string,
  fits: (line: string) => boolean,
): { length: number; hyphen: boolean } {
  const head = text.slice(0, LONGEST_WORD);
  let best = { length: 0, hyphen: false };
  for (const { position } of new LineBreaker(head)) {
    const start = head.slice(0, position).trimEnd();
    const hyphen = start.endsWith(SOFT_HYPHEN);
    if (!fits(hyphen ? `${start}-` : start)) break;
    // "row 3" is one idea, and a line that starts with the 3 misleads. In Japanese the word follows its number.
    const partsNumber = /^\d{1,3}\W?( |$)/.test(head.slice(position)) || /^\d\p{L}/u.test(head.slice(position - 1));
    if (best.length === 0 || !partsNumber) best = { length: start.length, hyphen };
  }
  if (best.length > 0) return best;

  // The first word is too wide. It is broken between syllables if they are known, and else between letters.
  const longest = (parts: readonly string[], ending: string): number => {
    let start = '';
    for (const part of parts) {
      if (!fits(start + part + ending)) break;
      start += part;
    }
    return start.length;
  };
  const [word] = /^\P{L}*\p{L}*/u.exec(head)!;
  const length = longest(type.hyphenate?.(word).split(SOFT_HYPHEN).slice(0, -1) ?? [], '-');
  if (length > 0) return { length, hyphen: true };
  const letters = graphemesOf(head);
  return { length: longest(letters, '') || letters[0].length, hyphen: false };
}
