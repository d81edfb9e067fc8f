import { type Entry, type Puzzle, readCode, type Result, writeCode } from '@hashi-kit/engine';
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
  /** The book's files by name, and which of them is the font for other scripts. */
  readonly files: Readonly<Record<string, { readonly id: string; readonly blob: Blob }>>;
  readonly font?: string;
  /** The codes of the puzzles that the recipe gave before, by their seeds. */
  readonly generated: Readonly<Record<string, string>>;
  /** The codes of puzzles that the recipe must not repeat. */
  readonly exclude: readonly string[];
}

export interface Preview {
  readonly report: PreflightReport;
  /** As in a job, for the recipe as it now stands. */
  readonly generated: PrintJob['generated'];
  readonly chapters: readonly { readonly title: string; readonly page: number }[];
  /** The pages that lie open, each as an SVG document. */
  readonly spread: readonly { readonly page: number; readonly svg: string }[];
}

/** Enough for a few versions of the longest book. */
const MOST_REMEMBERED = 20_000;

/** A cache of generated puzzles that notes which of them one proof used. */
class UsedPuzzles extends Map<string, Puzzle> {
  readonly #cache: Map<string, Puzzle>;
  readonly #kept: PrintJob['generated'];

  constructor(cache: Map<string, Puzzle>, kept: PrintJob['generated']) {
    super();
    this.#cache = cache;
    this.#kept = kept;
  }

  override get(seed: string): Puzzle | undefined {
    const kept = Object.hasOwn(this.#kept, seed) ? readCode(this.#kept[seed]) : undefined;
    const puzzle = kept?.ok ? kept.value : this.#cache.get(seed);
    if (puzzle) super.set(seed, puzzle);
    return puzzle;
  }

  override set(seed: string, puzzle: Puzzle): this {
    this.#cache.set(seed, puzzle);
    return super.set(seed, puzzle);
  }
}

type Proved = Proof & Pick<Preview, 'generated'>;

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
async function proofOf(job: PrintJob, { signal, report }: JobControls<PrintProgress>): Promise<Result<Proved>> {
  if (latest?.id === job.id) return { ok: true, value: latest.proof };
  if (!fonts?.ok) fonts = await loadFonts();
  const files = await bytesOf(job.files);
  const all = fonts.ok ? addFont(fonts.value, job.font ? files[job.font] : undefined) : fonts;
  if (!all.ok) return all;
  if (memory.assessed.size > MOST_REMEMBERED) memory = newMemory();
  const used = new UsedPuzzles(memory.generated, job.generated);
  const work = proofing(job.entries, job.settings, all.value, { ...memory, generated: used });
  const proof = await supervise(work, { signal, onProgress: report });
  if (!proof.ok) return proof;
  const generated = Object.fromEntries([...used].map(([seed, puzzle]) => [seed, writeCode(puzzle)]));
  latest = { id: job.id, proof: { ...proof.value, generated } };
  return { ok: true, value: latest.proof };
}

export const jobs = {
  async preview(
    { job, page }: { job: PrintJob; page: number },
    controls: JobControls<PrintProgress>,
  ): Promise<Result<Preview>> {
    const proof = await proofOf(job, controls);
    if (!proof.ok) return proof;
    const { plan, report, type, generated } = proof.value;
    const chapters = plan.pages.flatMap(({ chapter, number }) => (chapter ? [{ title: chapter, page: number }] : []));
    const spread = spreadAt(report, page).map((page) => ({ page, svg: pageToSvg(plan, plan.pages[page - 1], type) }));
    return { ok: true, value: { report, chapters, spread, generated } };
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
