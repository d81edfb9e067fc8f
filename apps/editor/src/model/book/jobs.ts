import type { Collection, Entry, Result } from '@hashi-kit/engine';
import type { Panel, PreflightReport, Printout, PrintProgress, PrintSettings } from '@hashi-kit/print';
import {
  addFont,
  filesFrom,
  type Fonts,
  loadAssets,
  loadFonts,
  newMemory,
  pageToSvg,
  type PanelProof,
  printedPlanOf,
  printPanelProof,
  printProof,
  type Proof,
  proofing,
  proofPanels,
  supervise,
} from '@hashi-kit/print/internal';
import type { JobControls } from '../../workers/protocol.ts';
import type { Settled } from './open-book.ts';
import { spreadAt } from './spread.ts';
import { ok } from '@hashi-kit/engine/internal/rules';
import { moveRun } from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import { checkSettings, describeReport, givenEntries, pointsIn } from '@hashi-kit/print/internal/settings';
import type { BookRecord } from '../../storage/records.ts';

/** A document to be made. Two jobs with one `id` are the same. */
export interface PrintJob {
  readonly id: number;
  /** With the puzzles in them. */
  readonly settings: PrintSettings;
  /** Newspaper panels are made in place of pages. */
  readonly panel?: BookRecord['panel'];
  /** The fields of the series that panels print from, with its plan. */
  readonly extra?: Collection['extra'];
  /** The cover is made and checked too, and is what the preview shows. */
  readonly cover?: boolean;
  /** The book's files by name, and which of them is the font for other scripts. */
  readonly files: Readonly<Record<string, { readonly id: string; readonly blob: Blob }>>;
  readonly font?: string;
}

export interface Preview {
  /** For panels, a page is a day. */
  readonly report: Pick<PreflightReport, 'passed' | 'findings' | 'pages' | 'layout'>;
  /** The report's figures in words. */
  readonly facts: readonly (readonly [term: string, value: string])[];
  /** The cover as SVG documents, if it was asked for: the wrap, or the front and the back. */
  readonly cover?: readonly { readonly svg: string }[];
  readonly settled: Settled;
  /** The places of the recipe's puzzles that were sized for another page. */
  readonly misfits?: readonly string[];
  readonly chapters: readonly { readonly title: string; readonly page: number }[];
  /** The pages that lie open, each as an SVG document. */
  readonly spread: readonly { readonly page: number; readonly svg: string }[];
}

/** Each is missing if it was not asked for, or if preflight found a fault. */
export interface Printed {
  readonly pdf?: Uint8Array | null;
  readonly cover?: Printout['cover'];
  readonly samples?: Printout['samples'];
  readonly panels?: readonly Panel[];
}

/** Enough for a few versions of the longest book. */
const MOST_REMEMBERED = 20_000;

type Proved = Pick<Preview, 'settled'> & { readonly puzzles: readonly Entry[] } & (
    { readonly book: Proof } | { readonly panels: PanelProof }
  );

let fonts: Result<Fonts> | undefined;
let memory = newMemory();
let latest: { readonly id: number; readonly proof: Proved } | undefined;
/** The last job's files by asset id. The same bytes need not be decoded again. */
let loaded = new Map<string, Uint8Array>();

async function bytesOf(files: PrintJob['files']): Promise<Record<string, Uint8Array>> {
  const now = new Map<string, Uint8Array>();
  for (const { id, blob } of Object.values(files))
    now.set(id, loaded.get(id) ?? new Uint8Array(await blob.arrayBuffer()));
  loaded = now;
  return Object.fromEntries(Object.entries(files).map(([name, { id }]) => [name, now.get(id)!]));
}

/** Turning a page, or downloading what the preview shows, needs no new proof. */
async function proofOf(job: PrintJob, controls: JobControls<PrintProgress>): Promise<Result<Proved>> {
  if (latest?.id === job.id) return ok(latest.proof);
  if (!fonts?.ok) fonts = await loadFonts();
  const files = await bytesOf(job.files);
  const all = fonts.ok ? addFont(fonts.value, job.font ? files[job.font] : undefined) : fonts;
  if (!all.ok) return all;
  const proof = await (job.panel ? provePanels : proveBook)(job, all.value, files, controls);
  if (proof.ok) latest = { id: job.id, proof: proof.value };
  return proof;
}

async function proveBook(
  job: PrintJob,
  all: Fonts,
  files: Record<string, Uint8Array>,
  { signal, report }: JobControls<PrintProgress>,
): Promise<Result<Proved>> {
  const { cover } = job;
  const settings = checkSettings(job.settings);
  if (!settings.ok) return settings;
  const assets = await loadAssets(settings.value, filesFrom(files), cover);
  if (!assets.ok) return assets;
  if (memory.assessed.size > MOST_REMEMBERED) memory = newMemory();
  const work = proofing([], settings.value, all, memory, { assets: assets.value, cover, savesPuzzles: false });
  const proof = await supervise(work, { signal, onProgress: report });
  if (!proof.ok) return proof;
  const { puzzles, settings: saved } = proof.value;
  return ok({ book: proof.value, puzzles, settled: { generated: saved.generated, spineFor: saved.cover?.spineFor } });
}

