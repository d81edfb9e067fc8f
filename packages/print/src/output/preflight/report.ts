import type { CoverReport } from '../../layout/cover-sheet.ts';
import type { Printer } from '../../input/settings/printers.ts';
import type { Layout } from '../../input/settings/settings.ts';
import type { Trim } from '../../input/settings/trims.ts';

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
    | 'font-licence'
    | 'cell-size'
    | 'slot'
    | 'undated'
    | 'empty-day'
    | 'not-unique'
    | 'duplicate'
    | 'repeat'
    | 'numbers'
    | 'isbn-reused'
    | 'better-fit'
    | 'qr-link'
    | 'unsaved-links'
    | 'not-due'
    | 'own-page'
    | 'text-shortened'
    | 'trim'
    | 'isbn'
    | 'default-seed'
    | 'recipe-style'
    | 'bad-entry'
    | 'empty-section'
    | 'cover-margin'
    | 'cover-text'
    | 'cover-art'
    | 'spine'
    | 'barcode'
    | 'picture-resolution'
    | 'contrast'
    | 'ink';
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
  /** The spine's width, as given or by the printer's formula. IngramSpark has none, so KDP's is a guide. Null at home. */
  readonly spine: number | null;
  /** With too many pages: how many of the puzzles, from the first one given, would fit. Otherwise null. */
  readonly puzzlesThatFit: number | null;
  /** Present when a cover was asked for. */
  readonly cover?: CoverReport;
  /** Faults first. */
  readonly findings: readonly Finding[];
}

/** Findings with their faults first, and whether there is none. */
export function verdictOn(findings: readonly Finding[]): Pick<PreflightReport, 'passed' | 'findings'> {
  const faults = findings.filter(({ severity }) => severity === 'fault');
  return {
    passed: faults.length === 0,
    findings: [...faults, ...findings.filter(({ severity }) => severity === 'note')],
  };
}
