import type { Entry, Result } from '@hashi-kit/engine';
import type { PreflightReport, Printout, PrintProgress, PrintSettings } from '@hashi-kit/print';
import {
  addFont,
  type Fonts,
  loadFonts,
  newMemory,
  pageToSvg,
  printProof,
  type Proof,
  proofing,
  supervise,
} from '@hashi-kit/print/internal';
import type { JobControls } from '../../workers/protocol.ts';
import { spreadAt } from './spread.ts';

/** A document to be made. Two jobs with one `id` are the same. */
export interface PrintJob {
  readonly id: number;
  readonly entries: readonly Entry[];
  readonly settings: PrintSettings;
  readonly font?: Uint8Array;
}

export interface Preview {
  readonly report: PreflightReport;
  readonly chapters: readonly { readonly title: string; readonly page: number }[];
  /** The pages that lie open, each as an SVG document. */
  readonly spread: readonly { readonly page: number; readonly svg: string }[];
}

/** Enough for a few versions of the longest book. */
const MOST_REMEMBERED = 20_000;

let fonts: Result<Fonts> | undefined;
let memory = newMemory();
let latest: { readonly id: number; readonly proof: Proof } | undefined;

/** Turning a page, or downloading what the preview shows, needs no new proof. */
async function proofOf(job: PrintJob, { signal, report }: JobControls<PrintProgress>): Promise<Result<Proof>> {
  if (latest?.id === job.id) return { ok: true, value: latest.proof };
  if (!fonts?.ok) fonts = await loadFonts();
  const all = fonts.ok ? addFont(fonts.value, job.font) : fonts;
  if (!all.ok) return all;
  if (memory.assessed.size > MOST_REMEMBERED) memory = newMemory();
  const proof = await supervise(proofing(job.entries, job.settings, all.value, memory), {
    signal,
    onProgress: report,
  });
  if (proof.ok) latest = { id: job.id, proof: proof.value };
  return proof;
}

export const jobs = {
  async preview(
    { job, page }: { job: PrintJob; page: number },
    controls: JobControls<PrintProgress>,
  ): Promise<Result<Preview>> {
    const proof = await proofOf(job, controls);
    if (!proof.ok) return proof;
    const { plan, report, type } = proof.value;
    const chapters = plan.pages.flatMap(({ chapter, number }) => (chapter ? [{ title: chapter, page: number }] : []));
    const spread = spreadAt(report, page).map((page) => ({ page, svg: pageToSvg(plan, plan.pages[page - 1], type) }));
    return { ok: true, value: { report, chapters, spread } };
  },

  async print(
    { job, force }: { job: PrintJob; force: boolean },
    controls: JobControls<PrintProgress>,
  ): Promise<Result<Printout>> {
    const proof = await proofOf(job, controls);
    if (!proof.ok) return proof;
    const options = { force, signal: controls.signal, onProgress: controls.report };
    return { ok: true, value: await printProof(proof.value, options) };
  },
};
