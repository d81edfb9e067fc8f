import { type Entry, LIMITS, type Puzzle, type Result } from '@hashi-kit/engine';
import { dayOf } from '@hashi-kit/engine/internal/formats';
import { fail, ok, type Size } from '@hashi-kit/engine/internal/rules';
import { designFor, type Job, marginsFor } from '../layout/design.ts';
import type { Page, Plan } from '../layout/page.ts';
import { paginateDocument } from './arrange.ts';
import { drawPage, planOf } from '../layout/pagination.ts';
import { type Ink, measureInk } from '../output/preflight/ink.ts';
import { preflight } from '../output/preflight/preflight.ts';
import { type PreflightReport, verdictOn } from '../output/preflight/report.ts';
import type { Work } from '../input/progress.ts';
import { assessing } from '../input/puzzles/assess.ts';
import { type Assessed, type Assessment, type Numbered } from '../input/puzzles/puzzle.ts';
import { countAdded, givenEntries, savedCollection } from '../input/puzzles/held.ts';
import { type FilledRecipe, generatingRecipe, type RecipeOptions } from '../input/puzzles/recipe.ts';
import { groupPuzzles } from '../input/puzzles/sections.ts';
import { checkSettings } from '../input/settings/schema.ts';
import { countRecipe, type PrintSettings, type Settings, withDefaults } from '../input/settings/settings.ts';
import type { Fonts } from '../input/fonts.ts';
import { Typesetter } from '../layout/type/typesetter.ts';
import { type Assets, NO_ASSETS } from '../input/assets/assets.ts';
import type { Cover } from '../layout/cover-sheet.ts';
import { designCover } from './cover/cover.ts';
import { isComfortable } from './parts/puzzle-pages.ts';
import { addressOf, entryOf, isExportedPage, linksFor } from '../layout/links.ts';
import { bytesIn, LONGEST_ADDRESS } from './parts/qr-code.ts';
import { checkCover } from '../output/preflight/check-cover.ts';
import { checkUnread, refuseLanguage } from '../output/preflight/check-input.ts';
import { checkLinks } from '../output/preflight/check-links.ts';
import { checkFit, checkSpineIsCurrent } from '../output/preflight/check-volumes.ts';
import { wordsFor } from '../input/words/words.ts';

/** A document that is planned and checked, and ready to be painted with `type`. */
export interface Proof {
  readonly plan: Plan;
  readonly report: PreflightReport;
  readonly type: Typesetter;
  /** The puzzles in their printed order. */
  readonly puzzles: readonly Entry[];
  readonly cover?: Cover;
  /** The settings with the puzzles in them, from which the same book can be set again. */
  readonly settings: PrintSettings;
  /** The names that `puzzles` have for their QR codes, if the book had to give them any. */
  readonly links: PrintSettings['links'];
  readonly misfits: FilledRecipe['misfits'];
}

export interface ProofOptions extends Pick<RecipeOptions, 'exclude' | 'refit'> {
  /** What `loadAssets` gave for these settings. It is needed if they name any file or have pages of their own. */
  readonly assets?: Assets;
  /** Plan and check the cover too. */
  readonly cover?: boolean;
  /** How many of the user's entries or files could not be read. Any at all is a fault. */
  readonly unread?: number;
  /** The day by which a puzzle is due or not, as `YYYY-MM-DD`. */
  readonly today?: string;
  /** Whether the caller keeps the proof's `puzzles`, without which names that the book gave them lead nowhere. */
  readonly savesPuzzles?: boolean;
}

/** Puzzles that earlier proofs generated and graded, so that a live preview need not do that again at each change. */
export interface ProofCache {
  readonly generated: Map<string, Puzzle>;
  readonly assessed: Map<string, Assessment>;
}

export function newMemory(): ProofCache {
  return { generated: new Map(), assessed: new Map() };
}

/** In ems. */
const NARROWEST_COLUMN = 14;
/** A walkthrough draws every island at every step. */
const MOST_ISLANDS_WALKED = 1_000_000;

/** The job of setting a book, with the puzzles of its recipe. Given `entries` take the place of those that it holds. */
export function* preparing(
  entries: readonly Entry[],
  given: PrintSettings,
  fonts: Fonts,
  { assets = NO_ASSETS, ...options }: ProofOptions & Pick<RecipeOptions, 'cache'> = {},
): Work<Result<FilledRecipe & { readonly job: Job; readonly saved: PrintSettings }>> {
  const checked = checkSettings(given);
  if (!checked.ok) return checked;
  const book = entries.length > 0 ? { ...checked.value, collection: savedCollection({ entries }) } : checked.value;
  const own = entries.length > 0 ? entries : givenEntries(book);
  const count = own.length + countAdded(book);
  const settings = withDefaults(book, count - countRecipe(book.recipe ?? []));
  const job = { settings, type: new Typesetter(fonts, settings.design, assets), t: wordsFor(settings), assets };
  const refusal = refuseCount(count) ?? refuseMargins(job) ?? refuseLanguage(job);
  if (refusal) return refusal;

  // The number of pages is not known yet, so this allows for the widest gutter.
  const narrowest = designFor(job, marginsFor(settings, Infinity));
  const fits = (size: Size): boolean => isComfortable(narrowest, size, count === 1);
  const filled = yield* generatingRecipe(settings, { ...options, fits });
  if (!filled.ok) return filled;
  const saved = { ...book, generated: book.recipe?.length ? filled.value.generated : undefined };
  return ok({ ...filled.value, entries: [...own, ...filled.value.entries], job, saved });
}

