import { buildGraph } from '@hashi-kit/engine/internal/rules';
import { bridgesPosition } from '@hashi-kit/scene/internal';
import { cellToFit, spanOf } from '../../layout/board.ts';
import type { Design } from '../../layout/design.ts';
import { type Block, type PageDraft, heightOf, justify, type PageOf, paginate } from '../../layout/flow.ts';
import { type Item, shift } from '../../layout/page.ts';
import { hairline, heading, line, pageReference } from '../../layout/text.ts';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import { anchorOf, rangeOf } from '../../layout/wording.ts';

/** Answers side by side, each in one of `cols` equal columns. */
interface AnswerRow extends Block {
  readonly pieces: readonly Numbered[];
  readonly cols: number;
}

const MOST_COLUMNS = 6;

/** A key that takes one page anyway is enlarged by the first of these with which it still does. */
const ENLARGEMENTS = [2.4, 1.9, 1.5, 1.25];

/** Packs as many answers on a page as the smallest type allows, then enlarges them to fill it. */
export function answerPages(design: Design, pieces: readonly Numbered[]): PageDraft[] {
  const tight = packAnswers(design, pieces, design.answerCell);
  if (tight.length > 1) return tight;
  const enlarged = ENLARGEMENTS.map((factor) => packAnswers(design, pieces, design.answerCell * factor));
  return enlarged.find(({ length }) => length === 1) ?? tight;
}

function packAnswers(design: Design, pieces: readonly Numbered[], leastCell: number): PageDraft[] {
  const title = design.t('book.answers', { count: pieces.length });
  const titleBlock = heading(design, title);
  const underTitle = { ...design, height: design.height - titleBlock.height };

  const rows: AnswerRow[] = [];
  for (let next = 0; next < pieces.length; next += rows.at(-1)!.pieces.length) {
    let cols = Math.min(MOST_COLUMNS, pieces.length);
    const fits = (piece: Numbered): boolean => {
      const width = columnWidth(design, cols);
      return cellToFit(piece, width, Infinity) >= leastCell && width >= leastCaptionWidth(design);
    };
    while (cols > 1 && !pieces.slice(next, next + cols).every(fits)) cols--;
    rows.push(answerRow(underTitle, pieces.slice(next, next + cols), cols, leastCell));
  }

  return paginate([titleBlock, ...rows], design.height).map((blocks, index) => {
    const own = blocks.filter((block): block is AnswerRow => block !== titleBlock);
    const draw: PageDraft['draw'] = (pageOf) => {
      for (let cell = leastCell * 1.3; ; cell = Math.max(leastCell, cell - 0.25)) {
        const [first, ...rest] = own.map((row) => answerRow(underTitle, row.pieces, row.cols, cell));
        const page = [...(index === 0 ? [titleBlock] : []), { ...first, gap: 0, stretch: 0 }, ...rest];
        if (heightOf(page) <= design.height || cell === leastCell) return justify(page, design.height).draw(pageOf);
      }
    };
    const shown = own.flatMap((row) => row.pieces);
    const anchors = shown.map((piece) => anchorOf('answer', piece));
    return { draw, anchors, ...(index === 0 ? { chapter: { title } } : { head: rangeOf(design, 'answers', shown) }) };
  });
}

const leastCaptionWidth = ({ styles }: Design): number => styles.figure.size * 8;
const gapOf = ({ styles }: Design): number => Math.min(styles.figure.size * 1.4, 15);

function columnWidth(design: Design, cols: number): number {
  return (design.width + gapOf(design)) / cols - gapOf(design);
}

function answerRow(design: Design, pieces: readonly Numbered[], cols: number, largestCell: number): AnswerRow {
  const gap = gapOf(design);
  const captionHeight = design.styles.figure.size + Math.max(7, largestCell / 3);
  const width = columnWidth(design, cols);
  const cells = pieces.map((piece) => {
    const toFit = (across: number): number => cellToFit(piece, across, design.height - captionHeight - gap - 1);
    // Spare width goes first to the space between answers.
    return Math.min(largestCell, toFit(width), Math.max(design.answerCell, toFit(width - gap / 2)));
  });
  const height = captionHeight + Math.max(...pieces.map((piece, index) => spanOf(piece).down * cells[index]));
  const draw: Block['draw'] = (pageOf) =>
    pieces.flatMap((piece, index) => {
      const across = spanOf(piece).across * cells[index];
      const taken = Math.min(width, Math.max(across, leastCaptionWidth(design)));
      const items = answer(design, piece, cells[index], taken, captionHeight, pageOf);
      // The outer answers of a row stand at the margins, unless that would leave them far apart.
      const share = cols === 1 || taken < width * 0.8 ? 0.5 : index / (cols - 1);
      return shift(items, index * (width + gap) + (width - taken) * share, 0);
    });
  return { pieces, cols, height, gap, stretch: gap * 2, draw };
}

function answer(design: Design, piece: Numbered, cell: number, width: number, top: number, pageOf: PageOf): Item[] {
  const { styles, type, diagramType } = design;
  const { puzzle, solution = [] } = piece;
  const number = String(piece.number);
  const y = styles.figure.size * 0.85;
  const after = type.widthOf(number, styles.figure) + styles.figure.size;
  const column = { x: after, width: width - after, align: 'right' } as const;
  const position = bridgesPosition(buildGraph(puzzle), solution);
  return [
    ...line(design, number, styles.figure, { x: 0, width }, y),
    ...pageReference(design, 'puzzle', pageOf(anchorOf('puzzle', piece)), column, y),
    hairline(0, styles.figure.size * 1.1 + 1.5, width, 0.35),
    {
      kind: 'board',
      x: (width - spanOf(piece).across * cell) / 2,
      y: top,
      cell,
      leastType: diagramType,
      puzzle,
      position,
    },
  ];
}
