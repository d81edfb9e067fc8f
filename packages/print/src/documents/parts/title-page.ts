import { buildGraph } from '@hashi-kit/engine/internal/rules';
import { bridgesPosition } from '@hashi-kit/scene/internal';
import { spanOf } from '../../layout/board.ts';
import type { Design } from '../../layout/design.ts';
import { type Block, type PageDraft, stack } from '../../layout/flow.ts';
import { shift } from '../../layout/page.ts';
import { alignedAt, displayText } from '../../layout/text.ts';
import { networkFrom, spaced } from '../../input/puzzles/network.ts';
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import { inCapitals } from '../../input/words/words.ts';
import { pictureBlock } from './own-pages.ts';

export function titlePage(design: Design, title: string, pieces: readonly Numbered[]): PageDraft {
  const { height, styles, space, settings, t } = design;
  const draw: PageDraft['draw'] = (pageOf) => {
    const volume = settings.volume === undefined ? '' : inCapitals(t, t('book.volume', { number: settings.volume }));
    const under = (blocks: Block[]): Block[] => (blocks.length > 0 ? [{ ...stack(blocks), gap: space * 0.8 }] : []);
    const top = stack([
      ...displayText(design, title, styles.title, height * 0.3),
      ...under(displayText(design, settings.subtitle, styles.subtitle, height * 0.14)),
      ...under(displayText(design, volume, styles.label, height * 0.06)),
    ]);
    const authorStyle = { ...styles.subtitle, face: 'roman', size: Math.max(styles.body.size, 13) } as const;
    const author = stack(displayText(design, settings.author, authorStyle, height * 0.12));
    const topAt = Math.max(0, height * 0.25 - top.height / 2);
    const authorAt = height * 0.86;
    const room = authorAt - topAt - top.height - 3 * space;
    const picture =
      settings.titlePicture === undefined
        ? emblem(design, pieces, room)
        : pictureBlock(design, settings.titlePicture, room, design.width * 0.8);
    return [
      ...shift(top.draw(pageOf), 0, topAt),
      ...shift(picture.draw(pageOf), 0, (topAt + top.height + authorAt - picture.height) / 2),
      ...shift(author.draw(pageOf), 0, authorAt),
    ];
  };
  return { draw, unnumbered: true };
}

/** A piece of one of the book's own puzzles, so that no two books open alike. */
function emblem(design: Design, pieces: readonly Numbered[], room: number): Block {
  const { width, settings, diagramType, look } = design;
  const scenic = look.isForChildren;
  const cell = scenic ? Math.min(width / 9.5, room / 4.5) : settings.largePrint ? 28 : width / 15;
  const rows = room >= cell * (scenic ? 6 : 5) ? 3 : 2;
  const { puzzle, solution } = spaced(networkFrom(pieces, 4, rows, (settings.volume ?? 1) - 1));
  const position = bridgesPosition(buildGraph(puzzle), solution);
  const shaped = { puzzle, scenic, framed: scenic, frame: look.frame };
  const { across, down } = spanOf(shaped);
  const x = alignedAt(design, across * cell);
  return {
    height: down * cell,
    draw: () => [{ kind: 'board', x, y: 0, cell, leastType: diagramType, ...shaped, position }],
  };
}
