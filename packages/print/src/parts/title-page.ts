import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { bridgesPosition, layOut } from '@hashi-kit/scene/internal';
import { spanOf } from '../plan/board.ts';
import type { Design } from '../plan/design.ts';
import { type Block, type PageDraft, stack } from '../plan/flow.ts';
import { shift } from '../plan/page.ts';
import { lineBlocks } from '../plan/text.ts';
import { type Style, tidy, wrapEvenly } from '../type/lines.ts';

const EMBLEM = puzzleOf('3.4.2/...../1.3.3');
const EMBLEM_BRIDGES = [
  [0, 0, 0, 2, 2],
  [0, 0, 2, 0, 1],
  [0, 2, 0, 4, 1],
  [0, 2, 2, 2, 1],
  [0, 4, 2, 4, 1],
  [2, 2, 2, 4, 2],
] as const;

export function titlePage(design: Design, title: string): PageDraft {
  const { height, styles, space, settings } = design;
  const draw: PageDraft['draw'] = (pageOf) => {
    const subtitle = stack(display(design, settings.subtitle, styles.subtitle, height * 0.14));
    const top = stack([...display(design, title, styles.title, height * 0.3), { ...subtitle, gap: space * 0.8 }]);
    const authorStyle = { ...styles.subtitle, face: 'roman', size: Math.max(styles.body.size, 13) } as const;
    const author = stack(display(design, settings.author, authorStyle, height * 0.12));
    const topAt = Math.max(0, height * 0.27 - top.height / 2);
    const ornament = emblem(design);
    const ornamentAt = (topAt + top.height + height * 0.84 - ornament.height) / 2;
    return [
      ...shift(top.draw(pageOf), 0, topAt),
      ...shift(ornament.draw(pageOf), 0, ornamentAt),
      ...shift(author.draw(pageOf), 0, height * 0.84),
    ];
  };
  return { draw, unnumbered: true };
}

/** Centred lines in the largest size, up to the style's own, at which the text fits a height with no word broken. */
function display(design: Design, text: string, style: Style, height: number): Block[] {
  const column = { x: design.width * 0.04, width: design.width * 0.92, align: 'centre' } as const;
  const least = Math.max(design.styles.body.size, style.size * 0.4);
  for (let size = style.size; ; size = Math.max(least, size - 2)) {
    const sized = { ...style, size, leading: (style.leading * size) / style.size };
    const wrapped = wrapEvenly(design.type, text, sized, column.width, Math.max(1, Math.floor(height / sized.leading)));
    if (size <= least || wrapped.lines.join(' ') === tidy(text)) return lineBlocks(design, wrapped, sized, column);
  }
}

function emblem({ width, settings, diagramType }: Design): Block {
  const cell = settings.largePrint ? 30 : width / 15;
  const { across, down } = spanOf({ puzzle: EMBLEM });
  const position = bridgesPosition(layOut(EMBLEM).graph, EMBLEM_BRIDGES);
  const x = (width - across * cell) / 2;
  return {
    height: down * cell,
    draw: () => [{ kind: 'board', x, y: 0, cell, leastType: diagramType, puzzle: EMBLEM, position }],
  };
}
