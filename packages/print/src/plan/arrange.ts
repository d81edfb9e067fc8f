import { LEVELS } from '@hashi-kit/engine';
import { answerPages } from '../parts/answer-key.ts';
import { contentsPages } from '../parts/contents.ts';
import { copyrightPages } from '../parts/copyright-page.ts';
import { hintPages } from '../parts/hint-pages.ts';
import { type PuzzlePage, puzzlePages } from '../parts/puzzle-pages.ts';
import { rulesPages } from '../parts/rules-page.ts';
import { sectionOpener } from '../parts/section-opener.ts';
import { sheetPages } from '../parts/sheet.ts';
import { titlePage } from '../parts/title-page.ts';
import { examplePages, walkthroughPages } from '../parts/walkthrough.ts';
import { ownPages } from '../parts/own-pages.ts';
import type { Group } from '../puzzles/sections.ts';
import type { Numbered } from '../puzzles/puzzle.ts';
import type { Part } from '../settings/settings.ts';
import { type Design, has } from './design.ts';
import type { PageDraft } from './flow.ts';
import { exampleFor } from '../parts/examples.ts';

/** A document's pages in reading order. Those that hold the puzzles are also listed apart, for preflight. */
export interface Arrangement {
  readonly drafts: readonly PageDraft[];
  readonly puzzlePages: readonly PuzzlePage[];
}

export function arrange(design: Design, groups: readonly Group[], title: string): Arrangement {
  if (design.settings.layout === 'book') return arrangeBook(design, groups, title);
  const [{ pieces }] = groups;
  const isSheet = design.settings.layout === 'sheet';
  const pages = isSheet ? sheetPages(design, pieces, title) : [];
  const rest = (isSheet ? backMatter : walkthroughs)(design, pieces, title);
  return {
    drafts: [...ownPages(design, 'before'), ...pages, ...rest, ...ownPages(design, 'after')],
    puzzlePages: pages,
  };
}

function arrangeBook(design: Design, groups: readonly Group[], title: string): Arrangement {
  const { settings, t } = design;
  const { ladder } = settings;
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

  const highest = LEVELS[ladder].findLast((level) => pieces.some((piece) => piece.level === level));
  const listed = [
    ...ownPages(design, 'before'),
    ...part('rules', () => rulesPages(design)),
    ...part('example', () => examplePages(design, exampleFor(design, highest ?? LEVELS[ladder].at(-1)!, pieces))),
    ...sections.flatMap((pages, index) =>
      inSections ? [sectionOpener(design, groups[index], groups[index - 1]?.pieces[0].level), ...pages] : pages,
    ),
    ...backMatter(design, pieces, title),
    ...ownPages(design, 'after'),
  ];
  const chapters = listed.flatMap(({ chapter }) => chapter ?? []);
  const body = [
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
  return [
    ...(hints ? hintPages(design, pieces) : []),
    ...(has(design, 'answers') ? answerPages(design, pieces) : []),
    ...(walkthrough ? walkthroughs(design, pieces, title) : []),
  ];
}

function walkthroughs(design: Design, pieces: readonly Numbered[], title: string): PageDraft[] {
  return pieces.flatMap((piece) => walkthroughPages(design, piece, pieces.length === 1 ? title : undefined));
}
