import { type Numbered, numberPuzzles, type Assessed } from '../puzzles/puzzle.ts';
import { PRESETS } from '../settings/printers.ts';
import type { Settings } from '../settings/settings.ts';
import { tidy } from '../type/lines.ts';
import type { Typesetter } from '../type/typesetter.ts';
import { arrange, type Arrangement } from './arrange.ts';
import { bindPage, impose, indexPages, notesPage } from './bind.ts';
import { type Design, designFor, marginsFor, has } from './design.ts';
import type { PageOf } from './flow.ts';
import type { Page, Plan } from './page.ts';

/** A document whose pages are counted and numbered, but not yet drawn. */
export interface Pagination extends Arrangement {
  readonly design: Design;
  readonly title: string;
  readonly pieces: readonly Numbered[];
  readonly pageOf: PageOf;
}

/**
 * More pages call for a wider inside margin, which can call for more pages. The margin only ever grows, so this ends
 * within as many rounds as the printer has margins.
 */
export function paginateDocument(given: readonly Assessed[], settings: Settings, type: Typesetter): Pagination {
  const pieces = numberPuzzles(given, settings);
  const title = settings.title ?? ((pieces.length === 1 && pieces[0].name?.trim()) || 'Hashi');
  for (let margins = marginsFor(settings, 0); ;) {
    const design = designFor(settings, type, margins);
    const { drafts: loose, puzzlePages } = arrange(design, pieces, title);
    const drafts = PRESETS[settings.printer].bound ? impose(loose, notesPage(design)) : loose;
    const needed = marginsFor(settings, drafts.length);
    if (needed.inside <= margins.inside)
      return { design, title, pieces, drafts, puzzlePages, pageOf: indexPages(drafts) };
    margins = needed;
  }
}

export function drawPage({ design, drafts, pageOf, title }: Pagination, number: number): Page {
  // Nothing refers to a page by a number that is not printed on it.
  const shownPageOf: PageOf = has(design, 'page-numbers') ? pageOf : () => undefined;
  return bindPage(design, drafts[number - 1], number, shownPageOf, title);
}

export function planOf({ design: { page, settings }, title }: Pagination, pages: readonly Page[]): Plan {
  const info = { title: tidy(title), author: tidy(settings.author) };
  return { ...page, pages, ...(!PRESETS[settings.printer].bound && { info }) };
}
