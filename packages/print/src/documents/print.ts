import type { Entry, Result } from '@hashi-kit/engine';
import { ok } from '@hashi-kit/engine/internal/rules';
import { paintingPdf } from '../output/paint/pdf.ts';
import type { PreflightReport } from '../output/preflight/report.ts';
import { supervise, type Supervision } from '../input/progress.ts';
import { newMemory, type Proof, proofing, type ProofOptions } from './proof.ts';
import type { PrintSettings } from '../input/settings/settings.ts';
import { addFont, type Fonts, loadFonts } from '../input/fonts.ts';
import { type FileSource, filesFrom, loadAssets } from '../input/assets/assets.ts';
import { frontToSvg, printedPlanOf } from './cover/cover.ts';
import { templateOf } from './cover/template.ts';
import { pageToSvg } from '../output/paint/svg.ts';
import { LEAST_DPI } from '../input/settings/printers.ts';
import { checkSettings } from '../input/settings/schema.ts';

/** What a job needs besides its puzzles and settings. */
export interface PrintOptions extends Supervision {
  /** A TrueType or OpenType file, for characters beyond Latin, Greek and Cyrillic. */
  readonly font?: Uint8Array;
  /** Make the PDF even if preflight finds a fault. */
  readonly force?: boolean;
  /** The pictures, fonts and Markdown files that the settings name, by those names. */
  readonly files?: Readonly<Record<string, Uint8Array>>;
  /** Make the paperback's cover too. */
  readonly cover?: boolean;
  /** Give a few typical pages as SVG pictures too, for a shop's listing. */
  readonly samples?: boolean;
  /** The entries of earlier volumes. The recipe makes none of their puzzles again, even turned or mirrored. */
  readonly exclude?: readonly Pick<Entry, 'puzzle'>[];
  /** Replace the saved puzzles of a recipe that were sized for another page. */
  readonly refit?: boolean;
  /** The day by which the puzzle behind a QR code is due or not, as `YYYY-MM-DD`. By default it is today. */
  readonly today?: string;
}

export interface Printout {
  /** Null if preflight found a fault and `force` was not set. */
  readonly pdf: Uint8Array<ArrayBuffer> | null;
  readonly report: PreflightReport;
  /**
   * Present if a cover was asked for and `pdf` was made. `front` is an SVG picture of its front, for a shop's listing.
   * `template` is a blank PDF of its size for an artist, with the trim, spine, safe areas and barcode marked.
   */
  readonly cover?: {
    readonly pdf: Uint8Array<ArrayBuffer>;
    readonly front: string;
    readonly template: Uint8Array<ArrayBuffer>;
  };
  /** Present if they were asked for and `pdf` was made. */
  readonly samples?: readonly { readonly page: number; readonly svg: string }[];
  /** The puzzles in their printed order, a recipe's included. One that had no name is named by its number. */
  readonly puzzles: readonly Entry[];
  /** The settings with the puzzles in them. They give the same book again, whatever look is laid over them. */
  readonly settings: PrintSettings;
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

/** For a program that ships the fonts in a place of its own, and may read the user's files as they are needed. */
export async function printWith(
  shipped: Fonts,
  entries: readonly Entry[],
  settings: PrintSettings,
  options: PrintOptions & Pick<ProofOptions, 'unread' | 'savesPuzzles'>,
  source: FileSource = filesFrom(options.files),
): Promise<Result<Printout>> {
  const fonts = addFont(shipped, options.font);
  if (!fonts.ok) return fonts;
  const checked = checkSettings(settings);
  const assets = checked.ok ? await loadAssets(checked.value, source, options.cover) : checked;
  if (!assets.ok) return assets;
  const proof = await supervise(
    proofing(entries, settings, fonts.value, newMemory(), { ...options, assets: assets.value }),
    options,
  );
  return proof.ok ? ok(await printProof(proof.value, options)) : proof;
}

export async function printProof(
  { plan, type, report, puzzles, cover, settings }: Proof,
  options: Supervision & Pick<PrintOptions, 'force' | 'samples'>,
): Promise<Printout> {
  if (!report.passed && !options.force) return { pdf: null, report, puzzles, settings };
  const pdf = await supervise(paintingPdf(plan, type), options);
  const shown = options.samples ? plan.pages.filter(({ isSample }) => isSample) : undefined;
  const samples = shown?.map((page) => ({ page: page.number, svg: pageToSvg(plan, page, type, { dpi: LEAST_DPI }) }));
  if (!cover) return { pdf, report, puzzles, settings, samples };
  const coverPdf = await supervise(paintingPdf(printedPlanOf(cover), cover.type), { signal: options.signal });
  const template = await supervise(paintingPdf(templateOf(cover), cover.type));
  return { pdf, report, puzzles, settings, samples, cover: { pdf: coverPdf, front: frontToSvg(cover), template } };
}
