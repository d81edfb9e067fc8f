import { answerPages } from './parts/answer-key.ts';
import { contentsPages } from './parts/contents.ts';
import { copyrightPages } from './parts/copyright-page.ts';
import { hintPages } from './parts/hint-pages.ts';
import { puzzlePages } from './parts/puzzle-pages.ts';
import { rulesPages } from './parts/rules-page.ts';
import { sectionOpener } from './parts/section-opener.ts';
import { sheetPages } from './parts/sheet.ts';
import { titlePage } from './parts/title-page.ts';
import { walkthroughPages } from './parts/walkthrough.ts';
import { ownPages } from './parts/own-pages.ts';
import { type Group, groupPuzzles } from '../input/puzzles/sections.ts';
import type { Assessed, Numbered } from '../input/puzzles/puzzle.ts';
import type { Part } from '../input/settings/settings.ts';
import { PRESETS } from '../input/settings/printers.ts';
import { impose, indexPages, notesPage } from '../layout/bind.ts';
import { type Design, designFor, has, type Job, marginsFor } from '../layout/design.ts';
import type { Pagination } from '../layout/pagination.ts';
import type { PageDraft } from '../layout/flow.ts';
import { certificatePage, chartPages, namePage } from './parts/children-pages.ts';
import { teachingPages } from './parts/teaching-pages.ts';

/** Besides the last. A shop shows only a few pictures of a book. */
const MOST_SECTIONS_SAMPLED = 4;

type Arrangement = Pick<Pagination, 'drafts' | 'puzzlePages'>;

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

function arrange(design: Design, groups: readonly Group[], title: string): Arrangement {
  if (design.settings.layout === 'book') return arrangeBook(design, groups, title);
  const [{ pieces }] = groups;
  const isSheet = design.settings.layout === 'sheet';
  const pages = isSheet ? sheetPages(design, pieces, title) : [];
  const rest = isSheet ? backMatter(design, pieces, title) : sampled(walkthroughs(design, pieces, title));
  return {
    drafts: [...ownPages(design, 'before'), ...sampled(pages), ...rest, ...ownPages(design, 'after')],
    puzzlePages: pages,
  };
}

function arrangeBook(design: Design, groups: readonly Group[], title: string): Arrangement {
  const { t } = design;
  const part = (name: Part, pages: () => PageDraft[]): PageDraft[] => (has(design, name) ? pages() : []);

  const pieces = groups.flatMap((group) => group.pieces);
  const inSections = groups[0].title !== undefined && has(design, 'sections');
  const sections = (inSections ? groups : [{ pieces }]).map((group: Group) => {
    const prefix = inSections && (!group.isLevel || has(design, 'levels')) ? `${group.title} · ` : '';
    return puzzlePages(design, group.pieces).map((page, index) => ({
      ...page,
      head: `${prefix}${page.head}`,
      ...(!inSections && index === 0 && { chapter: { title: t('book.puzzles') } }),
    }));
  });

  const forChildren: typeof part = (name, pages) => (design.look.isForChildren ? part(name, pages) : []);
  const listed = [
    ...ownPages(design, 'before'),
    ...part('rules', () => sampled(rulesPages(design))),
    ...part('example', () => teachingPages(design, pieces)),
    ...forChildren('chart', () => chartPages(design, pieces)),
    ...sections.flatMap((pages, index) => [
      ...(inSections ? [sectionOpener(design, groups[index])] : []),
      ...(index < MOST_SECTIONS_SAMPLED || index + 1 === sections.length ? sampled(pages) : pages),
    ]),
    ...backMatter(design, pieces, title),
    ...ownPages(design, 'after'),
    ...forChildren('certificate', () => [certificatePage(design, title)]),
  ];
  const chapters = listed.flatMap(({ chapter }) => chapter ?? []);
  const body = [
    ...forChildren('name', () => [namePage(design)]),
    ...(has(design, 'page-numbers') ? part('contents', () => contentsPages(design, chapters)) : []),
    ...listed,
  ];
  const copyright = part('copyright', () => copyrightPages(design, title));
  // With no title page to back, the small print goes last.
  const drafts = has(design, 'title')
    ? [titlePage(design, title, pieces), ...copyright, ...body]
    : [...body, ...copyright];
  return { drafts, puzzlePages: sections.flat() };
}

function backMatter(design: Design, pieces: readonly Numbered[], title: string): PageDraft[] {
  const { hints, walkthrough } = design.settings;
  const answers = has(design, 'answers') ? sampled(answerPages(design, pieces)) : [];
  return [
    ...(hints ? hintPages(design, pieces) : []),
    // A reader who looks up a hint must not see the answers on the facing page.
    ...answers.map((page, index) => ({ ...page, verso: hints && index === 0 })),
    ...(walkthrough ? walkthroughs(design, pieces, title) : []),
  ];
}

function walkthroughs(design: Design, pieces: readonly Numbered[], title: string): PageDraft[] {
  return pieces.flatMap((piece) => walkthroughPages(design, piece, pieces.length === 1 ? title : undefined));
}

/** The same pages, with the first marked as a sample. */
function sampled(pages: readonly PageDraft[]): PageDraft[] {
  return pages.map((page, index) => (index === 0 ? { ...page, isSample: true } : page));
}
