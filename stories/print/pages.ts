import type { PrintSettings } from '@hashi-kit/print';
import { loadFonts, newMemory, pageToSvg, proofing, supervise } from '@hashi-kit/print/internal';
import { valueOf } from '../support/puzzles.ts';

export interface Picture {
  readonly number: number;
  readonly src: string;
}

/** Which pages to show. */
export interface Excerpt {
  /** The start of a chapter's title. Without one, the count is from the first page. */
  readonly chapter?: string;
  readonly skip?: number;
  readonly count?: number;
}

const fonts = loadFonts();
const memory = newMemory();

/** Lays a document out as the PDF would be, and paints some of its pages. */
export async function paintPages(
  settings: PrintSettings,
  { chapter, skip = 0, count = 2 }: Excerpt,
): Promise<Picture[]> {
  const { plan, type } = valueOf(await supervise(proofing([], settings, valueOf(await fonts), memory)));
  const start = chapter ? plan.pages.findIndex((page) => page.chapter?.startsWith(chapter)) : 0;
  if (start < 0) throw new Error(`No chapter is called "${chapter}".`);
  return plan.pages.slice(start + skip, start + skip + count).map((page) => ({
    number: page.number,
    src: `data:image/svg+xml,${encodeURIComponent(pageToSvg(plan, page, type))}`,
  }));
}
