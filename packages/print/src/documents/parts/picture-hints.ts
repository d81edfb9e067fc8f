import { buildGraph, endCells, findLine, islandAt } from '@hashi-kit/engine/internal/rules';
import type { Position } from '@hashi-kit/scene/internal';
import type { Hint } from '../../input/puzzles/hard-place.ts';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import { cellForType, cellToFit, spanOf } from '../../layout/board.ts';
import type { Design } from '../../layout/design.ts';
import { type Block, stack, together } from '../../layout/flow.ts';
import { shift } from '../../layout/page.ts';
import { line, pageReference, paragraph } from '../../layout/text.ts';
import { adviceOf, anchorOf } from '../../layout/wording.ts';

/** Rows of hints for children, who should not have to count rows and columns: each puzzle small, with its hard place lit. */
export function pictureHints(design: Design, pieces: readonly Numbered[]): Block[] {
  const { space, styles, diagramType } = design;
  const hinted = pieces.filter(({ hint }) => hint);
  const across = Math.max(...hinted.map(({ puzzle }) => spanOf({ puzzle, scenic: true }).across));
  const leastWidth = Math.max(styles.note.size * 11, across * cellForType(diagramType));
  const cols = Math.max(1, Math.floor((design.width + space) / (leastWidth + space)));
  const width = (design.width + space) / cols - space;

  const card = (piece: Numbered): Block => {
    const shaped = { puzzle: piece.puzzle, scenic: true };
    const cell = Math.min(cellForType(diagramType) * 1.55, cellToFit(shaped, width, design.height * 0.6));
    const column = { x: 0, width };
    const y = styles.figure.size;
    return stack([
      {
        height: y * 1.5 + spanOf(shaped).down * cell,
        anchors: [anchorOf('hint', piece)],
        draw: (pageOf) => [
          ...line(design, String(piece.number), styles.figure, column, y),
          ...pageReference(design, undefined, pageOf(anchorOf('puzzle', piece)), { ...column, align: 'right' }, y),
          {
            kind: 'board',
            x: 0,
            y: y * 1.5,
            ...shaped,
            cell,
            leastType: diagramType,
            position: lit(piece, piece.hint!),
          },
        ],
      },
      ...together(paragraph(design, adviceOf(design, piece.hint!), styles.note, column), space * 0.25),
    ]);
  };
  return Array.from({ length: Math.ceil(hinted.length / cols) }, (_, row): Block => {
    const cards = hinted.slice(row * cols, (row + 1) * cols).map(card);
    return {
      height: Math.max(...cards.map(({ height }) => height)),
      gap: space * 0.8,
      anchors: cards.flatMap(({ anchors = [] }) => anchors),
      draw: (pageOf) => cards.flatMap(({ draw }, col) => shift(draw(pageOf), col * (width + space), 0)),
    };
  });
}

function lit({ puzzle }: Numbered, { place, island }: Hint): Position {
  const graph = buildGraph(puzzle);
  const ringed = ('row' in place ? [place] : island ? [island] : endCells(place)).map((cell) => islandAt(puzzle, cell));
  const litLine = 'row' in place ? undefined : findLine(graph, place);
  return {
    lines: Array.from(graph.first, (_, index) => (index === litLine ? { halo: true, guide: true } : undefined)),
    islands: puzzle.islands.map((_, index) => (ringed.includes(index) ? { ring: 'solid' } : undefined)),
  };
}
