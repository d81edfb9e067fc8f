import { type Item, shift } from './page.ts';

/** The page on which something stands, once the book is bound. */
export type PageOf = (anchor: string | Chapter) => number | undefined;

/** Drawing is put off until every page has its number, and so that counting pages is cheap. */
export type Draw = (pageOf: PageOf) => readonly Item[];

/** A page before it has a number, a side or a running head. It draws from the top left of the page's body. */
export interface PageDraft {
  readonly draw: Draw;
  readonly anchors?: readonly string[];
  /** The page starts a chapter, which the contents list. The chapter is also an anchor. */
  readonly chapter?: Chapter;
  /** The running head. */
  readonly head?: string;
  readonly unnumbered?: boolean;
  /** It is one of the few that show a buyer what the book is like. */
  readonly isSample?: boolean;
  /** In a bound book it stands on a right-hand page. */
  readonly recto?: boolean;
  /** In a bound book it stands on a left-hand page, out of sight of the page before it. */
  readonly verso?: boolean;
}

export interface Chapter {
  readonly title: string;
  readonly detail?: string;
}

/** A slice across a page's body, which is never split. */
export interface Block {
  readonly height: number;
  readonly draw: Draw;
  /** White space above it, except at the top of a page. */
  readonly gap?: number;
  /** How much that space may grow, to fill a page. */
  readonly stretch?: number;
  /** It stays on the page of the next block, if any page can hold both. */
  readonly keep?: boolean;
  readonly anchors?: readonly string[];
}

export function heightOf(blocks: readonly Block[]): number {
  return blocks.reduce((total, { height, gap = 0 }, index) => total + height + (index > 0 ? gap : 0), 0);
}

/** Blocks one under another, as one. */
export function stack(blocks: readonly Block[]): Block {
  const draw: Draw = (pageOf) => {
    let y = 0;
    return blocks.flatMap((block, index) => {
      const top = y + (index > 0 ? (block.gap ?? 0) : 0);
      y = top + block.height;
      return shift(block.draw(pageOf), 0, top);
    });
  };
  return {
    height: heightOf(blocks),
    gap: blocks[0]?.gap,
    draw,
    anchors: blocks.flatMap(({ anchors = [] }) => anchors),
  };
}

/** The same blocks, with white space above the first, and staying on one page. */
export function together(blocks: readonly Block[], gap = 0): Block[] {
  return blocks.map((block, index) => ({ ...block, ...(index === 0 && { gap }), keep: index + 1 < blocks.length }));
}

/** Blocks one under another, with the spaces that can stretch filling out a height. */
export function justify(blocks: readonly Block[], height: number): Block {
  const elastic = blocks.slice(1).filter(({ stretch }) => stretch).length;
  const share = Math.max(0, height - heightOf(blocks)) / Math.max(1, elastic);
  return stack(blocks.map((block) => ({ ...block, gap: (block.gap ?? 0) + Math.min(share, block.stretch ?? 0) })));
}

/** Shares blocks out among pages of a height. */
export function paginate(blocks: readonly Block[], height: number): Block[][] {
  const pages: Block[][] = [];
  let room = -1;
  const add = (group: readonly Block[]): void => {
    const need = heightOf(group);
    room -= need + (group[0].gap ?? 0);
    if (room < 0) {
      pages.push([]);
      room = height - need;
    }
    pages.at(-1)!.push(...group);
  };
  let group: Block[] = [];
  for (const [index, block] of blocks.entries()) {
    group.push(block);
    if (block.keep && index + 1 < blocks.length) continue;
    if (heightOf(group) <= height) add(group);
    else group.forEach((member) => add([member]));
    group = [];
  }
  return pages;
}

/** A chapter's pages. The first shows the title itself, so only the later ones have it as their running head. */
export function chapterPages(chapter: Chapter, blocks: readonly Block[], height: number): PageDraft[] {
  return paginate(blocks, height).map((page, index) => {
    const { draw, anchors } = justify(page, height);
    return { draw, anchors, ...(index === 0 ? { chapter } : { head: chapter.title }) };
  });
}
