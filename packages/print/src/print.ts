import type { Entry, Result } from '@hashi-kit/engine';
import { ok } from '@hashi-kit/engine/internal/rules';
import { paintingPdf } from './paint/pdf.ts';
import type { PreflightReport } from './preflight/report.ts';
import { supervise, type Supervision } from './progress.ts';
import { type Proof, proofing } from './proof.ts';
import type { PrintSettings } from './settings/settings.ts';
import { addFont, type Fonts, loadFonts } from './type/faces.ts';

/** What a job needs besides its puzzles and settings. */
export interface PrintOptions extends Supervision {
  /** A TrueType or OpenType file, for characters beyond Latin, Greek and Cyrillic. */
  readonly font?: Uint8Array;
  /** Make the PDF even if preflight finds a fault. */
  readonly force?: boolean;
}

export interface Printout {
  /** Null if preflight found a fault and `force` was not set. */
  readonly pdf: Uint8Array<ArrayBuffer> | null;
  readonly report: PreflightReport;
}

/**
 * Makes a PDF sheet, book or walkthrough of some puzzles and of those in the settings' recipe. The same input gives
 * the same bytes. Settings, fonts or a recipe that cannot be used give an error; a book's faults are in its report.
 */
export async function printPuzzles(
  entries: readonly Entry[],
  settings: PrintSettings = {},
  options: PrintOptions = {},
): Promise<Result<Printout>> {
  const fonts = await loadFonts();
  return fonts.ok ? printWith(fonts.value, entries, settings, options) : fonts;
}

/** For a program that ships the fonts in a place of its own. */
export async function printWith(
  shipped: Fonts,
  entries: readonly Entry[],
  settings: PrintSettings,
  options: PrintOptions,
): Promise<Result<Printout>> {
  const fonts = addFont(shipped, options.font);
  if (!fonts.ok) return fonts;
  const proof = await supervise(proofing(entries, settings, fonts.value), options);
  return proof.ok ? ok(await printProof(proof.value, options)) : proof;
}

export async function printProof(
  { plan, type, report }: Proof,
  options: Omit<PrintOptions, 'font'>,
): Promise<Printout> {
  return { pdf: report.passed || options.force ? await supervise(paintingPdf(plan, type), options) : null, report };
}
