// A half-solved puzzle on a card, with its pencil, afloat on the sea under a burst of light.
import type { Bridge } from '@hashi-kit/engine';
import { contrast, mix } from '../../layout/colour.ts';
import { type Box, type Layer, type Mark, type Point, shift } from '../../layout/page.ts';
import {
  block,
  type Canvas,
  column,
  type CoverDesign,
  disc,
  drawNetwork,
  layer,
  letter,
  logoIn,
  outline,
  rowsFor,
} from './drawing.ts';
import { between, bottomOf, inset, rightOf } from '../../layout/cover-sheet.ts';

const TILT = -4;
const DEEPEST = 0.75;

export const playful: CoverDesign = {
  palette: 'lagoon',
  rounding: 10,
  foot: (palette) => palette.shade(DEEPEST),
  backdrop: (canvas) => [
    ...rays(canvas),
    ...[0.25, 0.5, DEEPEST].map((depth, index) => wave(canvas, index, canvas.palette.shade(depth))),
  ],
  front: (canvas, safe) => {
    const { palette, content, unit } = canvas;
    const { background, accent, text } = palette;
    const area = inset(safe, 6 * unit, 8 * unit);
    const centred = { align: 'centre', over: background, ink: text } as const;
    const topLine = content.inCapitals([content.kind, content.volume].filter(Boolean).join(' · '));
    const kind = letter(
      canvas,
      topLine,
      { ...centred, face: 'sans', size: 12 * unit, tracking: 0.14, ink: accent },
      { ...area, height: 12 * unit },
    );
    const title = letter(
      canvas,
      content.title,
      { ...centred, face: 'display', size: 88 * unit, spacing: 1.04 },
      { ...area, y: kind.bottom + 24 * unit, height: 156 * unit },
    );
    const drop = (title.marks[0]?.size ?? 0) * 0.045;
    const shadowInk = palette.isDark ? palette.dark : palette.light;
    const shadow = shift(title.marks, drop * 0.6, drop).map((mark) => ({ ...mark, ink: shadowInk, over: undefined }));
    const head = column(
      canvas,
      between(area, title.bottom + (content.subtitle ? 33 : 6) * unit, bottomOf(area)),
      'top',
      [{ ...centred, text: content.subtitle, face: 'bold', size: 17 * unit, height: 43 * unit, gap: 0 }],
    );

    const sea = palette.shade(DEEPEST);
    const footLine = between(area, bottomOf(area) - 24 * unit, bottomOf(area));
    const logo =
      content.logo &&
      logoIn(content.logo, { ...footLine, x: area.x + area.width * 0.78, width: area.width * 0.22 }, 1, sea);
    const author = letter(
      canvas,
      content.author,
      { ...centred, over: sea, face: 'display', size: 19 * unit, anchor: 0.7 },
      inset(footLine, logo ? logo.width + 10 * unit : 0, 0),
    );
    const pillBottom = logo || content.author ? footLine.y - 10 * unit : bottomOf(area);
    const pillLine = between(area, pillBottom - 28 * unit, pillBottom);
    const range = letter(
      canvas,
      content.range,
      { align: 'centre', face: 'display', size: 15 * unit, ink: palette.on(accent), over: accent, anchor: 0.5 },
      inset(pillLine, area.width / 2 - 92 * unit, 6.5 * unit),
    );
    const pill = content.range
      ? [block(inset(pillLine, (area.width - range.width) / 2 - 18 * unit, 0), accent, 14 * unit)]
      : [];

    const stage = between(area, head.edge + 36 * unit, content.range ? pillLine.y - 38 * unit : pillBottom - 50 * unit);
    const card = inset(stage, Math.max(26 * unit, (stage.width - stage.height * 1.35) / 2), 0);
    const radius = 45 * unit;
    return [
      layer([
        ...kind.marks,
        ...shadow,
        ...title.marks,
        ...head.marks,
        ...pill,
        ...range.marks,
        ...author.marks,
        ...(logo ? [logo] : []),
      ]),
      cardLayer(canvas, card),
      ...(content.picture ? [] : [pencil(canvas, { x: card.x + card.width * 0.12, y: bottomOf(card) - 2 * unit })]),
      badge(
        canvas,
        { x: Math.min(rightOf(card) + 8 * unit, rightOf(area) - radius - 2 * unit), y: bottomOf(card) + 2 * unit },
        radius,
      ),
    ];
  },
};

/** They start on the front, and the plain background is laid over those that reach the spine and the back. */
function rays({ sheet, palette }: Canvas): Mark[] {
  const { front } = sheet.trim;
  const [x, y] = [front.x + front.width / 2, front.y + front.height * 0.6];
  const far = (turn: number): number[] => [
    x + sheet.height * Math.cos(turn * 2 * Math.PI),
    y + sheet.height * Math.sin(turn * 2 * Math.PI),
  ];
  const ink = mix(palette.background, '#ffffff', palette.isDark ? 0.07 : 0.25);
  const beams = Array.from({ length: 18 }, (_, index) =>
    outline([[x, y], far((index + 0.25) / 18), far((index + 0.75) / 18)], ink),
  );
  return [...beams, block({ x: 0, y: 0, width: front.x, height: sheet.height }, palette.background)];
}

