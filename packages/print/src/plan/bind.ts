import { PRESETS } from '../settings/printers.ts';
import { POINTS_PER_INCH } from '../settings/trims.ts';
import { CLEARANCE, type Design, has } from './design.ts';
import type { Draft, PageOf } from './flow.ts';
import { type Item, type Page, shift } from './page.ts';
import { line } from './text.ts';

const BLANK: Draft = { draw: () => [], unnumbered: true };

/**
 * Adds the pages that binding calls for: a blank one before a page that must be on the right, and a blank last page on
 * the left. `filler` comes before that one where two blank pages would otherwise meet.
 */
export function impose(drafts: readonly Draft[], filler: Draft): Draft[] {
  const pages: Draft[] = [];
  for (const draft of drafts) {
    if (draft.recto && pages.length % 2 === 1) pages.push(BLANK);
    pages.push(draft);
  }
  return [...pages, ...(pages.length % 2 === 0 ? [filler] : []), BLANK];
}

export function indexPages(drafts: readonly Draft[]): PageOf {
  const pages = new Map<string, number>();
  drafts.forEach(({ anchors = [], chapter }, index) => {
    for (const anchor of chapter ? [chapter.title, ...anchors] : anchors) pages.set(anchor, index + 1);
  });
  return (anchor) => pages.get(anchor);
}

/** Puts a draft on its page, between mirrored margins and with its running head and number. */
export function bindPage(design: Design, draft: Draft, number: number, pageOf: PageOf, title: string): Page {
  const { margins, settings, headHeight } = design;
  const { bound } = PRESETS[settings.printer];
  // Loose sheets are printed on one side, so all of them count as right-hand pages.
  const isLeft = number % 2 === 0 && (bound || settings.layout === 'book');
  const left = (isLeft ? margins.outer : margins.inside) * POINTS_PER_INCH + CLEARANCE;
  const top = margins.outer * POINTS_PER_INCH + CLEARANCE;
  const items = [
    ...(draft.head && headHeight > 0 ? shift(runningHead(design, draft.head, title, isLeft), left, top) : []),
    ...shift(draft.draw(pageOf), left, top + headHeight),
    ...(draft.unnumbered || !has(design, 'page-numbers') ? [] : shift(folio(design, number, isLeft), left, top)),
  ];
  return { number, items: bound ? items.filter(({ kind }) => kind !== 'link') : items, chapter: draft.chapter?.title };
}

/** The page's subject at the outer edge, where a thumb finds it, and the book's title by the spine. */
function runningHead(design: Design, head: string, title: string, isLeft: boolean): Item[] {
  const { width, styles, space } = design;
  const subject = head.toUpperCase();
  const taken = design.type.widthOf(subject, styles.label) + 2 * space;
  const y = styles.aside.size;
  const [outward, inward] = isLeft ? (['left', 'right'] as const) : (['right', 'left'] as const);
  const titleColumn = { x: isLeft ? taken : 0, width: width - taken, align: inward };
  return [
    ...line(design, subject, styles.label, { x: 0, width, align: outward }, y),
    // A long title is expected to be cut short here, so preflight is not told.
    ...line(design, title, styles.aside, titleColumn, y).map((text) => ({ ...text, shortened: false })),
  ];
}

function folio(design: Design, number: number, isLeft: boolean): Item[] {
  const { width, height, headHeight, footHeight, styles } = design;
  const column = { x: 0, width, align: isLeft ? 'left' : 'right' } as const;
  return line(design, String(number), styles.note, column, headHeight + height + footHeight);
}
