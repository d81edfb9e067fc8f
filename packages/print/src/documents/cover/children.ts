// Sandy islands with plank bridges on a bright sea, under a big round title. The palette's background is the sky.
import type { Network } from '../../input/puzzles/network.ts';
import { mix } from '../../layout/colour.ts';
import { between, bottomOf, inset, rightOf } from '../../layout/cover-sheet.ts';
import { type Box, type Mark, type Point, shift } from '../../layout/page.ts';
import { coast, type Crayons, sketch, type SketchName } from '../../layout/sketches.ts';
import {
  backgroundLayer,
  block,
  type Canvas,
  column,
  type CoverDesign,
  layer,
  letter,
  logoIn,
  outline,
  rowsFor,
} from './drawing.ts';

const CRAYONS: Crayons = {
  line: '#173250',
  white: '#ffffff',
  leaf: '#43b649',
  wood: '#c47f3d',
  red: '#ef4b3c',
  gold: '#ffd84d',
  blue: '#6f8fe8',
};
const NAVY = '#173250';
const [SEA, SHALLOWS, DEEP] = ['#2fb9dd', '#8fe0f0', '#0b5f94'];
const [SAND, GRASS] = ['#ffe3a1', '#a5dd6b'];

/** On the back and the spine. */
const seaLevel = ({ sheet, unit }: Canvas): number => sheet.barcode.y + 6 * unit;

export const children: CoverDesign = {
  palette: 'sun',
  rounding: 12,
  foot: () => DEEP,
  spineEnd: seaLevel,
  backdrop: (canvas) => {
    const { sheet, unit } = canvas;
    const water = between({ ...sheet.trim.back, x: 0, width: sheet.trim.front.x }, seaLevel(canvas), sheet.height);
    return [waves(water, 9, SEA), waves(between(water, water.y + 18 * unit, sheet.height), 7, DEEP)];
  },
  front: (canvas, safe) => {
    const { palette, content, unit, sheet } = canvas;
    const area = inset(safe, 4 * unit, 6 * unit);
    const inSky = { align: 'centre', over: palette.background, ink: palette.text, face: 'display' } as const;
    const topLine = [content.kind, content.volume].filter(Boolean).join(' · ');
    const kind = letter(canvas, topLine, { ...inSky, size: 16 * unit, tracking: 0.03 }, { ...area, height: 16 * unit });
    const title = letter(
      canvas,
      content.title,
      { ...inSky, size: 84 * unit, spacing: 1, ink: palette.accent },
      { ...area, y: kind.bottom + 24 * unit, height: 146 * unit },
    );
    const drop = (title.marks[0]?.size ?? 0) * 0.04;
    const shadowInk = palette.isDark ? palette.dark : palette.light;
    const shadow = shift(title.marks, drop * 0.6, drop).map((mark) => ({ ...mark, ink: shadowInk, over: undefined }));
    const head = column(
      canvas,
      between(area, title.bottom + (content.subtitle ? 28 : 8) * unit, bottomOf(area)),
      'top',
      [{ ...inSky, text: content.subtitle, size: 19 * unit, height: 46 * unit, gap: 0 }],
    );

    const inDeep = { align: 'centre', over: DEEP, face: 'display' } as const;
    const logoLine = between(area, bottomOf(area) - 26 * unit, bottomOf(area));
    const logo =
      content.logo &&
      logoIn(content.logo, { ...logoLine, x: area.x + area.width * 0.82, width: area.width * 0.18 }, 1, DEEP);
    const facts = [content.count, content.range].filter(Boolean).join(' · ');
    const foot = column(canvas, inset(area, logo ? logo.width + 8 * unit : 0, 0), 'foot', [
      { ...inDeep, text: content.author, size: 16 * unit, ink: '#ffffff', height: 16 * unit, gap: 0 },
      { ...inDeep, text: facts, size: 25 * unit, ink: '#ffd84d', height: 25 * unit, gap: 16 * unit },
    ]);

    const horizon = head.edge + 82 * unit;
    const bleeding = { x: sheet.trim.front.x, y: 0, width: sheet.width - sheet.trim.front.x, height: sheet.height };
    const deep = between(bleeding, Math.min(foot.edge, logo?.y ?? Infinity) - 30 * unit, sheet.height);
    const stage = between(area, horizon + 26 * unit, deep.y - 8 * unit);
    const cloudy = { ...CRAYONS, white: mix(palette.background, '#ffffff', palette.isDark ? 0.3 : 0.85) };
    const onHorizon = (name: SketchName, share: number, rise: number, size: number, weight = 1.8): Mark[] =>
      sketch(
        name,
        { x: area.x + area.width * share, y: horizon - rise * unit, size: size * unit, weight: weight * unit },
        name === 'cloud' ? cloudy : CRAYONS,
      );
    return [
      backgroundLayer([
        ...onHorizon('cloud', 0.38, 30, 76, 0),
        ...onHorizon('cloud', 0.62, 44, -54, 0),
        ...onHorizon('boat', 0.11, -6, 74),
        ...onHorizon('whale', 0.86, -5, 92),
        waves(between(bleeding, horizon, sheet.height), 9, SEA),
        waves(deep, 7, DEEP),
      ]),
      layer([
        ...[kind.marks, shadow, title.marks, head.marks, foot.marks].flat(),
        ...(content.picture
          ? [
              block(stage, '#ffffff', 8 * unit),
              { kind: 'picture', ...inset(stage, 7 * unit), image: content.picture, behind: '#ffffff' } as const,
            ]
          : archipelago(canvas, content.network(4, Math.min(3, rowsFor(stage, 4))), stage)),
        ...(logo ? [logo] : []),
      ]),
    ];
  },
};

