import type { Puzzle } from '@hashi-kit/engine';
import { cellForType, cellToFit, spanOf } from '../plan/board.ts';
import type { Design } from '../plan/design.ts';
import { type Block, chapterPages, type Draft, paginate, together } from '../plan/flow.ts';
import { type Item, shift } from '../plan/page.ts';
import { paragraph } from '../plan/text.ts';
import type { Panel } from './panels.ts';

export interface PanelChapter {
  readonly title: string;
  /** What stands above the first panels. */
  readonly opening: readonly Block[];
  readonly puzzle: Puzzle;
  readonly panels: readonly Panel[];
  /** Pages are not saved by making cells smaller than this. */
  readonly wantedCell?: number;
}

/** A chapter of panels in rows, on as few pages as the smallest type allows, and then with pictures as large as fit. */
export function panelPages(design: Design, { title, opening, puzzle, panels, wantedCell = 0 }: PanelChapter): Draft[] {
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
  const rows = Array.from({ length: Math.ceil(panels.length / cols) }, (_, index) => {
    const row = panels.slice(index * cols, (index + 1) * cols);
    const texts = row.map((panel) => wordsOf(design, panel, width));
    const lines = Array.from({ length: Math.max(...texts.map(({ length }) => length)) }, (_, nth): Block => ({
      height: styles.note.leading,
      draw: (pageOf) => abreast(texts.map((text) => text[nth]?.draw(pageOf) ?? [])),
    }));
    return { row, lines };
  });
  const blocksAt = (cell: number): Block[] => {
    const board = { kind: 'board', x: 0, y: 0, cell, leastType: diagramType, ...shaped, dots: true } as const;
    const grid = rows.flatMap(({ row, lines }) => {
      const draw = (): Item[] => abreast(row.map((panel) => [{ ...board, position: panel.position() }]));
      return together([{ height: down * cell + 2, stretch: space * 2, draw }, ...lines], space * 0.7);
    });
    return [...opening, ...grid];
  };

  let cell = Math.min(leastCell * 1.7, cellToFit(shaped, width, height - 5 * styles.note.leading));
  const floor = Math.min(cell, Math.max(leastCell, wantedCell));
  const fewestPages = paginate(blocksAt(floor), height).length;
  while (paginate(blocksAt(cell), height).length > fewestPages) cell = Math.max(floor, cell - 0.25);
  return chapterPages({ title }, blocksAt(cell), height);
}

function wordsOf(design: Design, { label, paragraphs }: Panel, width: number): Block[] {
  const { note } = design.styles;
  const column = { x: 0, width };
  return [
    ...paragraph(design, label, { ...note, face: 'bold' }, column),
    ...paragraphs.flatMap((text) => paragraph(design, text, note, column)),
  ];
}
