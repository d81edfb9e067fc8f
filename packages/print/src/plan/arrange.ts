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
import { nameLevel } from '../parts/wording.ts';
import type { Numbered } from '../puzzles/puzzle.ts';
import type { Part } from '../settings/settings.ts';
import { type Design, has } from './design.ts';
import type { PageDraft } from './flow.ts';

/** A document's pages in reading order. Those that hold the puzzles are also listed apart, for preflight. */
export interface Arrangement {
  readonly drafts: readonly PageDraft[];
  readonly puzzlePages: readonly PuzzlePage[];
}

export function arrange(design: Design, pieces: readonly Numbered[], title: string): Arrangement {
  switch (design.settings.layout) {
    case 'book':
      return arrangeBook(design, pieces, title);
    case 'sheet': {
      const pages = sheetPages(design, pieces, title);
      return { drafts: [...pages, ...backMatter(design, pieces, title)], puzzlePages: pages };
    }
    case 'walkthrough':
      return { drafts: walkthroughs(design, pieces, title), puzzlePages: [] };
  }
}

function arrangeBook(design: Design, pieces: readonly Numbered[], title: string): Arrangement {
  const { order, ladder } = design.settings;
  const part = (name: Part, pages: () => PageDraft[]): PageDraft[] => (has(design, name) ? pages() : []);

  const inSections = order === 'score' && has(design, 'sections');
  const groups = inSections ? byLevel(pieces) : [pieces];
  const sections = groups.map((group) => {
    const prefix = inSections && has(design, 'levels') ? `${nameLevel(group[0].level)} · ` : '';
    return puzzlePages(design, group).map((page, index) => ({
      ...page,
      head: `${prefix}${page.head}`,
      ...(!inSections && index === 0 && { chapter: { title: 'The puzzles' } }),
    }));
  });

  const highest = LEVELS[ladder].findLast((level) => pieces.some((piece) => piece.level === level));
  const listed = [
    ...part('rules', () => rulesPages(design)),
    ...part('example', () => examplePages(design, highest ?? LEVELS[ladder].at(-1)!)),
    ...sections.flatMap((pages, index) =>
      inSections ? [sectionOpener(design, groups[index], groups[index - 1]?.[0].level), ...pages] : pages,
    ),
    ...backMatter(design, pieces, title),
  ];
  const chapters = listed.flatMap(({ chapter }) => chapter ?? []);
  const body = [
    ...(has(design, 'page-numbers') ? part('contents', () => contentsPages(design, chapters)) : []),
    ...listed,
  ];
  const copyright = part('copyright', () => copyrightPages(design, title));
  // With no title page to back, the small print goes last.
  const drafts = has(design, 'title') ? [titlePage(design, title), ...copyright, ...body] : [...body, ...copyright];
  return { drafts, puzzlePages: sections.flat() };
}

function byLevel(pieces: readonly Numbered[]): Numbered[][] {
  const names = pieces.map(({ level }) => nameLevel(level));
  return [...new Set(names)].map((name) => pieces.filter((_, index) => names[index] === name));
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