/** Water that fills a box, with so many crests along its top. */
function waves(box: Box, count: number, ink: string): Mark {
  const length = box.width / count;
  const dip = box.y + Math.min(length * 0.26, 14);
  const crests = Array.from({ length: count }, (_, nth) => {
    const x = box.x + nth * length;
    return [x + length * 0.22, dip, x + length * 0.78, dip, x + length, box.y];
  });
  return outline([[box.x, bottomOf(box)], [box.x, box.y], ...crests, [rightOf(box), bottomOf(box)]], ink);
}

/** A solved piece of one of the book's puzzles, with fish and ripples in the water between its islands. */
function archipelago(canvas: Canvas, { cols, rows, islands, bridges }: Network, box: Box): Mark[] {
  const [across, down] = [box.width / cols, box.height / rows];
  const radius = Math.min(across * 0.28, down * 0.32, 34 * canvas.unit);
  const weight = Math.max(0.75, radius * 0.07);
  const at = (row: number, col: number): Point => ({ x: box.x + (col + 0.5) * across, y: box.y + (row + 0.5) * down });
  const shallows = islands.map(({ row, col }, index) =>
    coast(at(row, col), radius * 1.28, index + 3, { weight: 0, ink: SHALLOWS, fill: SHALLOWS }),
  );
  const life = Array.from({ length: (rows - 1) * (cols - 1) }, (_, index) => {
    const place = at(Math.floor(index / (cols - 1)) + 0.5, (index % (cols - 1)) + 0.5);
    return index % 2 === 0
      ? sketch('fish', { ...place, size: radius * (index % 4 === 0 ? 1.2 : -1.2), weight: weight * 0.8 }, CRAYONS)
      : sketch('wave', { ...place, size: radius, weight }, { ...CRAYONS, line: '#ffffff' });
  });
  const spans = bridges.flatMap(([r1, c1, r2, c2, count]) =>
    (count === 1 ? [0] : [-0.29, 0.29]).flatMap((offset) =>
      planks(at(r1, c1), at(r2, c2), offset * radius, radius * 0.38, weight * 0.75),
    ),
  );
  const land = islands.flatMap(({ row, col, clue }, index) => {
    const { x, y } = at(row, col);
    const digit = { face: 'display', size: radius * 1.25, ink: NAVY, align: 'centre', anchor: 0.5 } as const;
    return [
      ...(row === 0 && index % 2 === 0
        ? sketch(
            'palm',
            { x: x + radius * 0.45, y: y - radius * 0.6, size: radius * 1.5, weight: weight * 0.8 },
            CRAYONS,
          )
        : []),
      coast({ x, y }, radius, index, { weight, ink: NAVY, fill: SAND }),
      coast({ x, y: y - radius * 0.04 }, radius * 0.75, index + 2, { weight: 0, ink: GRASS, fill: GRASS }),
      ...letter(canvas, String(clue), digit, { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius })
        .marks,
    ];
  });
  return [...shallows, ...life.flat(), ...spans, ...land];
}

/** A footbridge, as a row of planks beside the line from one point to another. */
function planks(from: Point, to: Point, offset: number, breadth: number, weight: number): Mark[] {
  const length = to.x - from.x + (to.y - from.y);
  const count = Math.round(length / (breadth * 0.7));
  return Array.from({ length: count }, (_, index): Mark => {
    const [along, aside] = [(index * length) / count, offset - breadth / 2];
    const box =
      from.y === to.y
        ? { x: from.x + along, y: from.y + aside, width: length / count, height: breadth }
        : { x: from.x + aside, y: from.y + along, width: breadth, height: length / count };
    return { kind: 'rectangle', ...box, radius: 0, weight: Math.max(0.75, weight), ink: NAVY, fill: '#e6a85c' };
  });
}
