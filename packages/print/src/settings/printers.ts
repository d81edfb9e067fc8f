import type { Trim } from './trims.ts';

/** `home` is a desk printer or a screen. The others print and bind books on demand. */
export type Printer = 'home' | 'kdp' | 'ingram' | 'lulu';
export type Paper = 'white' | 'cream';

/** What a printer asks of an interior. Lengths are in inches. docs/books.md says how sure each figure is. */
export interface Preset {
  readonly name: string;
  /** Bound books get an even page count with the last page blank, and no bookmarks, links or metadata. */
  readonly bound: boolean;
  readonly fewestPages: number;
  readonly mostPages: number;
  readonly mostPagesAt?: Partial<Record<Trim, number>>;
  /** The least margin at the outer edge, the top and the bottom. */
  readonly margin: number;
  /** The least inside margin, by the last page count that it serves. */
  readonly gutters: readonly (readonly [pages: number, margin: number])[];
}

export const PRESETS: Readonly<Record<Printer, Preset>> = {
  home: {
    name: 'Home printer',
    bound: false,
    fewestPages: 1,
    mostPages: Infinity,
    margin: 0,
    gutters: [[Infinity, 0]],
  },
  kdp: {
    name: 'Amazon KDP',
    bound: true,
    fewestPages: 24,
    mostPages: 828,
    mostPagesAt: { '8.5x11': 590, letter: 590 },
    margin: 0.25,
    gutters: [
      [150, 0.375],
      [300, 0.5],
      [500, 0.625],
      [700, 0.75],
      [Infinity, 0.875],
    ],
  },
  ingram: {
    name: 'IngramSpark',
    bound: true,
    fewestPages: 18,
    mostPages: 1200,
    margin: 0.5,
    gutters: [[Infinity, 0.5]],
  },
  lulu: {
    name: 'Lulu',
    bound: true,
    fewestPages: 32,
    mostPages: 800,
    margin: 0.5,
    gutters: [
      [59, 0.5],
      [150, 0.625],
      [399, 1],
      [600, 1.125],
      [Infinity, 1.25],
    ],
  },
};

export const PRINTERS = Object.keys(PRESETS) as readonly Printer[];

/** In points. These are KDP's, which are the strictest, and we hold every book to them. */
export const SMALLEST_TYPE = 7;
export const THINNEST_LINE = 0.75;

/** Inches of spine for each page, on KDP's papers. */
export const PAGE_THICKNESS: Readonly<Record<Paper, number>> = { white: 0.002252, cream: 0.0025 };

export function gutterFor({ gutters }: Preset, pages: number): number {
  return gutters.find(([last]) => pages <= last)![1];
}

export function mostPagesOf(preset: Preset, trim: Trim): number {
  return preset.mostPagesAt?.[trim] ?? preset.mostPages;
}