export function* proofing(
  entries: readonly Entry[],
  given: PrintSettings,
  fonts: Fonts,
  memory: ProofCache = newMemory(),
  options: ProofOptions = {},
): Work<Result<Proof>> {
  const { cover: withCover = false, unread = 0, today = dayOf(new Date()), savesPuzzles = true } = options;
  const prepared = yield* preparing(entries, given, fonts, { ...options, cache: memory.generated });
  if (!prepared.ok) return prepared;
  const { saved, misfits, job: unlinked } = prepared.value;
  const { type, t } = unlinked;
  const pieces = yield* assessing(prepared.value.entries, unlinked.settings, memory.assessed);
  const numbered = groupPuzzles(pieces, unlinked.settings, t).flatMap((group) => group.pieces);
  const links = isExportedPage(saved.qr) ? linksFor(numbered, saved.links) : undefined;
  const isUnsaved = !savesPuzzles && Object.keys(links ?? {}).some((code) => !saved.links?.[code]);
  const settings = { ...unlinked.settings, links };
  const job = { ...unlinked, settings };
  const refusal = refuseWalkthroughs(pieces) ?? refuseAddresses(settings, numbered);
  if (refusal) return refusal;

  const pagination = paginateDocument(pieces, job);
  const total = pagination.drafts.length;
  const pages: Page[] = [];
  const inks: Ink[] = [];
  for (let number = 1; number <= total; number++) {
    const page = drawPage(pagination, number);
    pages.push(page);
    inks.push(measureInk(page, type));
    yield { phase: 'checking', done: number, total };
  }
  const plan = planOf(pagination, pages);
  const cover = withCover ? designCover(pagination, plan, fonts) : undefined;
  const inside = preflight(pagination, inks, (others) => paginateDocument(others, job).drafts.length);
  const findings = [
    ...checkUnread(unread),
    ...inside.findings,
    ...checkLinks(pagination, today, isUnsaved),
    ...checkFit(misfits),
    ...checkSpineIsCurrent(pagination, withCover),
    ...(cover ? checkCover(cover, settings) : []),
  ];
  const report = { ...inside, ...(cover && { cover: cover.report }), ...verdictOn(findings) };
  const { spine, spineFor = { pages: total, paper: settings.paper } } = settings.cover;
  const remembered = {
    ...saved,
    ...(links && !isUnsaved && { links }),
    ...(spine !== undefined && { cover: { ...saved.cover, spineFor } }),
  };
  const puzzles = pagination.pieces.map((piece) => entryOf(piece, links));
  return ok({ plan, report, type, puzzles, cover, settings: remembered, links, misfits });
}

function refuseAddresses(settings: Settings, pieces: readonly Numbered[]): Result<never> | undefined {
  const { qr } = settings;
  if (qr === undefined) return undefined;
  const undated = qr.includes('{date}') && pieces.find(({ date }) => !date);
  if (undated)
    return fail('bad-settings', `The QR codes’ address has {date}, and puzzle ${undated.number} has no date.`);
  const long = pieces.find((piece) => bytesIn(addressOf(settings, piece)) > LONGEST_ADDRESS);
  return (
    long &&
    fail(
      'bad-settings',
      `The address of puzzle ${long.number} is over a QR code’s limit of ${LONGEST_ADDRESS} characters. Use {number} in it.`,
    )
  );
}

function refuseCount(count: number): Result<never> | undefined {
  if (count === 0) return fail('no-puzzles', 'There are no puzzles to print.');
  if (count <= LIMITS.bookPuzzles) return undefined;
  return fail('too-many-puzzles', `${count} puzzles are over the limit of ${LIMITS.bookPuzzles} in a book.`);
}

function refuseMargins(job: Job): Result<never> | undefined {
  const { width, styles } = designFor(job, marginsFor(job.settings, Infinity));
  if (width >= styles.body.size * NARROWEST_COLUMN) return undefined;
  return fail('bad-settings', 'These margins leave too little room for text. Narrow them, or choose a larger trim.');
}

function refuseWalkthroughs(pieces: readonly Assessed[]): Result<never> | undefined {
  const islands = pieces.reduce((total, { puzzle, steps = [] }) => total + puzzle.islands.length * steps.length, 0);
  if (islands <= MOST_ISLANDS_WALKED) return undefined;
  const limit = `over the limit of ${MOST_ISLANDS_WALKED}`;
  return fail(
    'walkthrough-too-long',
    `The steps would draw ${islands} islands, ${limit}. Leave the walkthrough out, or choose fewer or smaller puzzles.`,
  );
}
