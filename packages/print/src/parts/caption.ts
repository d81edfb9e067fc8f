import { type Design, has } from '../plan/design.ts';
import { type Block, type PageOf, stack, together } from '../plan/flow.ts';
import type { Item } from '../plan/page.ts';
import { CAP_HEIGHT, line, pageReference, paragraph } from '../plan/text.ts';
import type { Numbered } from '../puzzles/puzzle.ts';
import { levelGauge } from './level-gauge.ts';
import { anchorOf, creditOf, nameLevel, nameOf } from './wording.ts';

function labelOf(design: Design, { level }: Numbered): string {
  return has(design, 'levels') && level ? nameLevel(level).toUpperCase() : '';
}

const nameStyleOf = ({ styles }: Design): Design['styles']['aside'] => ({ ...styles.aside, face: 'bold' });

/** The width of a top caption that has the name and the author on one line; 0 with neither. */
export function bylineWidth(design: Design, piece: Numbered): number {
  const { styles, type, settings } = design;
  const words = type.widthOf(nameOf(piece), nameStyleOf(design)) + type.widthOf(creditOf(piece), styles.aside);
  return words && words + styles.aside.size * (settings.hints ? 7 : 1);
}

/** How many lines names and authors take, in top captions of a width. */
export type BylineLines = (width: number) => number;

export function measureBylines(design: Design, pieces: readonly Numbered[]): BylineLines {
  const withBoth = pieces.filter((piece) => nameOf(piece) && creditOf(piece));
  const widest = withBoth.reduce((most, piece) => Math.max(most, bylineWidth(design, piece)), -Infinity);
  const least = Number(pieces.some((piece) => nameOf(piece) || creditOf(piece)));
  return (width) => (widest > width ? 2 : least);
}

/** The height of a caption above a board, down to the board's edge. */
export function topCaptionHeight({ styles, settings }: Design, bylines: number): number {
  const lowerLines = Math.max(bylines, Number(settings.hints)) * (styles.aside.leading + 1);
  return styles.number.size * (CAP_HEIGHT + 0.1) + lowerLines + styles.aside.size * 0.75;
}

/** The number, the level and the answer's page on one line; the name, the author and the hint's page below. */
export function topCaption(design: Design, piece: Numbered, width: number, bylines: number, pageOf: PageOf): Item[] {
  const { styles, type } = design;
  const pad = styles.aside.size * 0.8;
  const first = styles.number.size * (CAP_HEIGHT + 0.1);
  const second = first + styles.aside.leading + 1;
  const number = String(piece.number);
  const label = labelOf(design, piece);
  const labelAt = type.widthOf(number, styles.number) + pad;
  const labelEnd = labelAt + type.widthOf(label, styles.label) + pad;
  const toRight = (x: number) => ({ x, width: width - x, align: 'right' }) as const;
  const answer = pageReference(design, 'Answer', pageOf(anchorOf('answer', piece)), toRight(labelEnd), first);
  const hint = pageReference(design, 'Hint', pageOf(anchorOf('hint', piece)), toRight(0), second);
  const before = ([reference]: Item[]): number => (reference ? reference.x - pad : width);
  return [
    ...line(design, number, styles.number, { x: 0, width }, first),
    ...line(design, label, styles.label, { x: labelAt, width: before(answer) - labelAt + 0.01 }, first),
    ...answer,
    ...(bylines < 2
      ? byline(design, piece, before(hint), second)
      : [
          ...line(design, nameOf(piece), nameStyleOf(design), { x: 0, width: before(hint) }, second),
          ...line(design, creditOf(piece), styles.aside, { x: 0, width }, second + styles.aside.leading),
        ]),
    ...hint,
  ];
}

function byline(design: Design, piece: Numbered, width: number, y: number): Item[] {
  const { styles, type } = design;
  const nameStyle = nameStyleOf(design);
  const pad = styles.aside.size * 0.4;
  const name = line(design, nameOf(piece), nameStyle, { x: 0, width }, y);
  const x = name.length > 0 ? type.widthOf(name[0].text, nameStyle) + pad : 0;
  return [...name, ...line(design, creditOf(piece), styles.aside, { x, width: width - x + 0.01 }, y)];
}

export function sideCaptionWidth({ styles }: Design): number {
  return styles.aside.size * 9;
}

/** The same facts in a column, for beside a board. */
export function sideCaption(design: Design, piece: Numbered, height: number, pageOf: PageOf): readonly Item[] {
  const { styles, space, settings } = design;
  const column = { x: 0, width: sideCaptionWidth(design) };
  const digits = String(piece.number);
  const size = Math.min(styles.number.size * 1.6, column.width / (digits.length * 0.62));
  const number: Block = {
    height: size * CAP_HEIGHT,
    draw: () => line(design, digits, { ...styles.number, size }, column, size * CAP_HEIGHT),
  };
  const label = labelOf(design, piece);
  const radius = styles.label.size * 0.3;
  const gauge: Block = {
    height: 2 * radius,
    gap: radius * 1.5,
    draw: () => levelGauge(design, piece.level, { x: 0.5, y: radius }, radius),
  };
  const mostLines = settings.largePrint ? 2 : 3;
  const name = paragraph(design, nameOf(piece), nameStyleOf(design), column, mostLines);
  const credit = paragraph(design, creditOf(piece), styles.aside, column, mostLines);
  const top = stack([
    number,
    ...(label ? [...together(paragraph(design, label, styles.label, column), space * 0.6), gauge] : []),
    ...together([...name, ...credit], space * 0.8),
  ]);
  const answer = pageOf(anchorOf('answer', piece));
  const last = height - styles.aside.size * 0.3;
  return [
    ...top.draw(pageOf),
    ...pageReference(
      design,
      'Hint',
      pageOf(anchorOf('hint', piece)),
      column,
      answer ? last - styles.aside.leading : last,
    ),
    ...pageReference(design, 'Answer', answer, column, last),
  ];
}
