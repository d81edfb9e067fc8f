import { PRESETS } from '../input/settings/printers.ts';
import { POINTS_PER_INCH } from '../input/settings/trims.ts';
import { CLEARANCE, type Design, has } from './design.ts';
import type { Chapter, PageDraft, PageOf } from './flow.ts';
import { type Item, type Page, shift } from './page.ts';
import { heading, line } from './text.ts';
import { inCapitals } from '../input/words/words.ts';

const BLANK: PageDraft = { draw: () => [], unnumbered: true };

/**
 * Adds the pages that binding calls for: a blank one before a page that must be on the right, and a blank last page on
 * the left. `filler` comes before that one where two blank pages would otherwise meet, and before a page that must be on the left.
 */
export function impose(drafts: readonly PageDraft[], filler: PageDraft): PageDraft[] {
  const pages: PageDraft[] = [];
  for (const draft of drafts) {
    if (draft.recto && pages.length % 2 === 1) pages.push(BLANK);
    if (draft.verso && pages.length % 2 === 0) pages.push(filler);
    pages.push(draft);
  }
  return [...pages, ...(pages.length % 2 === 0 ? [filler] : []), BLANK];
}

export function indexPages(drafts: readonly PageDraft[]): PageOf {
  const pages = new Map<string | Chapter, number>();
  drafts.forEach(({ anchors = [], chapter }, index) => {
    for (const anchor of chapter ? [chapter, ...anchors] : anchors) pages.set(anchor, index + 1);
  });
  return (anchor) => pages.get(anchor);
}

/** Puts a draft on its page, between mirrored margins and with its running head and number. */
export function bindPage(design: Design, draft: PageDraft, number: number, pageOf: PageOf, title: string): Page {
  const { margins, settings, headHeight } = design;
  const { bound } = PRESETS[settings.printer];
  // Loose sheets are printed on one side, so all of them count as right-hand pages.
  const isLeft = number % 2 === 0 && (bound || settings.layout === 'book');
  const left = (isLeft ? margins.outer : margins.inside) * POINTS_PER_INCH + CLEARANCE;
  const top = margins.outer * POINTS_PER_INCH + CLEARANCE;
  const items = [
    ...(draft.head && headHeight > 0 ? shift(runningHead(design, draft.head, title, isLeft), left, top) : []),
    ...shift(draft.draw(pageOf), left, top + headHeight),
    ...(draft.unnumbered || !has(design, 'page-numbers') ? [] : shift(pageNumber(design, number, isLeft), left, top)),
  ];
  return {
    number,
    items: bound ? items.filter(({ kind }) => kind !== 'link') : items,
    chapter: draft.chapter?.title,
    isSample: draft.isSample,
  };
}

/** The page's subject at the outer edge, where a thumb finds it, and the book's title by the spine. */
function runningHead(design: Design, head: string, title: string, isLeft: boolean): Item[] {
  const { width, styles, space } = design;
  const whole = inCapitals(design.t, head);
  // A section's long title gives way to the puzzles' numbers, which follow it.
  const subject = design.type.widthOf(whole, styles.label) <= width ? whole : whole.split(' · ').at(-1)!;
  const taken = design.type.widthOf(subject, styles.label) + 2 * space;
  const y = styles.aside.size;
  const [outward, inward] = isLeft ? (['left', 'right'] as const) : (['right', 'left'] as const);
  const titleColumn = { x: isLeft ? taken : 0, width: width - taken, align: inward };
  return [
    ...line(design, subject, styles.label, { x: 0, width, align: outward }, y),
    // A title that is too long for its place is left out, which looks better than a part of it.
    ...line(design, title, styles.aside, titleColumn, y).filter(({ shortened }) => !shortened),
  ];
}

function pageNumber(design: Design, number: number, isLeft: boolean): Item[] {
  const { width, height, headHeight, footHeight, styles } = design;
  const column = { x: 0, width, align: isLeft ? 'left' : 'right' } as const;
  return line(design, String(number), styles.note, column, headHeight + height + footHeight);
}

/** Dotted paper for the reader's own working. It fills a page that binding would leave blank beside another. */
export function notesPage(design: Design): PageDraft {
  const title = heading(design, design.t('book.notes'));
  const cols = Math.round(design.width / (design.pencilCell * 1.3)) + 1;
  const pitch = (design.width - 2) / (cols - 1);
  const rows = Math.floor((design.height - title.height - 2) / pitch) + 1;
  const dots = { kind: 'dots', x: 1, y: title.height, cols, rows, pitch, radius: 0.6, ink: 0.45 } as const;
  return { draw: (pageOf) => [...title.draw(pageOf), dots] };
}
