import { LineBreaker } from 'linebreak';
import type { Face } from './faces.ts';
import { graphemesOf, type Typesetter } from './typesetter.ts';

/** How a piece of text is set. */
export interface Style {
  readonly face: Face;
  /** In points, as is `leading`, the distance from one baseline to the next. */
  readonly size: number;
  readonly leading: number;
  /** Space added between letters, in ems. */
  readonly tracking?: number;
  /** How black, from 0 to 1. Solid by default. */
  readonly ink?: number;
}

export interface Wrapped {
  readonly lines: readonly string[];
  /** The text did not fit, and its last line ends in an ellipsis. */
  readonly shortened: boolean;
}

/** No line is wide enough for more, so a longer word need not be measured whole. */
const LONGEST_WORD = 400;

/** People's text as one line, without control characters or unpaired surrogates. */
export function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\p{Cc}\p{Cs}\u2028\u2029 ]+/gu, ' ')
    .trim();
}

/** Breaks text into at most `most` lines: where Unicode allows, and between letters where a word is wider than the line. */
export function wrap(type: Typesetter, text: string, style: Style, width: number, most = Infinity): Wrapped {
  const fits = (line: string): boolean => line.length <= LONGEST_WORD && type.widthOf(line, style) <= width;
  const whole = tidy(text);
  if (fits(whole)) return { lines: whole ? [whole] : [], shortened: false };

  const lines: string[] = [];
  let rest = whole;
  while (rest && lines.length < most) {
    const isLast = lines.length + 1 === most;
    const line = fits(rest) ? rest : longestStart(rest, (start) => fits(isLast ? `${start}…` : start));
    rest = rest.slice(line.length).trimStart();
    lines.push(rest && isLast ? `${line.replace(/[ ,;:]+$/, '')}…` : line);
  }
  return { lines, shortened: rest !== '' };
}

/** The same number of lines as `wrap` gives, but of even length, as a heading should be. */
export function wrapEvenly(type: Typesetter, text: string, style: Style, width: number, most: number): Wrapped {
  let best = wrap(type, text, style, width, most);
  if (best.shortened || best.lines.length < 2) return best;
  const words = best.lines.join(' ');
  for (let share = 0.95; share > 0.5; share -= 0.05) {
    const narrower = wrap(type, text, style, width * share, best.lines.length);
    if (narrower.shortened || narrower.lines.join(' ') !== words) break;
    best = narrower;
  }
  return best;
}

/** The longest start of a text that fits and ends where a line may break. If there is none, as many letters as fit. */
function longestStart(text: string, fits: (start: string) => boolean): string {
  const head = text.slice(0, LONGEST_WORD);
  let best = '';
  for (const { position } of new LineBreaker(head)) {
    const start = head.slice(0, position).trimEnd();
    if (!fits(start)) break;
    // "row 3" is one idea, and a line that starts with the 3 misleads.
    if (!best || !/^\d{1,3}\W?( |$)/.test(head.slice(position))) best = start;
  }
  if (best) return best;
  for (const letter of graphemesOf(head)) {
    if (best && !fits(best + letter)) break;
    best += letter;
  }
  return best;
}