function wave({ sheet, unit }: Canvas, index: number, ink: string): Mark {
  const level = bottomOf(sheet.safe.front) - (150 - index * 32) * unit;
  const [length, dip] = [62 * unit, 17 * unit];
  const start = -length * (0.2 + (index % 2) / 2);
  const crests = Array.from({ length: Math.ceil(sheet.width / length) + 1 }, (_, nth) => {
    const x = start + nth * length;
    return [x + length * 0.22, level + dip, x + length * 0.78, level + dip, x + length, level];
  });
  return outline([[start, sheet.height], [start, level], ...crests, [crests.at(-1)![4], sheet.height]], ink);
}

function cardLayer(canvas: Canvas, place: Box): Layer {
  const { palette, content, unit } = canvas;
  const box = { ...place, x: -place.width / 2, y: -place.height / 2 };
  const [shadow] = shift([block(box, palette.shade(1), 16 * unit)], 5 * unit, 7 * unit);
  const face: Mark[] = content.picture
    ? [{ kind: 'picture', ...inset(box, 11 * unit), image: content.picture, behind: palette.light }]
    : halfSolved(canvas, between(inset(box, 22 * unit), box.y + 22 * unit, bottomOf(box) - 34 * unit));
  const marks = [shadow, block(box, palette.light, 16 * unit), ...face];
  return { x: place.x + place.width / 2, y: place.y + place.height / 2, scale: 1, angle: TILT, marks };
}

/** Solved from the top left, with each finished island coloured in. */
function halfSolved(canvas: Canvas, box: Box): Mark[] {
  const { palette, content, unit } = canvas;
  const { light, dark, accent, background } = palette;
  const network = content.network(5, rowsFor(box, 5));
  const isDrawn = ([r1, c1, r2, c2]: Bridge): boolean => (r1 + r2) / network.rows + (c1 + c2) / network.cols < 1.8;
  const pen = [background, accent, dark].find((colour) => contrast(colour, light) >= 3);
  return drawNetwork(canvas, network, box, {
    radius: 0.32,
    largest: 22 * unit,
    bridgeWeight: 0.18,
    outlineWeight: 0.13,
    face: 'display',
    grid: mix(light, dark, 0.16),
    bridge: (bridge) => (isDrawn(bridge) ? pen : undefined),
    island: ({ row, col }) => {
      const own = network.bridges.filter(
        ([r1, c1, r2, c2]) => (r1 === row && c1 === col) || (r2 === row && c2 === col),
      );
      return own.every(isDrawn)
        ? { fill: accent, ink: palette.on(accent), outline: dark }
        : { fill: light, ink: dark, outline: dark };
    },
  });
}

/** It lies along the foot of the card, from its blunt end at `at`. */
function pencil({ unit, palette }: Canvas, at: Point): Layer {
  const strip = (x: number, width: number, ink: string, y = -7, height = 14, radius = 0): Mark =>
    block({ x, y, width, height }, ink, radius);
  const marks = [
    strip(0, 20, '#f08a8a', -7, 14, 4),
    strip(14, 11, '#c9ccd1'),
    strip(25, 104, '#f26a3d'),
    strip(25, 104, '#ff8f5e', -7, 4.5),
    strip(25, 104, '#cf4f28', 2.5, 4.5),
    outline(
      [
        [129, -7],
        [155, 0],
        [129, 7],
      ],
      '#f3d3a2',
    ),
    outline(
      [
        [146, -2.5],
        [155, 0],
        [146, 2.5],
      ],
      palette.dark,
    ),
  ];
  return { ...at, y: at.y + 14 * unit, scale: unit, angle: -11, marks };
}

function badge(canvas: Canvas, centre: Point, radius: number): Layer {
  const { palette, content } = canvas;
  const { accent } = palette;
  const scallops = Array.from({ length: 16 }, (_, index) => {
    const turn = (index * Math.PI) / 8;
    return disc({ x: radius * 0.82 * Math.cos(turn), y: radius * 0.82 * Math.sin(turn) }, radius * 0.18, accent);
  });
  const words = { align: 'centre', ink: palette.on(accent), over: accent } as const;
  const row = (y: number, height: number, width: number): Box => ({
    x: (-width * radius) / 2,
    y: y * radius,
    width: width * radius,
    height: height * radius,
  });
  const marks = [
    ...scallops,
    outline(
      scallops.map(({ x, y }) => [x * 1.08, y * 1.08]),
      accent,
    ),
    ...letter(
      canvas,
      content.countNumber,
      { ...words, face: 'display', size: radius * 0.8, anchor: 1 },
      row(-0.68, 0.8, 1.4),
    ).marks,
    ...letter(canvas, content.countNoun, { ...words, face: 'bold', size: radius * 0.3 }, row(0.27, 0.3, 1.3)).marks,
  ];
  return { ...centre, scale: 1, angle: 8, marks };
}
