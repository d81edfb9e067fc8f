import type { Printer } from '../settings/printers.ts';
import type { Layout } from '../settings/settings.ts';
import type { Trim } from '../settings/trims.ts';

/** Something that preflight found. */
export interface Finding {
  /** Stable across releases. */
  readonly code:
    | 'too-few-pages'
    | 'too-many-pages'
    | 'margin'
    | 'type-size'
    | 'line-weight'
    | 'missing-character'
    | 'cell-size'
    | 'not-unique'
    | 'duplicate'
    | 'own-page'
    | 'text-shortened';
  /** A `fault` fails the book. A `note` does not. */
  readonly severity: 'fault' | 'note';
  readonly message: string;
  /** The pages that it is on, in order. None when it is about the whole book. */
  readonly pages: readonly number[];
}

/** What was checked before printing, and what was found. Lengths are in inches. */
export interface PreflightReport {
  /** No finding is a fault. */
  readonly passed: boolean;
  readonly layout: Layout;
  readonly printer: Printer;
  readonly trim: Trim;
  readonly pages: number;
  readonly puzzles: number;
  /** The outer, top and bottom margins. */
  readonly margin: number;
  /** The inside margin. */
  readonly gutter: number;
  /** The width of the spine on KDP's paper, which for another printer is a guide. Null at home. */
  readonly spine: number | null;
  /** With too many pages: how many of the puzzles, from the first one given, would fit. Otherwise null. */
  readonly puzzlesThatFit: number | null;
  /** Faults first. */
  readonly findings: readonly Finding[];
}
