import { THINNEST_LINE } from '../input/settings/printers.ts';
import { keepPhrases, type Style, tidy, wrap, type Wrapped, wordsFit, wrapEvenly } from './type/lines.ts';
import type { Design } from './design.ts';
import type { Block } from './flow.ts';
import type { Item, Rule, Text } from './page.ts';

type WithTypesetter = Pick<Design, 'type'>;

export type Align = 'left' | 'centre' | 'right';

/** The stretch of a page that a text may take. */
export interface Column {
  readonly x: number;
  readonly width: number;
  readonly align?: Align;
}

/** The height of capitals and digits in our faces, as a share of the type size. */
export const CAP_HEIGHT = 0.72;

const SHARE_OF_SLACK: Record<Align, number> = { left: 0, centre: 0.5, right: 1 };

function place(
  { type }: WithTypesetter,
  text: string,
  style: Style,
  column: Column,
  y: number,
  shortened: boolean,
): Text {
  const { face, size, tracking = 0, ink = 1 } = style;
  const x = column.x + (column.width - type.widthOf(text, style)) * SHARE_OF_SLACK[column.align ?? 'left'];
  return { kind: 'text', x, y, text, face, size, tracking, ink, ...(shortened && { shortened }) };
}

/** A text on one line with its baseline at `y`, cut short if its column is too narrow. Nothing for an empty text. */
export function line(design: WithTypesetter, text: string, style: Style, column: Column, y: number): Text[] {
  if (column.width < style.size) return [];
  const { lines, shortened } = wrap(design.type, text, style, column.width, 1);
  return lines.map((shown) => place(design, shown, style, column, y, shortened));
}

/** A block for each line of a wrapped text. */
export function lineBlocks(
  design: WithTypesetter,
  { lines, shortened }: Wrapped,
  style: Style,
  column: Column,
): Block[] {
  const baseline = (style.leading + style.size * CAP_HEIGHT) / 2;
  return lines.map((text, index) => ({
    height: style.leading,
    draw: () => [place(design, text, style, column, baseline, shortened && index + 1 === lines.length)],
  }));
}

/** A block for each line of a text. */
export function paragraph(design: Design, text: string, style: Style, column?: Column, most?: number): Block[] {
  const within = column ?? { x: 0, width: design.width };
  // Japanese for young children is in kana, with spaces between phrases, and must break only at those.
  const tied = /[\u3041-\u30ff] [\u3041-\u30ff]/.test(text) ? keepPhrases(text) : text;
  return lineBlocks(design, wrap(design.type, tied, style, within.width, most), style, within);
}

export function hairline(x: number, y: number, width: number, ink = 1): Rule {
  return { kind: 'rule', x, y, dx: width, dy: 0, weight: THINNEST_LINE, ink };
}

/** A chapter's title over the design's ornament. A long one is set smaller. */
export function heading(design: Design, title: string): Block {
  const { width, space, styles } = design;
  const toFit = Math.floor((styles.heading.size * width) / design.type.widthOf(tidy(title), styles.heading));
  const style = { ...styles.heading, size: Math.max(styles.subtitle.size, Math.min(styles.heading.size, toFit)) };
  const baseline = styles.heading.size;
  const ruleAt = baseline + styles.heading.size * 0.55;
  return {
    height: ruleAt + space,
    keep: true,
    draw: () => [...line(design, title, style, { x: 0, width }, baseline), ...design.look.underline(0, ruleAt, width)],
  };
}

/** `Answer p. 12`, or `p. 12` where that is too wide, and a link there. Nothing if there is no such page. */
export function pageReference(
  design: Design,
  to: 'puzzle' | 'answer' | 'hint' | 'example' | undefined,
  page: number | undefined,
  column: Column,
  y: number,
): Item[] {
  if (page === undefined) return [];
  const style = design.styles.aside;
  const short = design.t('book.page', { page });
  const full = to ? `${design.t(`see.${to}`)} ${short}` : short;
  const text = design.type.widthOf(full, style) <= column.width ? full : short;
  const item = place(design, text, style, column, y, false);
  const [width, height] = [design.type.widthOf(text, style), style.size * 1.6];
  return [item, { kind: 'link', x: item.x, y: y - style.size * 1.1, width, height, page }];
}

/** In ems: the least distance between baselines at which no letter of a text can touch one on the next line. */
export function clearSpacing({ type }: WithTypesetter, text: string, face: Style['face']): number {
  const inks = type.shape(tidy(text).slice(0, 1000), face).map(({ ink }) => ink);
  return Math.max(0, ...inks.map(({ maxY }) => maxY)) - Math.min(0, ...inks.map(({ minY }) => minY)) + 0.08;
}

/** A title's lines in the largest size, up to the style's own, at which it fits a space with no word broken. */
export function fitLines(
  { type }: WithTypesetter,
  text: string,
  style: Style,
  width: number,
  height: number,
  leastSize: number,
): Wrapped & { style: Style } {
  const tied = keepPhrases(text);
  let largest: (Wrapped & { style: Style }) | undefined;
  for (let size = Math.max(leastSize, style.size); ; size = Math.max(leastSize, Math.floor(size * 3.84) / 4)) {
    if (largest && size < largest.style.size * 0.8) return largest;
    const sized = { ...style, size, leading: (style.leading * size) / style.size };
    const most = Math.max(1, Math.floor(height / sized.leading));
    const fits =
      sized.leading <= height && wordsFit(type, tied, sized, width) && !wrap(type, tied, sized, width, most).shortened;
    if (!fits && size > leastSize) continue;
    const fitted = { ...wrapEvenly(type, tied, sized, width, most), style: sized };
    // Slightly smaller type is worth it, if a word such as "of" then need not stand on a line of its own.
    const hasStub = fitted.lines.length > 2 && fitted.lines.some((shown) => type.widthOf(shown, sized) < width / 4);
    if (!hasStub) return fitted;
    largest ??= fitted;
    if (size <= leastSize) return largest;
  }
}

/** A block for each line of a title, aligned as the design has it and made smaller until it fits a height. */
export function displayText(design: Design, text: string, style: Style, height: number): Block[] {
  const { align } = design.look;
  const inset = align === 'centre' ? design.width * 0.04 : 0;
  const column = { x: inset, width: design.width - 2 * inset, align };
  const fitted = fitLines(
    design,
    text,
    { ...style, leading: Math.max(style.leading, style.size * clearSpacing(design, text, style.face)) },
    column.width,
    height,
    Math.max(design.styles.body.size, style.size * 0.4),
  );
  return lineBlocks(design, fitted, fitted.style, column);
}

/** Where something of this width starts, to stand in line with the design's titles. */
export function alignedAt({ look, width }: Design, ownWidth: number): number {
  return (width - ownWidth) * SHARE_OF_SLACK[look.align];
}
