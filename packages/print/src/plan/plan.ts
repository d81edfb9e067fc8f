import type { Assessed, Numbered } from '../puzzles/puzzle.ts';
import { type Group, groupPuzzles } from '../puzzles/sections.ts';
import { PRESETS } from '../settings/printers.ts';
import { tidy } from '../type/lines.ts';
import { arrange, type Arrangement } from './arrange.ts';
import { bindPage, impose, indexPages, notesPage } from './bind.ts';
import { type Design, designFor, has, type Job, marginsFor } from './design.ts';
import type { PageOf } from './flow.ts';
import type { Page, Plan } from './page.ts';

/** A document whose pages are counted and numbered, but not yet drawn. */
export interface Pagination extends Arrangement {
  readonly design: Design;
  readonly title: string;
  readonly groups: readonly Group[];
  readonly pieces: readonly Numbered[];
  readonly pageOf: PageOf;
}

/**
 * More pages call for a wider inside margin, which can call for more pages. The margin only ever grows, so this ends
 * within as many rounds as the printer has margins.
 */
export function paginateDocument(given: readonly Assessed[], job: Job): Pagination {
  const { settings, t } = job;
  const groups = groupPuzzles(given, settings, t);
  const pieces = groups.flatMap((group) => group.pieces);
  const title = settings.title ?? ((pieces.length === 1 && pieces[0].name?.trim()) || t('book.title'));
  for (let margins = marginsFor(settings, 0); ;) {
    const design = designFor(job, margins);
    const { drafts: loose, puzzlePages } = arrange(design, groups, title);
    const drafts = PRESETS[settings.printer].bound ? impose(loose, notesPage(design)) : loose;
    const needed = marginsFor(settings, drafts.length);
    if (needed.inside <= margins.inside)
      return { design, title, groups, pieces, drafts, puzzlePages, pageOf: indexPages(drafts) };
    margins = needed;
  }
}

export function drawPage({ design, drafts, pageOf, title }: Pagination, number: number): Page {
  // Nothing refers to a page by a number that is not printed on it.
  const shownPageOf: PageOf = has(design, 'page-numbers') ? pageOf : () => undefined;
  return bindPage(design, drafts[number - 1], number, shownPageOf, title);
}

export function planOf({ design: { page, settings, t }, title }: Pagination, pages: readonly Page[]): Plan {
  const info = { title: tidy(title), author: tidy(settings.author), language: t('language') };
  const { bound, pdfX } = PRESETS[settings.printer];
  return {
    ...page,
    pages,
    ...(!bound && { info }),
    ...(pdfX && { pdfX: { title: info.title, year: settings.copyright.year } }),
  };
}
