// The pages that only a children's book has: one for its owner's name, a chart to colour, and a certificate.
import type { Numbered } from '../../input/puzzles/puzzle.ts';
import type { Design } from '../../layout/design.ts';
import { type Block, heightOf, type PageDraft, stack, together } from '../../layout/flow.ts';
import { type Box, type Item, type Mark, type Point, shift } from '../../layout/page.ts';
import { SEA } from '../../layout/scenery.ts';
import { coast, GREYS, sketch, type SketchName, TO_COLOUR_IN } from '../../layout/sketches.ts';
import { CAP_HEIGHT, displayText, hairline, heading, line, paragraph } from '../../layout/text.ts';

/** In points. */
const OUTLINE = 1.5;

/** A seascape in outline, 100 units wide and 80 high, as each sketch's name, place and size. */
// prettier-ignore
const SEASCAPE: readonly (readonly [SketchName, x: number, y: number, size: number])[] = [
  ['sun', 86, 12, 22], ['cloud', 13, 9, 22], ['cloud', 62, 19, -15], ['gull', 56, 5, 7], ['gull', 65, 8, 5],
  ['palm', 24, 47, 36], ['palm', 17, 48, -22], ['shore', 27, 53, 48], ['chest', 36, 50, 15], ['boat', 78, 56, 32],
  ['whale', 24, 78, -27], ['fish', 62, 72, 15], ['fish', 84, 74, 11],
  ['wave', 57, 58, 10], ['wave', 78, 60, 20], ['wave', 7, 61, 10], ['wave', 47, 78, 10], ['wave', 92, 66, 10], ['wave', 46, 64, 10],
];

export function namePage(design: Design): PageDraft {
  const { width, height, space, styles, t } = design;
  const draw: PageDraft['draw'] = (pageOf) => {
    const words = stack([
      ...displayText(design, t('children.belongs'), styles.heading, height * 0.15),
      { height: space * 3, draw: () => [hairline(width * 0.08, space * 3, width * 0.84)] },
    ]);
    const foot = stack(displayText(design, t('children.colour'), styles.subtitle, height * 0.1));
    const unit = Math.min(width / 100, (height - words.height - foot.height - 4 * space) / 80);
    const left = (width - 100 * unit) / 2;
    const picture: Block = {
      height: 80 * unit,
      gap: space * 2.5,
      draw: () =>
        SEASCAPE.flatMap(([name, x, y, size]) =>
          sketch(name, { x: left + x * unit, y: y * unit, size: size * unit, weight: OUTLINE }, TO_COLOUR_IN),
        ),
    };
    const all = stack([words, picture, { ...foot, gap: space }]);
    return shift(all.draw(pageOf), 0, (height - all.height) * 0.4);
  };
  return { draw, unnumbered: true, recto: true };
}

/** A voyage from a boat to a treasure, by way of an island for each puzzle. */
export function chartPages(design: Design, pieces: readonly Numbered[]): PageDraft[] {
  const { width, height, space, styles, t } = design;
  const title = t('children.chart');
  const opening = stack([heading(design, title), ...paragraph(design, t('children.chart.text'), styles.body)]);
  const top = opening.height + space;
  const sea = { x: 0, y: top, width, height: height - top };
  const digits = String(Math.max(...pieces.map(({ number }) => number))).length;
  const leastPitch = styles.figure.size * Math.max(4, digits * 1.4);
  const rowsWith = (cols: number): number => Math.max(1, Math.floor(((sea.height - space) * cols) / (width - space)));
  // The boat and the treasure take a place each.
  const roomWith = (cols: number): number => cols * rowsWith(cols) - 2;
  let cols = 3;
  while (roomWith(cols) < pieces.length && (width - space) / (cols + 1) >= leastPitch) cols++;
  const count = Math.ceil(pieces.length / Math.max(1, roomWith(cols)));
  return Array.from({ length: count }, (_, index) => {
    const own = pieces.slice(
      Math.ceil((index * pieces.length) / count),
      Math.ceil(((index + 1) * pieces.length) / count),
    );
    return {
      draw: (pageOf) => [...opening.draw(pageOf), ...voyage(design, own, sea, cols)],
      ...(index === 0 && { chapter: { title }, isSample: true }),
    };
  });
}

function voyage(design: Design, pieces: readonly Numbered[], sea: Box, cols: number): Item[] {
  const { space, styles } = design;
  const rows = Math.ceil((pieces.length + 2) / cols);
  const [across, down] = [(sea.width - space) / cols, (sea.height - space) / rows];
  const pitch = Math.min(across, down);
  const stops = Array.from({ length: rows * cols }, (_, index): Point => {
    const row = Math.floor(index / cols);
    const col = row % 2 === 0 ? index % cols : cols - 1 - (index % cols);
    return { x: sea.x + space / 2 + (col + 0.5) * across, y: sea.y + space / 2 + (row + 0.5) * down };
  });
  const route = stops.slice(1, pieces.length + 2).map(({ x, y }, index): Mark => {
    const from = stops[index];
    return { kind: 'rule', ...from, dx: x - from.x, dy: y - from.y, weight: OUTLINE, ink: 0.6, dash: [3, 3] };
  });
  const style = {
    ...styles.number,
    size: Math.max(styles.figure.size, pitch * (pieces.at(-1)!.number > 99 ? 0.22 : 0.3)),
  };
  const islands = pieces.flatMap(({ number }, index) => {
    const { x, y } = stops[index + 1];
    const column = { x: x - pitch / 2, width: pitch, align: 'centre' } as const;
    return [
      coast({ x, y }, pitch * 0.34, index, { weight: OUTLINE, ink: 1, fill: 0 }),
      ...line(design, String(number), style, column, y + (style.size * CAP_HEIGHT) / 2),
    ];
  });
  const at = ({ x, y }: Point, lower: number): Parameters<typeof sketch>[1] => ({
    x,
    y: y + pitch * lower,
    size: pitch * 0.85,
    weight: 1.1,
  });
  return [
    { kind: 'rectangle', ...sea, radius: space, weight: 0, ink: SEA, fill: SEA },
    ...route,
    ...islands,
    ...sketch('boat', at(stops[0], 0.3), GREYS),
    ...sketch('chest', at(stops[pieces.length + 1], 0.27), TO_COLOUR_IN),
    ...stops
      .slice(pieces.length + 2)
      .flatMap((stop, index) =>
        sketch(index % 2 === 0 ? 'wave' : 'fish', { ...at(stop, 0), size: pitch * 0.55 }, TO_COLOUR_IN),
      ),
  ];
}

