import type { Design } from '../../layout/design.ts';
import { type Block, type PageOf, stack, together } from '../../layout/flow.ts';
import type { Item } from '../../layout/page.ts';
import { CAP_HEIGHT, line, pageReference, paragraph } from '../../layout/text.ts';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import { levelGauge } from './level-gauge.ts';
import { anchorOf, creditOf, levelLabel, nameOf } from '../../layout/wording.ts';
import { qrCode, QUIET_ZONE } from './qr-code.ts';

const nameStyleOf = ({ styles }: Design): Design['styles']['aside'] => ({ ...styles.aside, face: 'bold' });

/** The width of a top caption that has the name and the author on one line; 0 with neither. */
export function bylineWidth(design: Design, piece: Numbered): number {
  const { styles, type, settings } = design;
  const words =
    type.widthOf(nameOf(design, piece), nameStyleOf(design)) + type.widthOf(creditOf(design, piece), styles.aside);
  return words && words + styles.aside.size * (settings.hints ? 7 : 1);
}

/** How many lines names and authors take, in top captions of a width. */
export type BylineLines = (width: number) => number;

export function measureBylines(design: Design, pieces: readonly Numbered[]): BylineLines {
  const withBoth = pieces.filter((piece) => nameOf(design, piece) && creditOf(design, piece));
  const widest = withBoth.reduce((most, piece) => Math.max(most, bylineWidth(design, piece)), -Infinity);
  const least = Number(pieces.some((piece) => nameOf(design, piece) || creditOf(design, piece)));
  return (width) => (widest > width ? 2 : least);
}

/** What a page's captions have to make room for. */
export interface CaptionRoom {
  /** The lines that a top caption has for the name and the author. */
  readonly bylines: number;
  /** The side of the QR code, or 0. */
  readonly qr: number;
}

/** The height of a caption above a board, down to the board's edge. */
export function topCaptionHeight({ styles, settings }: Design, { bylines, qr }: CaptionRoom): number {
  const lowerLines = qr > 0 ? bylines + 1 + Number(settings.hints) : Math.max(bylines, Number(settings.hints));
  const text =
    styles.number.size * (CAP_HEIGHT + 0.1) + lowerLines * (styles.aside.leading + 1) + styles.aside.size * 0.75;
  return Math.max(text, qr && qr + QUIET_ZONE);
}

/** A puzzle's number, on a tab if the design has one. It stands on `baseline`, and its left edge is at 0. */
function numberMarks(design: Design, number: number, size: number, baseline: number): { items: Item[]; width: number } {
  const { styles, type, look } = design;
  const digits = String(number);
  const style =
    look.tabRounding === undefined ? { ...styles.number, size } : { ...styles.number, size: size * 0.7, ink: 0 };
  const across = type.widthOf(digits, style);
  if (look.tabRounding === undefined)
    return { items: line(design, digits, style, { x: 0, width: across + size }, baseline), width: across };
  const [top, height] = [baseline - size * (CAP_HEIGHT + 0.1), size];
  const width = Math.max(height, across + size * 0.5);
  const tab = {
    kind: 'rectangle',
    x: 0,
    y: top,
    width,
    height,
    radius: height * look.tabRounding,
    weight: 0,
    ink: 1,
    fill: 1,
  } as const;
  return {
    items: [
      tab,
      ...line(design, digits, style, { x: 0, width, align: 'centre' }, top + (height + style.size * CAP_HEIGHT) / 2),
    ],
    width,
  };
}

/**
 * The number, the level and the hint's page on one line; the name, the author and the answer's page below. A QR code
 * takes the right-hand side, and the pages then get lines of their own.
 */
