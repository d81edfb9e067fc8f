import { type Entry, LIMITS, type Puzzle, type Result } from '@hashi-kit/engine';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { designFor, marginsFor } from './plan/design.ts';
import type { Page, Plan } from './plan/page.ts';
import { drawPage, paginateDocument, planOf } from './plan/plan.ts';
import { type Ink, measureInk } from './preflight/ink.ts';
import { preflight } from './preflight/preflight.ts';
import type { PreflightReport } from './preflight/report.ts';
import type { Work } from './progress.ts';
import { assessing } from './puzzles/assess.ts';
import type { Assessment, Assessed } from './puzzles/puzzle.ts';
import { generatingRecipe } from './puzzles/recipe.ts';
import { checkSettings } from './settings/schema.ts';
import { countRecipe, type PrintSettings, type Settings, withDefaults } from './settings/settings.ts';
import type { Fonts } from './type/faces.ts';
import { Typesetter } from './type/typesetter.ts';

/** A document that is planned and checked, and ready to be painted with `type`. */
export interface Proof {
  readonly plan: Plan;
  readonly report: PreflightReport;
  readonly type: Typesetter;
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
): Work<Result<Proof>> {
  const checked = checkSettings(given);
  if (!checked.ok) return checked;
  const settings = withDefaults(checked.value, entries.length);
  const type = new Typesetter(fonts);
  const refusal = refuseCount(entries.length + countRecipe(settings.recipe)) ?? refuseMargins(settings, type);
  if (refusal) return refusal;

  const generated = yield* generatingRecipe(settings, entries, memory.generated);
  if (!generated.ok) return generated;
  const pieces = yield* assessing([...entries, ...generated.value], settings, memory.assessed);
  const tooLong = refuseWalkthroughs(pieces);
  if (tooLong) return tooLong;

  const pagination = paginateDocument(pieces, settings, type);
  const total = pagination.drafts.length;
  const pages: Page[] = [];
  const inks: Ink[] = [];
  for (let number = 1; number <= total; number++) {
    const page = drawPage(pagination, number);
    pages.push(page);
    inks.push(measureInk(page, type));
    yield { phase: 'checking', done: number, total };
  }
  return ok({ plan: planOf(pagination, pages), report: preflight(pagination, inks), type });
}

function refuseCount(count: number): Result<never> | undefined {
  if (count === 0) return fail('no-puzzles', 'There are no puzzles to print.');
  if (count <= LIMITS.bookPuzzles) return undefined;
  return fail('too-many-puzzles', `${count} puzzles are over the limit of ${LIMITS.bookPuzzles} in a book.`);
}

function refuseMargins(settings: Settings, type: Typesetter): Result<never> | undefined {
  const { width, styles } = designFor(settings, type, marginsFor(settings, Infinity));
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
