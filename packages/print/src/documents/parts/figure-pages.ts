import type { Puzzle } from '@hashi-kit/engine';
import { cellForType, cellToFit, spanOf } from '../../layout/board.ts';
import type { Design } from '../../layout/design.ts';
import { type Block, chapterPages, type PageDraft, paginate, together } from '../../layout/flow.ts';
import { type Item, shift } from '../../layout/page.ts';
import { paragraph } from '../../layout/text.ts';
import type { Figure } from './step-figures.ts';

export interface FigureChapter {
  readonly title: string;
  /** What stands above the first figures. */
  readonly opening: readonly Block[];
  readonly puzzle: Puzzle;
  readonly figures: readonly Figure[];
}

/** A chapter of figures in rows, on as few pages as the smallest type allows, and then with pictures as large as fit. */
export function figurePages(design: Design, { title, opening, puzzle, figures }: FigureChapter): PageDraft[] {
  const { styles, space, diagramType, height } = design;
  const shaped = { puzzle, labels: true };
  const { across, down } = spanOf(shaped);
  const leastCell = cellForType(diagramType, true) + 0.05;
  const leastWidth = Math.max(across * leastCell, styles.note.size * 15.5);
  const cols = Math.max(1, Math.floor((design.width + space) / (leastWidth + space)));
  const width = (design.width + space) / cols - space;
  const abreast = (columns: readonly (readonly Item[])[]): Item[] =>
    columns.flatMap((items, index) => shift(items, index * (width + space), 0));

  // A row is a block for its pictures and one for each line of its text, so that a long text can run over a page.
  const rows = Array.from({ length: Math.ceil(figures.length / cols) }, (_, index) => {
    const row = figures.slice(index * cols, (index + 1) * cols);
    const texts = row.map((figure) => wordsOf(design, figure, width));
    const lines = Array.from({ length: Math.max(...texts.map(({ length }) => length)) }, (_, nth): Block => ({
      height: styles.note.leading,
      draw: (pageOf) => abreast(texts.map((text) => text[nth]?.draw(pageOf) ?? [])),
    }));
    return { row, lines };
  });
  const blocksAt = (cell: number): Block[] => {
    const board = { kind: 'board', x: 0, y: 0, cell, leastType: diagramType, ...shaped, dots: true } as const;
    const grid = rows.flatMap(({ row, lines }) => {
      const draw = (): Item[] =>
        abreast(row.map((figure) => [{ ...board, position: figure.position(), letters: figure.letters }]));
      return together([{ height: down * cell + 2, stretch: space * 2, draw }, ...lines], space * 0.7);
    });
    return [...opening, ...grid];
  };

  let cell = Math.min(leastCell * 1.7, cellToFit(shaped, width, height - 5 * styles.note.leading));
  const floor = Math.min(cell, leastCell);
  const fewestPages = paginate(blocksAt(floor), height).length;
  while (paginate(blocksAt(cell), height).length > fewestPages) cell = Math.max(floor, cell - 0.25);
  return chapterPages({ title }, blocksAt(cell), height);
}

function wordsOf(design: Design, { label, paragraphs }: Figure, width: number): Block[] {
  const { note } = design.styles;
  const column = { x: 0, width };
  return [
    ...paragraph(design, label, { ...note, face: 'bold' }, column),
    ...paragraphs.flatMap((text) => paragraph(design, text, note, column)),
  ];
}
