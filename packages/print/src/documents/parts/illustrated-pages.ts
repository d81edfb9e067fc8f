import { cellForType, cellToFit, spanOf } from '../../layout/board.ts';
import type { Design } from '../../layout/design.ts';
import { type Block, chapterPages, type PageDraft, paginate, stack, together } from '../../layout/flow.ts';
import { type Board, shift } from '../../layout/page.ts';
import { hairline, heading, line, paragraph } from '../../layout/text.ts';

/** A few words and the picture that they speak of. A row with no title is numbered. */
export interface IllustratedRow {
  readonly title?: string;
  readonly text: string;
  readonly picture: Pick<Board, 'puzzle' | 'position' | 'letters'>;
}

/** In ems. Where less is left beside the picture, the words go above it. */
const NARROWEST_TEXT = 11;

/** A chapter of rows whose pictures are all one size, on as few pages as will do, and then with pictures as large as fit. */
export function illustratedPages(
  design: Design,
  title: string,
  introduction: string,
  rows: readonly IllustratedRow[],
): PageDraft[] {
  const { width, height, space, styles, look } = design;
  const opening = [heading(design, title), ...together(paragraph(design, introduction, styles.body))];
  const shaped = { puzzle: rows[0].picture.puzzle, scenic: look.isForChildren };
  const hasLetters = rows[0].picture.letters !== undefined;
  // In cells: how far the letters and rings of the outer islands stand out of the board.
  const overhang = (hasLetters ? 0.35 : 0.1) - (shaped.scenic ? 0.1 : 0);
  const span = spanOf(shaped);
  const [across, down] = [span.across + overhang, span.down + overhang];
  const indent = rows[0].title ? 0 : styles.number.size * 1.3;

  const rowAt = (cell: number, { title: lead = '', text, picture }: IllustratedRow, index: number): Block => {
    const beside = width - across * cell - indent - space;
    const isAbreast = beside >= styles.body.size * NARROWEST_TEXT;
    const column = { x: indent, width: isAbreast ? beside : width - indent };
    const words = stack([
      ...paragraph(design, lead, { ...styles.body, face: 'bold' }, column),
      ...paragraph(design, text, styles.body, column),
    ]);
    const air = Math.min(space * 1.1, 16) / 2;
    const inner = isAbreast ? Math.max(words.height, down * cell) : words.height + air + down * cell;
    const wordsAt = air + (isAbreast ? (inner - words.height) / 2 : 0);
    const at = isAbreast
      ? { x: width - across * cell, y: air + (inner - down * cell) / 2 }
      : { x: (width - across * cell) / 2, y: 2 * air + words.height };
    const numberAt = wordsAt + words.height / 2 + styles.number.size * 0.36;
    return {
      height: inner + 2 * air,
      gap: index === 0 ? space * 0.8 : 0,
      draw: (pageOf) => [
        hairline(0, 0, width, 0.3),
        ...line(design, lead ? '' : String(index + 1), styles.number, { x: 0, width }, numberAt),
        ...shift(words.draw(pageOf), 0, wordsAt),
        {
          kind: 'board',
          x: at.x,
          y: at.y + overhang * cell,
          ...shaped,
          ...picture,
          cell,
          dots: hasLetters,
          leastType: design.diagramType,
        },
      ],
    };
  };
  const blocksAt = (cell: number): Block[] => [...opening, ...rows.map((row, index) => rowAt(cell, row, index))];

  // Letters are smaller than clues, so pictures that have them need larger cells.
  const leastCell = cellForType(design.diagramType, hasLetters) + 0.05;
  // A child is better served by large pictures on two pages than by small ones on one.
  const wantedCell = look.isForChildren ? Math.max(leastCell, (width * (hasLetters ? 0.5 : 0.33)) / across) : leastCell;
  const fewestPages = paginate(blocksAt(wantedCell), height).length;
  let cell = wantedCell;
  let tooLarge = Math.min(
    wantedCell * 2.4,
    cellToFit(shaped, width * (shaped.scenic && hasLetters ? 0.58 : 0.48), Infinity),
  );
  while (tooLarge - cell > 0.5) {
    const middle = (cell + tooLarge) / 2;
    if (paginate(blocksAt(middle), height).length > fewestPages) tooLarge = middle;
    else cell = middle;
  }
  return chapterPages({ title }, blocksAt(cell), height);
}
