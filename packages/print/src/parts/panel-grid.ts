import type { Puzzle } from '@hashi-kit/engine';
import { cellForType, cellToFit, spanOf } from '../plan/board.ts';
import type { Design } from '../plan/design.ts';
import { type Block, together } from '../plan/flow.ts';
import { type Item, shift } from '../plan/page.ts';
import { paragraph } from '../plan/text.ts';
import type { Panel } from './panels.ts';

/** Panels in rows. A row is a block for its pictures and one for each line of text, so long text can run over a page. */
export function panelGrid(design: Design, puzzle: Puzzle, panels: readonly Panel[]): Block[] {
  const { styles, space, diagramType } = design;
  const shaped = { puzzle, labels: true };
  const { across, down } = spanOf(shaped);
  const leastCell = cellForType(diagramType, true) + 0.05;
  const leastWidth = Math.max(across * leastCell, styles.note.size * 15.5);
  const cols = Math.max(1, Math.floor((design.width + space) / (leastWidth + space)));
  const width = (design.width + space) / cols - space;

  // The most rows that a page can hold with cells of the least size, and then the largest cells for so many rows.
  const wordsHeight = styles.label.leading + 4 * styles.note.leading + space;
  const rows = Math.max(1, Math.floor((design.height + space) / (down * leastCell + wordsHeight)));
  const cell = Math.min(leastCell * 1.6, cellToFit(shaped, width, (design.height + space) / rows - wordsHeight));

  const blocks: Block[] = [];
  for (let start = 0; start < panels.length; start += cols) {
    const row = panels.slice(start, start + cols);
    const abreast = (draw: (index: number) => readonly Item[]): Item[] =>
      row.flatMap((_, index) => shift(draw(index), index * (width + space), 0));
    const pictures: Block = {
      height: down * cell + 2,
      draw: () =>
        abreast((index) => [
          {
            kind: 'board',
            x: 0,
            y: 0,
            cell,
            leastType: diagramType,
            ...shaped,
            dots: true,
            position: row[index].position(),
          },
        ]),
    };
    const column = { x: 0, width };
    const texts = row.map(({ label, paragraphs }) => [
      ...paragraph(design, label, { ...styles.note, face: 'bold' }, column),
      ...paragraphs.flatMap((text) => paragraph(design, text, styles.note, column)),
    ]);
    const lines = Array.from({ length: Math.max(...texts.map(({ length }) => length)) }, (_, nth): Block => ({
      height: styles.note.leading,
      draw: (pageOf) => abreast((index) => texts[index][nth]?.draw(pageOf) ?? []),
    }));
    blocks.push(...together([pictures, ...lines], space * 0.8));
  }
  return blocks;
}