export function topCaption(
  design: Design,
  piece: Numbered,
  fullWidth: number,
  room: CaptionRoom,
  pageOf: PageOf,
): Item[] {
  const { styles, type } = design;
  const { bylines, qr } = room;
  const width = fullWidth - (qr && qr + QUIET_ZONE);
  const pad = styles.aside.size * 0.8;
  const first = styles.number.size * (CAP_HEIGHT + 0.1);
  const below = (lines: number): number => first + lines * (styles.aside.leading + 1);
  const number = numberMarks(design, piece.number, styles.number.size, first);
  const label = levelLabel(design, piece);
  const labelAt = number.width + pad;
  const labelEnd = labelAt + type.widthOf(label, styles.label) + pad;
  const reference = (to: 'answer' | 'hint', x: number, row: number): Item[] => {
    const page = pageOf(anchorOf(to, piece));
    if (qr > 0) return pageReference(design, to, page, { x: 0, width }, below(bylines + row + 1));
    return pageReference(design, to, page, { x, width: width - x, align: 'right' }, below(row));
  };
  const [upper, lower] = design.settings.hints
    ? [reference('hint', labelEnd, 0), reference('answer', 0, 1)]
    : [reference('answer', labelEnd, 0), []];
  const before = ([text]: Item[]): number => (text && qr === 0 ? text.x - pad : width);
  const labelLift =
    design.look.tabRounding === undefined ? 0 : styles.number.size * 0.32 - styles.label.size * (CAP_HEIGHT / 2);
  return [
    ...number.items,
    ...line(design, label, styles.label, { x: labelAt, width: before(upper) - labelAt + 0.01 }, first - labelLift),
    ...upper,
    ...(bylines < 2
      ? byline(design, piece, before(lower), below(1))
      : [
          ...line(design, nameOf(design, piece), nameStyleOf(design), { x: 0, width: before(lower) }, below(1)),
          ...line(design, creditOf(design, piece), styles.aside, { x: 0, width }, below(1) + styles.aside.leading),
        ]),
    ...lower,
    ...qrCode(design, piece, { x: fullWidth - qr, y: 0 }, qr),
  ];
}

function byline(design: Design, piece: Numbered, width: number, y: number): Item[] {
  const { styles, type } = design;
  const nameStyle = nameStyleOf(design);
  const pad = styles.aside.size * 0.4;
  const name = line(design, nameOf(design, piece), nameStyle, { x: 0, width }, y);
  const x = name.length > 0 ? type.widthOf(name[0].text, nameStyle) + pad : 0;
  return [...name, ...line(design, creditOf(design, piece), styles.aside, { x, width: width - x + 0.01 }, y)];
}

export function sideCaptionWidth({ styles }: Design): number {
  return styles.aside.size * 9;
}

/** The same facts in a column, for beside a board. */
export function sideCaption(
  design: Design,
  piece: Numbered,
  height: number,
  qr: number,
  pageOf: PageOf,
): readonly Item[] {
  const { styles, space, settings } = design;
  const column = { x: 0, width: sideCaptionWidth(design) };
  const digits = String(piece.number);
  const size = Math.min(styles.number.size * 1.6, column.width / (digits.length * 0.62));
  const number: Block = {
    height: size * (design.look.tabRounding === undefined ? CAP_HEIGHT : 0.9),
    draw: () => numberMarks(design, piece.number, size, size * CAP_HEIGHT).items,
  };
  const label = levelLabel(design, piece);
  const radius = styles.label.size * 0.3;
  const gauge: Block = {
    height: 2 * radius,
    gap: radius * 1.5,
    draw: () => levelGauge(design, piece.level, { x: 0.5, y: radius }, radius),
  };
  const mostLines = (settings.largePrint ? 2 : 3) - Number(qr > 0);
  const name = paragraph(design, nameOf(design, piece), nameStyleOf(design), column, mostLines);
  const credit = paragraph(design, creditOf(design, piece), styles.aside, column, mostLines);
  const top = stack([
    number,
    ...(label ? [...together(paragraph(design, label, styles.label, column), space * 0.6), gauge] : []),
    ...together([...name, ...credit], space * 0.8),
  ]);
  const answer = pageOf(anchorOf('answer', piece));
  const last = height - styles.aside.size * 0.3;
  return [
    ...top.draw(pageOf),
    ...qrCode(
      design,
      piece,
      { x: 0, y: height - (1 + Number(settings.hints)) * styles.aside.leading - QUIET_ZONE - qr },
      qr,
    ),
    ...pageReference(
      design,
      'hint',
      pageOf(anchorOf('hint', piece)),
      column,
      answer ? last - styles.aside.leading : last,
    ),
    ...pageReference(design, 'answer', answer, column, last),
  ];
}
