import { type Entry, LIMITS, type Puzzle, type Result } from '@hashi-kit/engine';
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
import { type Assessed, type Assessment, entryOf, type Numbered } from '../input/puzzles/puzzle.ts';
import { generatingRecipe } from '../input/puzzles/recipe.ts';
import { checkSettings } from '../input/settings/schema.ts';
import { countRecipe, type PrintSettings, withDefaults } from '../input/settings/settings.ts';
import type { Fonts } from '../input/fonts.ts';
import { Typesetter } from '../layout/type/typesetter.ts';
import { type Assets, NO_ASSETS } from '../input/assets/assets.ts';
import type { Cover } from '../layout/cover-sheet.ts';
import { designCover } from './cover/cover.ts';
import { isComfortable } from './parts/puzzle-pages.ts';
import { addressOf, bytesIn, LONGEST_ADDRESS } from './parts/qr-code.ts';
import { checkCover } from '../output/preflight/check-cover.ts';
import { checkUnread, refuseLanguage } from '../output/preflight/check-input.ts';
import { wordsFor } from '../input/words/words.ts';

/** A document that is planned and checked, and ready to be painted with `type`. */
export interface Proof {
  readonly plan: Plan;
  readonly report: PreflightReport;
  readonly type: Typesetter;
  /** The puzzles in their printed order. */
  readonly puzzles: readonly Entry[];
  readonly cover?: Cover;
}

export interface ProofOptions {
  /** What `loadAssets` gave for these settings. It is needed if they name any file or have pages of their own. */
  readonly assets?: Assets;
  /** Plan and check the cover too. */
  readonly cover?: boolean;
  /** How many of the user's entries or files could not be read. Any at all is a fault. */
  readonly unread?: number;
  /** Puzzles that the recipe must not make again. */
  readonly exclude?: readonly Pick<Entry, 'puzzle'>[];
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

export function* proofing(
  entries: readonly Entry[],
  given: PrintSettings,
  fonts: Fonts,
  memory: ProofCache = newMemory(),
  { assets = NO_ASSETS, cover: withCover = false, unread = 0, exclude = [] }: ProofOptions = {},
): Work<Result<Proof>> {
  const checked = checkSettings(given);
  if (!checked.ok) return checked;
  const settings = withDefaults(checked.value, entries.length);
  const type = new Typesetter(fonts, settings.design, assets);
  const job = { settings, type, t: wordsFor(settings), assets };
  const refusal =
    refuseCount(entries.length + countRecipe(settings.recipe)) ?? refuseMargins(job) ?? refuseLanguage(job);
  if (refusal) return refusal;

  // The number of pages is not known yet, so this allows for the widest gutter.
  const narrowest = designFor(job, marginsFor(settings, Infinity));
  const isAlone = entries.length + countRecipe(settings.recipe) === 1;
  const fits = (size: Size): boolean => isComfortable(narrowest, size, isAlone);
  const generated = yield* generatingRecipe(settings, [...entries, ...exclude], memory.generated, fits);
  if (!generated.ok) return generated;
  const pieces = yield* assessing([...entries, ...generated.value], settings, memory.assessed);
  const tooLong = refuseWalkthroughs(pieces);
  if (tooLong) return tooLong;

  const pagination = paginateDocument(pieces, job);
  const badAddress = refuseAddresses(settings.qr, pagination.pieces);
  if (badAddress) return badAddress;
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
  const findings = [...checkUnread(unread), ...inside.findings, ...(cover ? checkCover(cover, settings) : [])];
  const report = { ...inside, ...(cover && { cover: cover.report }), ...verdictOn(findings) };
  return ok({ plan, report, type, puzzles: pagination.pieces.map(entryOf), cover });
}

function refuseAddresses(qr: string | undefined, pieces: readonly Numbered[]): Result<never> | undefined {
  if (qr === undefined) return undefined;
  const undated = qr.includes('{date}') && pieces.find(({ date }) => !date);
  if (undated)
    return fail('bad-settings', `The QR codes’ address has {date}, and puzzle ${undated.number} has no date.`);
  const long = pieces.find((piece) => bytesIn(addressOf(qr, piece)) > LONGEST_ADDRESS);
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