async function provePanels(
  job: PrintJob,
  all: Fonts,
  files: Record<string, Uint8Array>,
  controls: JobControls<PrintProgress>,
): Promise<Result<Proved>> {
  // A recipe's puzzles are made as a sheet's are, so that they are kept in the same way.
  const source = job.settings.recipe?.length
    ? await proveBook(job, all, files, controls)
    : ok({ puzzles: givenEntries(job.settings), settled: {} });
  if (!source.ok) return source;
  const { settled, puzzles: entries } = source.value;
  // The editor keeps these dates once the panels are downloaded, so preflight need not warn that they are not kept.
  const { from } = job.panel!;
  const dated = from && !entries.some(({ date }) => date) ? moveRun({ entries }, from) : ok({ entries });
  if (!dated.ok) return dated;
  const puzzles = dated.value.entries;
  const { title, lang, words, design, fonts, ladder, dots, firstNumber } = job.settings;
  const settings = { ...job.panel!, title, lang, words, design, fonts, ladder, dots, firstNumber };
  const panels = await proofPanels(all, puzzles, settings, {
    files,
    extra: job.extra,
    signal: controls.signal,
    onProgress: controls.report,
  });
  return panels.ok ? ok({ panels: panels.value, puzzles, settled }) : panels;
}

function previewBook({ plan, report, type, cover, misfits }: Proof, wanted: number): Omit<Preview, 'settled'> {
  // The offer of other puzzles is not about the cover.
  const findings = report.findings.filter(({ code }) => !cover || code !== 'better-fit');
  const chapters = plan.pages.flatMap(({ chapter, number }) => (chapter ? [{ title: chapter, page: number }] : []));
  const spread = (cover ? [] : spreadAt(report, wanted)).map((page) => ({
    page,
    svg: pageToSvg(plan, plan.pages[page - 1], type),
  }));
  return {
    report: { ...report, findings },
    facts: describeReport(report),
    misfits: misfits.flatMap(({ places }) => places),
    chapters,
    spread,
    cover: cover && previewCover(cover),
  };
}

function previewCover(cover: NonNullable<Proof['cover']>): Preview['cover'] {
  const plan = printedPlanOf(cover);
  return plan.pages.map((page) => ({ svg: pageToSvg(plan, page, cover.type) }));
}

function previewPanels({ passed, findings, days, type }: PanelProof, wanted: number): Omit<Preview, 'settled'> {
  const report = { passed, findings, pages: days.length, layout: 'sheet' } as const;
  const span = (values: readonly (string | number)[]): string => [...new Set([values[0], values.at(-1)])].join(' to ');
  const inMm = (points: number): number => Math.round((10 * points) / pointsIn('1mm')) / 10;
  const heights = days.map(({ plan }) => Math.round(inMm(plan.height))).sort((a, b) => a - b);
  return {
    report,
    facts: [
      ['Days', `${counted(days.length, 'panel')}, ${span(days.map(({ date }) => date))}`],
      ['Size', `${inMm(days[0].plan.width)} mm wide, ${span(heights)} mm tall`],
    ],
    chapters: days.map(({ date }, index) => ({ title: date, page: index + 1 })),
    spread: spreadAt(report, wanted).map((page) => {
      const { plan } = days[page - 1];
      // A panel has no margins of its own. All are shown on paper of one size, so that they are at one scale.
      const view = { x: -10, y: -10, width: plan.width + 20, height: heights.at(-1)! * pointsIn('1mm') + 22 };
      return { page, svg: pageToSvg(plan, plan.pages[0], type, { view }) };
    }),
  };
}

export const jobs = {
  async preview(
    { job, page }: { job: PrintJob; page: number },
    controls: JobControls<PrintProgress>,
  ): Promise<Result<Preview>> {
    const proof = await proofOf(job, controls);
    if (!proof.ok) return proof;
    const { value } = proof;
    return ok({
      ...('book' in value ? previewBook(value.book, page) : previewPanels(value.panels, page)),
      settled: value.settled,
    });
  },

  async print(
    { job, force }: { job: PrintJob; force: boolean },
    controls: JobControls<PrintProgress>,
  ): Promise<Result<Printed>> {
    const proof = await proofOf(job, controls);
    if (!proof.ok) return proof;
    const options = { force, signal: controls.signal, onProgress: controls.report };
    return ok(
      await ('book' in proof.value
        ? printProof(proof.value.book, { ...options, samples: true })
        : printPanelProof(proof.value.panels, options)),
    );
  },

  /** The puzzles in their printed order, a recipe's included. */
  async puzzles(job: PrintJob, controls: JobControls<PrintProgress>): Promise<Result<readonly Entry[]>> {
    const proof = await proofOf(job, controls);
    return proof.ok ? ok(proof.value.puzzles) : proof;
  },

  async links(job: PrintJob, controls: JobControls<PrintProgress>): Promise<PrintSettings['links']> {
    const proof = await proofOf(job, controls);
    return proof.ok && 'book' in proof.value ? proof.value.book.links : undefined;
  },
};