/** It stands on a right-hand page at the end of the book, so that it can be cut out with nothing lost. */
export function certificatePage(design: Design, title: string): PageDraft {
  const { width, height, space, styles, t } = design;
  const chapter = { title: t('children.certificate') };
  const draw: PageDraft['draw'] = (pageOf) => {
    const radius = Math.min(width / 24, 18);
    const margin = radius * 3.2;
    const inner = { ...design, width: width - 2 * margin };
    const room = height - 2 * margin;
    const star = room * 0.14;
    const half = inner.width * 0.44;
    const signature = (label: string, x: number): Mark[] => [
      hairline(x, 0, half),
      ...line(design, label, styles.note, { x, width: half, align: 'centre' }, styles.note.leading),
    ];
    const stars = [
      [0, 1],
      [-1.05, 0.55],
      [1.05, 0.55],
    ];
    const blocks: Block[] = [
      {
        height: star,
        draw: () =>
          stars.flatMap(([x, size]) =>
            sketch(
              'star',
              { x: inner.width / 2 + x * star, y: star / 2, size: star * size, weight: OUTLINE },
              TO_COLOUR_IN,
            ),
          ),
      },
      ...together(displayText(inner, chapter.title, styles.title, room * 0.12), room * 0.02),
      { height: room * 0.12, draw: () => [hairline(0, room * 0.12, inner.width)] },
      ...together(displayText(inner, t('children.solved', { title }), styles.subtitle, room * 0.3), room * 0.03),
      ...together(displayText(inner, t('children.rank'), styles.heading, room * 0.12), room * 0.02),
      {
        height: styles.note.leading,
        gap: Math.min(space * 3.5, room * 0.11),
        draw: () => [...signature(t('children.date'), 0), ...signature(t('children.signed'), inner.width - half)],
      },
    ];
    return [...border(design, radius), ...shift(stack(blocks).draw(pageOf), margin, (height - heightOf(blocks)) / 2)];
  };
  return { draw, chapter, unnumbered: true, recto: true };
}

/** A solved puzzle round the page: a ring of 4s and their double bridges. */
function border(design: Design, radius: number): Mark[] {
  const edge = radius * 1.3;
  const [width, height] = [design.width - 2 * edge, design.height - 2 * edge];
  const [cols, rows] = [4, Math.round((4 * height) / width)];
  const bridges = [-1, 1].map((side): Mark => {
    const offset = side * radius * 0.25;
    const box = { x: edge + offset, y: edge + offset, width: width - 2 * offset, height: height - 2 * offset };
    return { kind: 'rectangle', ...box, radius: 0, weight: OUTLINE, ink: 1 };
  });
  const style = { ...design.styles.number, size: Math.max(radius * 1.2, design.styles.figure.size) };
  const islands = Array.from({ length: (cols + 1) * (rows + 1) }, (_, index) => {
    const [row, col] = [Math.floor(index / (cols + 1)), index % (cols + 1)];
    if (row % rows > 0 && col % cols > 0) return [];
    const [x, y] = [edge + (col * width) / cols, edge + (row * height) / rows];
    return [
      coast({ x, y }, radius, index, { weight: OUTLINE, ink: 1, fill: 0 }),
      ...line(
        design,
        '4',
        style,
        { x: x - radius, width: 2 * radius, align: 'centre' },
        y + (style.size * CAP_HEIGHT) / 2,
      ),
    ];
  });
  return [...bridges, ...islands.flat()];
}

/** A star to colour, in the middle of the room under a board. Nothing in other designs, or if the room is too small. */
export function starToColour(design: Design, room: Box): Mark[] {
  const { styles, look, type, t } = design;
  const size = styles.body.size * 3;
  const words = type.widthOf(t('children.star'), styles.body);
  if (!look.isForChildren || room.height < size * 1.3 || room.width < words + size * 1.4) return [];
  const x = room.x + (room.width - words - size * 1.3) / 2;
  const y = room.y + Math.min(room.height / 2, size * 1.1);
  return [
    ...line(design, t('children.star'), styles.body, { x, width: words + 1 }, y + (styles.body.size * CAP_HEIGHT) / 2),
    ...sketch('star', { x: x + words + size * 0.8, y, size, weight: OUTLINE }, TO_COLOUR_IN),
  ];
}

/** Lines for a pupil's name and the date, at the head of a class sheet. */
export function pupilLines(design: Design): Block {
  const { width, space, styles, type, t } = design;
  const y = space * 1.2;
  const field = (label: string, x: number, end: number): Mark[] => {
    const from = Math.min(end, x + type.widthOf(label, styles.body) + space * 0.4);
    return [...line(design, label, styles.body, { x, width: end - x }, y), hairline(from, y + 2, end - from)];
  };
  return {
    height: y + space * 0.6,
    draw: () => [...field(t('children.name'), 0, width * 0.62), ...field(t('children.date'), width * 0.66, width)],
  };
}
