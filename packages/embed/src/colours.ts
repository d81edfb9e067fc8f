import type { Result } from '@hashi-kit/engine/rules';
import { fail } from '@hashi-kit/engine/internal/rules';

/** The colours that an export can set. Each is the element's custom property `--hashi-<name>`. */
export const COLOUR_NAMES = ['sea', 'island', 'ink', 'bridge', 'accent'] as const;

export type ColourName = (typeof COLOUR_NAMES)[number];

/** Each as `#rgb` or `#rrggbb`. */
export type Colours = { readonly [Name in ColourName]?: string };

export type Scheme = 'light' | 'dark';

/** What the element shows where no colour is set. */
export const DEFAULT_COLOURS: Readonly<Record<Scheme, Required<Colours>>> = {
  light: { sea: '#e6f2f8', island: '#fffdf6', ink: '#16324a', bridge: '#2b4c68', accent: '#0b62b8' },
  dark: { sea: '#0d1f2d', island: '#22394b', ink: '#e9f2f8', bridge: '#bcd2e2', accent: '#7cc0ff' },
};

export function refuseColours(colours: Colours): Result<never> | undefined {
  const bad = COLOUR_NAMES.find((name) => !/^#([\da-f]{3}){1,2}$/i.test(colours[name] ?? '#000'));
  return bad && fail('bad-colour', `The ${bad} colour "${colours[bad]}" is not of the form #1a2b3c.`);
}

/** The colours as CSS declarations, or '' if none is set. */
export function declarationsOf(colours: Colours): string {
  return COLOUR_NAMES.flatMap((name) => (colours[name] ? [`--hashi-${name}:${colours[name]}`] : [])).join(';');
}

/** The built-in scheme that goes with these colours, if any is set. Left to follow the reader's, it could clash. */
export function schemeFor(colours: Colours): Scheme | undefined {
  if (!declarationsOf(colours)) return undefined;
  return colours.sea && contrast(colours.sea, '#fff') > contrast(colours.sea, '#000') ? 'dark' : 'light';
}

export function coloursShown(colours: Colours, scheme: Scheme): Required<Colours> {
  const pairs = COLOUR_NAMES.map((name) => [name, colours[name] ?? DEFAULT_COLOURS[scheme][name]]);
  return Object.fromEntries(pairs) as Required<Colours>;
}

/** What lies on what, and the contrast that WCAG 2.2 asks for at level AA. */
const PAIRS = [
  { subject: 'Numbers on the islands', front: 'ink', back: 'island', least: 4.5 },
  { subject: 'Words on the sea', front: 'ink', back: 'sea', least: 4.5 },
  { subject: 'Bridges on the sea', front: 'bridge', back: 'sea', least: 3 },
  { subject: 'Highlights on the sea', front: 'accent', back: 'sea', least: 3 },
] as const;

/** A sentence for each pair of colours that is hard to tell apart. */
export function contrastWarnings(shown: Required<Colours>): string[] {
  return PAIRS.flatMap(({ subject, front, back, least }) => {
    const ratio = Math.floor(contrast(shown[front], shown[back]) * 10) / 10;
    return ratio < least ? [`${subject} are hard to see: the contrast is ${ratio}, and ${least} is needed.`] : [];
  });
}

function contrast(a: string, b: string): number {
  const [one, other] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(one, other) / Math.min(one, other);
}

function luminance(colour: string): number {
  const digits = colour.length === 4 ? colour.slice(1).replace(/./g, '$&$&') : colour.slice(1);
  const [red, green, blue] = [0, 2, 4].map((at) => {
    const value = parseInt(digits.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
