import type { Trim } from './trims.ts';

/** `home` is a desk printer or a screen. The others print and bind books on demand. */
export type Printer = 'home' | 'kdp' | 'ingram' | 'lulu';
export type Paper = 'white' | 'cream';

/** What a printer asks of a paperback's cover. Lengths are in inches. */
export interface CoverPreset {
  /** The fewest pages with which the spine may carry text. */
  readonly spineTextFrom: number;
  /** Kept clear on each side of the spine's text, for a spine of this width. */
  readonly spineClearance: (spine: number) => number;
  /** Nothing but background comes nearer than this to the trim or to a fold. */
  readonly safeMargin: number;
  /** The printer puts its own barcode on the back. */
  readonly addsBarcode: boolean;
  /** The most that the four inks may add up to, in per cent. A printer with such a limit is sent CMYK. */
  readonly mostInk?: number;
}

/** What a printer asks of a book. Lengths are in inches. docs/printers.md says how sure each figure is. */
export interface Preset {
  readonly name: string;
  /** Bound books get an even page count with the last page blank, and no bookmarks, links or metadata. */
  readonly bound: boolean;
  readonly fewestPages: number;
  readonly mostPages: Readonly<Record<Paper, number>>;
  readonly mostPagesAt?: Partial<Record<Trim, Preset['mostPages']>>;
  readonly lacksTrims?: readonly Trim[];
  /** Its files follow PDF/X-1a:2001. */
  readonly pdfX?: boolean;
  /** The spine's width. Without a formula, the user has to give it. */
  readonly spine?: (pages: number, paper: Paper) => number;
  readonly cover: CoverPreset;
  /** The least margin at the outer edge, the top and the bottom. */
  readonly margin: number;
  /** The least inside margin, by the last page count that it serves. */
  readonly gutters: readonly (readonly [pages: number, margin: number])[];
}

const kdpSpine = (pages: number, paper: Paper): number => pages * { white: 0.002252, cream: 0.0025 }[paper];
const KDP_LARGE = { white: 590, cream: 550 };

export const PRESETS: Readonly<Record<Printer, Preset>> = {
  home: {
    name: 'Home printer',
    bound: false,
    fewestPages: 1,
    mostPages: { white: Infinity, cream: Infinity },
    margin: 0,
    gutters: [[Infinity, 0]],
    cover: { spineTextFrom: 0, spineClearance: () => 0.0625, safeMargin: 0.25, addsBarcode: false },
  },
  kdp: {
    name: 'Amazon KDP',
    bound: true,
    fewestPages: 24,
    mostPages: { white: 828, cream: 776 },
    mostPagesAt: {
      '8.5x8.5': KDP_LARGE,
      '8.5x11': KDP_LARGE,
      letter: KDP_LARGE,
      a4: { white: 780, cream: 730 },
      '8.25x8.25': { white: 800, cream: 750 },
    },
    margin: 0.25,
    gutters: [
      [150, 0.375],
      [300, 0.5],
      [500, 0.625],
      [700, 0.75],
      [Infinity, 0.875],
    ],
    spine: kdpSpine,
    cover: { spineTextFrom: 80, spineClearance: () => 0.0625, safeMargin: 0.25, addsBarcode: true },
  },
  ingram: {
    name: 'IngramSpark',
    bound: true,
    fewestPages: 18,
    mostPages: { white: 1200, cream: 1200 },
    margin: 0.5,
    gutters: [[Infinity, 0.5]],
    pdfX: true,
    cover: {
      spineTextFrom: 48,
      spineClearance: (spine) => (spine < 0.35 ? 0.03125 : 0.0625),
      safeMargin: 0.25,
      addsBarcode: false,
      mostInk: 240,
    },
  },
  lulu: {
    name: 'Lulu',
    bound: true,
    fewestPages: 32,
    mostPages: { white: 800, cream: 800 },
    lacksTrims: ['5.25x8', '7.5x9.25', '8x10', '8.25x8.25'],
    margin: 0.5,
    gutters: [
      [59, 0.5],
      [150, 0.625],
      [399, 1],
      [600, 1.125],
      [Infinity, 1.25],
    ],
    spine: (pages) => pages / 444 + 0.06,
    cover: { spineTextFrom: 81, spineClearance: () => 0.125, safeMargin: 0.5, addsBarcode: false },
  },
};

export const PRINTERS = Object.keys(PRESETS) as readonly Printer[];

/** In points. These are KDP's, which are the strictest, and we hold every book to them. */
export const SMALLEST_TYPE = 7;
export const THINNEST_LINE = 0.75;

/** In inches: how far a cover's background runs past the trim. */
export const BLEED = 0.125;
/** In inches: the room for a barcode. This is KDP's, which holds IngramSpark's too. */
export const BARCODE_AREA = { width: 2, height: 1.2 };
/** Pixels to the inch that a picture needs in print. */
export const LEAST_DPI = 300;

/** The pixels that a length in points needs. The allowance keeps a whole number from being rounded up. */
export const pixelsFor = (points: number): number => Math.ceil((points / 72) * LEAST_DPI - 1e-6);

/** In inches. For a printer with no formula this is KDP's figure, which is only a guide. */
export function spineOf({ spine = kdpSpine }: Preset, pages: number, paper: Paper): number {
  return spine(pages, paper);
}

export function gutterFor({ gutters }: Preset, pages: number): number {
  return gutters.find(([last]) => pages <= last)![1];
}

export function mostPagesOf(preset: Preset, trim: Trim, paper: Paper): number {
  return (preset.mostPagesAt?.[trim] ?? preset.mostPages)[paper];
}
