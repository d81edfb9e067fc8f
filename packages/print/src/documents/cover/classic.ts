// A centred serif title and a fine line drawing, inside a border that is itself a puzzle: four 4s and their bridges.
import type { Box, Mark } from '../../layout/page.ts';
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
  rowsFor,
} from './drawing.ts';
import { between, bottomOf, inset, rightOf } from '../../layout/cover-sheet.ts';

export const classic: CoverDesign = {
  palette: 'forest',
  rounding: 2,
  front: (canvas, area) => {
    const { palette, content, unit } = canvas;
    const { background, accent, text } = palette;
    const inner = inset(area, 38 * unit, 44 * unit);
    const centred = { align: 'centre', over: background } as const;
    const capitals = { ...centred, face: 'sans', tracking: 0.2, height: 11 * unit, size: 11 * unit } as const;
    const head = column(canvas, inner, 'top', [
      { ...capitals, text: content.inCapitals(content.kind), ink: accent, gap: 0 },
      {
        ...centred,
        text: content.title,
        face: 'display',
        size: 60 * unit,
        spacing: 1.06,
        ink: text,
        height: 150 * unit,
        gap: 26 * unit,
      },
      {
        ...centred,
        text: content.subtitle,
        face: 'italic',
        size: 17 * unit,
        ink: text,
        height: 44 * unit,
        gap: 25 * unit,
      },
      { ...capitals, text: content.inCapitals(content.volume), ink: accent, gap: 20 * unit },
    ]);

    const footBox = between(inner, inner.y, bottomOf(inner) + 6 * unit);
    const logo =
      content.logo &&
      logoIn(
        content.logo,
        inset(between(footBox, bottomOf(footBox) - 28 * unit, bottomOf(footBox)), inner.width * 0.3, 0),
        0.5,
        background,
      );
    const foot = column(canvas, between(footBox, footBox.y, logo ? logo.y - 14 * unit : bottomOf(footBox)), 'foot', [
      { ...centred, text: content.author, face: 'bold', size: 18 * unit, ink: text, height: 18 * unit, gap: 0 },
    ]);
    const bandBottom = foot.edge - (content.author ? 22 * unit : 0);
    const band = between(inner, bandBottom - 30 * unit, bandBottom);
    const facts = content.inCapitals([content.count, content.range].filter(Boolean).join(' · '));
    const factsStyle = {
      ...capitals,
      size: 13 * unit,
      tracking: 0.1,
      ink: palette.on(accent),
      over: accent,
      anchor: 0.5,
    };

    const art = between(inner, head.edge + 30 * unit, band.y - 26 * unit);
    return [
      layer([
        ...border(canvas, area),
        ...head.marks,
        ...artwork(canvas, art),
        block(band, accent),
        ...letter(canvas, facts, factsStyle, inset(band, 10 * unit, 8.5 * unit)).marks,
        ...foot.marks,
        ...(logo ? [logo] : []),
      ]),
    ];
  },
};

function artwork(canvas: Canvas, box: Box): Mark[] {
  const { palette, content, unit } = canvas;
  const { background, accent, text } = palette;
  if (content.picture) {
    const picture = { kind: 'picture', ...inset(box, 5 * unit), image: content.picture, behind: background } as const;
    return [{ kind: 'rectangle', ...inset(box, 0.5), radius: 0, weight: 1, ink: accent }, picture];
  }
  const cols = box.width > 2.2 * box.height ? 7 : 5;
  return drawNetwork(canvas, content.network(cols, rowsFor(box, cols)), inset(box, 10 * unit, 0), {
    radius: 0.3,
    largest: 21 * unit,
    bridgeWeight: 0.1,
    outlineWeight: 0.1,
    face: 'bold',
    bridge: () => accent,
    island: ({ clue }) =>
      clue >= 4
        ? { fill: accent, ink: palette.on(accent), outline: accent }
        : { fill: background, ink: text, outline: accent },
  });
}

function border(canvas: Canvas, area: Box): Mark[] {
  const { palette, unit } = canvas;
  const radius = 10 * unit;
  const middle = inset(area, radius + 1);
  const lines = [-2.4, 2.4].map((offset): Mark => ({
    kind: 'rectangle',
    ...inset(middle, offset * unit),
    radius: 0,
    weight: 1.1 * unit,
    ink: palette.accent,
  }));
  const corners = [middle.x, rightOf(middle)].flatMap((x) => [middle.y, bottomOf(middle)].map((y) => ({ x, y })));
  const clue = { face: 'bold', size: 12 * unit, ink: palette.accent, align: 'centre', anchor: 0.5 } as const;
  return [
    ...lines,
    ...corners.flatMap(({ x, y }) => [
      disc({ x, y }, radius, palette.background, 1.1 * unit, palette.accent),
      ...letter(canvas, '4', clue, { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }).marks,
    ]),
  ];
}
