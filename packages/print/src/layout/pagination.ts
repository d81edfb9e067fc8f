import type { Numbered } from '../input/puzzles/puzzle.ts';
import type { Group } from '../input/puzzles/sections.ts';
import { PRESETS } from '../input/settings/printers.ts';
import { bindPage } from './bind.ts';
import { type Design, has } from './design.ts';
import type { PageDraft, PageOf } from './flow.ts';
import type { Page, Plan } from './page.ts';
import { tidy } from './type/lines.ts';

export interface PuzzlePage extends PageDraft {
  readonly pieces: readonly Numbered[];
  /** The side of the smallest cell on the page. */
  readonly cell: number;
  /** Set when the page's one puzzle was too big to share: the most to a page with which it would not be. */
  readonly wouldFit?: number;
}

/** A document whose pages are counted and numbered, but not yet drawn. */
export interface Pagination {
  readonly design: Design;
  readonly title: string;
  readonly groups: readonly Group[];
  readonly pieces: readonly Numbered[];
  /** The pages in reading order. Those that hold the puzzles are also listed apart, for preflight. */
  readonly drafts: readonly PageDraft[];
  readonly puzzlePages: readonly PuzzlePage[];
  readonly pageOf: PageOf;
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
