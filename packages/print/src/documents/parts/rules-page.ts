import { buildGraph, puzzleOf } from '@hashi-kit/engine/internal/rules';
import { RULE_PICTURES } from '@hashi-kit/engine/internal/text';
import { bridgesPosition } from '@hashi-kit/scene/internal';
import { cellToFit, spanOf } from '../../layout/board.ts';
import type { Design } from '../../layout/design.ts';
import { type Block, chapterPages, type PageDraft, heightOf, stack, together } from '../../layout/flow.ts';
import { shift } from '../../layout/page.ts';
import { hairline, heading, line, paragraph } from '../../layout/text.ts';

export function rulesPages(design: Design): PageDraft[] {
  const { space, styles, height, t } = design;
  const title = t('rules.title');
  const opening = [heading(design, title), ...together(paragraph(design, t('rules.introduction'), styles.body))];
  const room = height - heightOf(opening) - space;
  // The pictures shrink before the rules spill on to a second page.
  const leastCell = design.answerCell;
  let rows: Block[] = [];
  for (let cell = leastCell * 2; cell >= leastCell; cell -= 0.5) {
    rows = RULE_PICTURES.map((_, index) => ruleRow(design, index, cell));
    if (heightOf(rows) <= room) break;
  }
  return chapterPages({ title }, [...opening, { ...rows[0], gap: space }, ...rows.slice(1)], height);
}

function ruleRow(design: Design, index: number, largestCell: number): Block {
  const { width, space, styles } = design;
  const puzzles = RULE_PICTURES.map(({ rows }) => puzzleOf(rows));
  const cell = Math.min(largestCell, ...puzzles.map((puzzle) => cellToFit({ puzzle }, width * 0.48, Infinity)));
  const pictureWidth = cell * Math.max(...puzzles.map((puzzle) => spanOf({ puzzle }).across));

  const { key, bridges } = RULE_PICTURES[index];
  const puzzle = puzzles[index];
  const { across, down } = spanOf({ puzzle });
  const indent = styles.number.size * 1.3;
  const text = stack(
    paragraph(design, design.t(key), styles.body, { x: indent, width: width - pictureWidth - indent - space }),
  );
  const height = Math.max(text.height, down * cell) + Math.min(space * 1.1, 16);
  const picture = { x: width - (pictureWidth + across * cell) / 2, y: (height - down * cell) / 2, cell, puzzle };
  return {
    height,
    draw: (pageOf) => [
      hairline(0, 0, width, 0.3),
      ...line(design, String(index + 1), styles.number, { x: 0, width }, height / 2 + styles.number.size * 0.36),
      ...shift(text.draw(pageOf), 0, (height - text.height) / 2),
      {
        kind: 'board',
        ...picture,
        leastType: design.diagramType,
        position: bridgesPosition(buildGraph(puzzle), bridges),
      },
    ],
  };
}
