// A heavy title on a plain field, over a solved puzzle drawn as large and flat as a transport map.
import { contrast, mix } from '../../layout/colour.ts';
import type { Box, Mark } from '../../layout/page.ts';
import {
  backgroundLayer,
  block,
  type Canvas,
  column,
  type CoverDesign,
  drawNetwork,
  layer,
  letter,
  logoIn,
  rowsFor,
} from './drawing.ts';
import { between, bottomOf, inset, rightOf } from '../../layout/cover-sheet.ts';

export const modern: CoverDesign = {
  palette: 'ocean',
  rounding: 0,
  front: (canvas, safe) => {
    const { palette, content, unit, sheet } = canvas;
    const { background, accent, text } = palette;
    const area = inset(safe, 4 * unit, 6 * unit);
    const field = palette.isDark ? palette.light : palette.dark;
    const onField = palette.on(field);
    const capitals = { face: 'sans', size: 11 * unit, tracking: 0.14, ink: onField, over: field } as const;
    const topLine = between(area, area.y, area.y + 11 * unit);
    const volume = letter(
      canvas,
      content.inCapitals(content.volume),
      { ...capitals, align: 'right' },
      { ...topLine, x: area.x + area.width * 0.7, width: area.width * 0.3 },
    );
    const kind = letter(canvas, content.inCapitals(content.kind), capitals, {
      ...topLine,
      width: area.width - volume.width - 14 * unit,
    });
    const titleInk = contrast(background, field) >= 4.5 ? background : onField;
    const head = column(canvas, between(area, area.y + 38 * unit, bottomOf(area)), 'top', [
      {
        text: content.title,
        face: 'display',
        size: 104 * unit,
        spacing: 0.95,
        tracking: -0.02,
        ink: titleInk,
        over: field,
        height: 168 * unit,
        gap: 0,
      },
      {
        text: content.subtitle,
        face: 'roman',
        size: 16 * unit,
        ink: onField,
        over: field,
        height: 42 * unit,
        gap: 28 * unit,
      },
    ]);

    const bleeding = { x: sheet.trim.front.x, y: 0, width: sheet.width - sheet.trim.front.x, height: sheet.height };
    const bandTop = head.edge + (content.subtitle ? 22 : 32) * unit;
    const band = between(bleeding, bandTop, bandTop + 44 * unit);
    const inBand = between(area, band.y + 9 * unit, bottomOf(band) - 9 * unit);
    const onBand = { ink: palette.on(accent), over: accent, anchor: 0.5 };
    const count = letter(
      canvas,
      content.count,
      { ...onBand, face: 'display', size: 26 * unit },
      { ...inBand, width: area.width * 0.55 },
    );
    const rangeAt = area.x + count.width + 16 * unit;
    const range = letter(
      canvas,
      content.range,
      { ...onBand, face: 'bold', size: 14 * unit, spacing: 1.15, align: 'right' },
      { ...inBand, x: rangeAt, width: rightOf(area) - rangeAt },
    );

    const footLine = between(area, bottomOf(area) - 26 * unit, bottomOf(area));
    const logo =
      content.logo &&
      logoIn(content.logo, { ...footLine, x: area.x + area.width * 0.7, width: area.width * 0.3 }, 1, background);
    const author = letter(
      canvas,
      content.author,
      { face: 'bold', size: 17 * unit, ink: text, over: background, anchor: 0.7 },
      { ...footLine, width: area.width - (logo ? logo.width + 14 * unit : 0) },
    );
    const hasFoot = logo !== undefined || content.author !== '';
    const artBottom = hasFoot ? footLine.y - 16 * unit : bottomOf(area);
    const picture: Mark[] = content.picture
      ? [
          {
            kind: 'picture',
            ...between(bleeding, bottomOf(band), hasFoot ? artBottom : sheet.height),
            image: content.picture,
            behind: background,
          },
        ]
      : [];
    return [
      backgroundLayer([block(between(bleeding, 0, bottomOf(band) - 1), field), ...picture, block(band, accent)]),
      layer([
        ...[kind, volume, head, count, range, author].flatMap(({ marks }) => marks),
        ...(content.picture ? [] : artwork(canvas, between(area, bottomOf(band) + 26 * unit, artBottom))),
        ...(logo ? [logo] : []),
      ]),
    ];
  },
};

function artwork(canvas: Canvas, box: Box): Mark[] {
  const { palette, content, unit } = canvas;
  const { background, accent, text } = palette;
  const cols = box.width > 2.2 * box.height ? 7 : 5;
  const quiet = mix(background, text, 0.24);
  return drawNetwork(canvas, content.network(cols, rowsFor(box, cols)), box, {
    radius: 0.33,
    largest: 30 * unit,
    bridgeWeight: 0.2,
    outlineWeight: 0,
    face: 'display',
    bridge: ([, , , , count]) => (count === 2 ? accent : text),
    island: ({ clue }) =>
      clue >= 4
        ? { fill: accent, ink: palette.on(accent) }
        : clue === 3
          ? { fill: text, ink: background }
          : { fill: quiet, ink: text },
  });
}
