import type { Collection, Entry, Result } from '@hashi-kit/engine';
import { dayOf } from '@hashi-kit/engine/internal/formats';
import { ok } from '@hashi-kit/engine/internal/rules';
import { type FileSource, filesFrom, loadAssets } from '../../input/assets/assets.ts';
import { paintingPdf } from '../../output/paint/pdf.ts';
import { pageToSvg } from '../../output/paint/svg.ts';
import type { Job } from '../../layout/design.ts';
import type { Plan } from '../../layout/page.ts';
import { checkText } from '../../output/preflight/check-ink.ts';
import { checkUnread, refuseLanguage } from '../../output/preflight/check-input.ts';
import { type Ink, measureInk } from '../../output/preflight/ink.ts';
import { type Finding, verdictOn } from '../../output/preflight/report.ts';
import type { PrintOptions } from '../print.ts';
import { supervise, type Work } from '../../input/progress.ts';
import type { ProofOptions } from '../proof.ts';
import { assessing } from '../../input/puzzles/assess.ts';
import { withDefaults } from '../../input/settings/settings.ts';
import { POINTS_PER_MM } from '../../input/settings/trims.ts';
import { addFont, type Fonts, loadFonts } from '../../input/fonts.ts';
import { Typesetter } from '../../layout/type/typesetter.ts';
import { wordsFor } from '../../input/words/words.ts';
import { type Run, runOf } from './days.ts';
import { checkDays, checkNumbers, checkRepeats, checkSlot, checkSoundness } from './check.ts';
import { type LaidPanel, Slot } from './slot.ts';
import { checkPanelSettings, type PanelSettings } from '../../input/settings/panel.ts';

export interface PanelOptions extends Omit<PrintOptions, 'cover' | 'exclude'> {
  /** The collection's `extra`. Its plan tells a pause or a day off from a day that lacks its puzzle. */
  readonly extra?: Collection['extra'];
}

/** One day's file. */
export interface Panel {
  /** `2027-01-31.pdf` or `2027-01-31.svg`. */
  readonly name: string;
  readonly date: string;
  /** In millimetres. */
  readonly width: number;
  readonly height: number;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export interface PanelPrintout {
  /** No finding is a fault. */
  readonly passed: boolean;
  /** Faults first. Each names its days in its message, and has no `pages`. */
  readonly findings: readonly Finding[];
  /** In order of date. There are none if a fault was found and `force` was not set. */
  readonly panels: readonly Panel[];
}

/** Makes a newspaper panel for each day's puzzle, with the solution to the one before. The same input gives the same bytes. */
export async function printPanels(
  entries: readonly Entry[],
  settings: PanelSettings,
  options: PanelOptions = {},
): Promise<Result<PanelPrintout>> {
  const fonts = await loadFonts();
  return fonts.ok ? printPanelsWith(fonts.value, entries, settings, options) : fonts;
}

/** Panels that are planned and checked, and ready to be painted. */
export interface PanelProof extends Omit<PanelPrintout, 'panels'> {
  readonly days: readonly { readonly date: string; readonly plan: Plan }[];
  readonly type: Typesetter;
  readonly format: 'pdf' | 'svg';
}

type OwnOptions = PanelOptions & Pick<ProofOptions, 'unread'>;

/** For a program that ships the fonts in a place of its own, and may read the user's files as they are needed. */
export async function printPanelsWith(
  shipped: Fonts,
  entries: readonly Entry[],
  settings: PanelSettings,
  options: OwnOptions,
  source?: FileSource,
): Promise<Result<PanelPrintout>> {
  const proof = await proofPanels(shipped, entries, settings, options, source);
  return proof.ok ? ok(await printPanelProof(proof.value, options)) : proof;
}

export async function proofPanels(
  shipped: Fonts,
  entries: readonly Entry[],
  settings: PanelSettings,
  options: OwnOptions,
  source: FileSource = filesFrom(options.files),
): Promise<Result<PanelProof>> {
  const checked = checkPanelSettings(settings);
  if (!checked.ok) return checked;
  const panel = checked.value;
  const job = await jobFor(shipped, panel, options, source);
  if (!job.ok) return job;
  const { type } = job.value;
  const run = runOf(entries, panel);
  if (!run.ok) return run;
  const { days, findings } = await supervise(planning(job.value, panel, run.value), options);
  const { unread = 0, extra, today = dayOf(new Date()) } = options;
  return ok({
    ...verdictOn([...checkUnread(unread), ...checkDays(run.value, panel, { extra, today }), ...findings]),
    days,
    type,
    format: panel.to ?? 'pdf',
  });
}

export async function printPanelProof(
  { passed, findings, days, type, format }: PanelProof,
  { force, signal, onProgress }: PanelOptions,
): Promise<PanelPrintout> {
  const panels: Panel[] = [];
  for (const { date, plan } of passed || force ? days : []) {
    const bytes =
      format === 'pdf'
        ? await supervise(paintingPdf(plan, type))
        : new TextEncoder().encode(`${pageToSvg(plan, plan.pages[0], type, { unit: 'pt' })}\n`);
    const [width, height] = [plan.width, plan.height].map((points) => Number((points / POINTS_PER_MM).toFixed(2)));
    panels.push({ name: `${date}.${format}`, date, width, height, bytes });
    onProgress?.({ phase: 'painting', done: panels.length, total: days.length });
    // Each file is quick, so without this a year of them would never pause for a cancellation.
    await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
  }
  return { passed, findings, panels };
}

async function jobFor(
  shipped: Fonts,
  panel: PanelSettings,
  options: PanelOptions,
  source: FileSource,
): Promise<Result<Job>> {
  const fonts = addFont(shipped, options.font);
  if (!fonts.ok) return fonts;
  const settings = withDefaults({ ...panel, omit: [] }, 1);
  const assets = await loadAssets(settings, source);
  if (!assets.ok) return assets;
  const type = new Typesetter(fonts.value, settings.design, assets.value);
  const job = { settings, type, t: wordsFor(settings), assets: assets.value };
  return refuseLanguage(job) ?? ok(job);
}

function* planning(
  job: Job,
  panel: PanelSettings,
  run: Run,
): Work<{ days: { date: string; plan: Plan }[]; findings: Finding[] }> {
  const { series, start, end } = run;
  // The day before the run is there for its solution.
  const offset = Math.max(0, start - 1);
  const assessed = yield* assessing(series.slice(offset, end), job.settings, new Map());
  const pieces = assessed.map((piece, index) => ({ ...piece, number: job.settings.firstNumber + offset + index }));
  const slot = new Slot(job, panel);
  const laid: (LaidPanel & { date: string })[] = [];
  const inks: Ink[] = [];
  for (let index = start - offset; index < pieces.length; index++) {
    const day = { ...slot.layOut(pieces[index], pieces[index - 1]), date: pieces[index].date! };
    laid.push(day);
    inks.push(measureInk({ number: 1, items: day.items }, job.type));
    yield { phase: 'checking', done: index + 1, total: pieces.length };
  }
  return {
    days: laid.map(({ date, items, height }) => ({
      date,
      plan: { width: slot.width, height, pages: [{ number: 1, items }] },
    })),
    findings: [
      ...checkSoundness(pieces),
      ...checkRepeats(run),
      ...checkNumbers(run, panel),
      ...checkSlot(laid, panel),
      ...checkText(inks).map((finding) => ({ ...finding, pages: [] })),
    ],
  };
}
