import type { Entry, Result } from '@hashi-kit/engine';
import { ok } from '@hashi-kit/engine/internal/rules';
import { type FileSource, filesFrom, loadAssets } from '../../input/assets/assets.ts';
import { paintingPdf } from '../../output/paint/pdf.ts';
import { pageToSvg } from '../../output/paint/svg.ts';
import type { Plan } from '../../layout/page.ts';
import { checkText } from '../../output/preflight/check-ink.ts';
import { checkUnread, refuseLanguage } from '../../output/preflight/check-input.ts';
import { UNSOUND } from '../../output/preflight/check-puzzles.ts';
import { type Ink, measureInk } from '../../output/preflight/ink.ts';
import { type Finding, verdictOn } from '../../output/preflight/report.ts';
import type { PrintOptions } from '../print.ts';
import { supervise, type Work } from '../../input/progress.ts';
import type { ProofOptions } from '../proof.ts';
import { assessing } from '../../input/puzzles/assess.ts';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import { withDefaults } from '../../input/settings/settings.ts';
import { POINTS_PER_MM, pointsIn } from '../../input/settings/trims.ts';
import { addFont, type Fonts, loadFonts } from '../../input/fonts.ts';
import { Typesetter } from '../../layout/type/typesetter.ts';
import { wordsFor } from '../../input/words/words.ts';
import { type Run, runOf } from './days.ts';
import { layOutPanel, type PanelJob } from './layout.ts';
import { checkPanelSettings, type PanelSettings } from '../../input/settings/panel.ts';

export type PanelOptions = Omit<PrintOptions, 'cover' | 'exclude'>;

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

/** In points. Newspapers print smaller than books do, but under this a pencil has no room for two bridges. */
const LEAST_CELL = 4 * POINTS_PER_MM;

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
  const job = await jobFor(shipped, settings, options, source);
  if (!job.ok) return job;
  const { type, panel } = job.value;
  const run = runOf(entries, panel);
  if (!run.ok) return run;
  const { days, findings } = await supervise(planning(job.value, run.value), options);
  return ok({
    ...verdictOn([...checkUnread(options.unread ?? 0), ...findings]),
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
  given: PanelSettings,
  options: PanelOptions,
  source: FileSource,
): Promise<Result<PanelJob>> {
  const checked = checkPanelSettings(given);
  if (!checked.ok) return checked;
  const panel = checked.value;
  const fonts = addFont(shipped, options.font);
  if (!fonts.ok) return fonts;
  const settings = withDefaults({ ...panel, omit: [] }, 1);
  const assets = await loadAssets(settings, source);
  if (!assets.ok) return assets;
  const type = new Typesetter(fonts.value, settings.design, assets.value);
  const job = { settings, type, t: wordsFor(settings), assets: assets.value, panel, width: pointsIn(panel.width) };
  return refuseLanguage(job) ?? ok(job);
}

function* planning(
  job: PanelJob,
  { entries, hasLeadIn, offset }: Run,
): Work<{ days: { date: string; plan: Plan }[]; findings: Finding[] }> {
  const assessed = yield* assessing(entries, job.settings, new Map());
  const pieces = assessed.map((piece, index) => ({ ...piece, number: job.settings.firstNumber + offset + index }));
  const days: { date: string; plan: Plan }[] = [];
  const inks: Ink[] = [];
  const cramped: string[] = [];
  for (let index = Number(hasLeadIn); index < pieces.length; index++) {
    const date = pieces[index].date!;
    const { items, height, cell } = layOutPanel(job, pieces[index], pieces[index - 1]);
    const page = { number: 1, items };
    days.push({ date, plan: { width: job.width, height, pages: [page] } });
    inks.push(measureInk(page, job.type));
    if (cell < LEAST_CELL) cramped.push(date);
    yield { phase: 'checking', done: index + 1, total: pieces.length };
  }
  const which = `${cramped[0]}${cramped.length > 1 ? ` and ${cramped.length - 1} more` : ''}`;
  const message = `On ${which}, the cells are under 4 mm, which is tight for a pencil. Choose a wider column or smaller puzzles.`;
  const findings: Finding[] = [
    ...checkPuzzles(pieces),
    ...checkText(inks).map((finding) => ({ ...finding, pages: [] })),
    ...(cramped.length > 0 ? [{ code: 'cell-size', severity: 'note', message, pages: [] } as const] : []),
  ];
  return { days, findings };
}

function checkPuzzles(pieces: readonly Numbered[]): Finding[] {
  const dates = new Map<string, string | undefined>();
  return pieces.flatMap(({ verdict, key, date }): Finding[] => {
    const earlier = dates.get(key);
    dates.set(key, date);
    if (verdict !== 'unique')
      return [
        { code: 'not-unique', severity: 'fault', message: `The puzzle of ${date} ${UNSOUND[verdict]}.`, pages: [] },
      ];
    return earlier
      ? [
          {
            code: 'duplicate',
            severity: 'fault',
            message: `The puzzle of ${date} repeats that of ${earlier}, perhaps turned or mirrored.`,
            pages: [],
          },
        ]
      : [];
  });
}
