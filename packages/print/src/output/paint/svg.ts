import { element } from '@hashi-kit/scene/internal';
import type { Font } from 'fontkit';
import { layersOf } from '../../layout/board.ts';
import type { Box, Disc, Dots, Rectangle, Mark, Page, Picture, Plan, Rule, Shape, Text } from '../../layout/page.ts';
import type { Typesetter } from '../../layout/type/typesetter.ts';
import { matrixOf, round, stretchesOf } from './paths.ts';
import { encode } from 'fast-png';
import { hexOf, type Paint, rgbOf } from '../../layout/colour.ts';
import { pixelsOf } from './pixels.ts';

export interface SvgOptions {
  /** The part of the page to show. All of it by default. */
  readonly view?: Box;
  /** The unit of the picture's width and height. Pixels by default. */
  readonly unit?: 'pt';
  /** The finest that the user's pictures are kept, in pixels to an inch of the page. */
  readonly dpi?: number;
}

/** A page as a picture. Letters are outlines, so it needs no font and matches the PDF. */
export function pageToSvg(
  plan: Plan,
  page: Page,
  type: Typesetter,
  { view, unit, dpi = 110 }: SvgOptions = {},
): string {
  const outlines = new Map<string, { id: string; markup: string }>();
  const outlineOf = (font: Font, glyph: number): string => {
    const key = `${font.postscriptName} ${glyph}`;
    if (!outlines.has(key)) {
      const id = `g${outlines.size}`;
      const transform = `scale(${1 / font.unitsPerEm})`;
      outlines.set(key, { id, markup: element('path', { id, transform, d: font.getGlyph(glyph).path.toSVG() }) });
    }
    return `#${outlines.get(key)!.id}`;
  };

  const drawText = ({ x, y, text, face, size, tracking, ink }: Text): string => {
    let [pen, glyphs] = [0, ''];
    for (const run of type.shape(text, face)) {
      for (const glyph of run.glyphs) {
        const place = { x: round(pen + glyph.x, 1000), y: round(glyph.y, 1000) };
        glyphs += element('use', { href: outlineOf(run.font, glyph.id), ...place });
        pen += tracking;
      }
      pen += run.advance;
    }
    return element(
      'g',
      { fill: cssOf(ink), transform: `matrix(${size} 0 0 ${-size} ${round(x)} ${round(y)})` },
      glyphs,
    );
  };

  const layers = layersOf(page, type).map((layer) => {
    const markup = layer.marks.map((mark) =>
      mark.kind === 'text' ? drawText(mark) : mark.kind === 'picture' ? drawPicture(mark, dpi) : drawShape(mark),
    );
    return element('g', { transform: `matrix(${matrixOf(layer)})` }, markup.join(''));
  });
  const defs = element('defs', {}, Array.from(outlines.values(), ({ markup }) => markup).join(''));
  const { x, y, width, height } = view ?? { x: 0, y: 0, ...plan };
  const paper = element('rect', { x, y, width, height, fill: cssOf(0) });
  const size = { width: width + (unit ?? ''), height: height + (unit ?? '') };
  const attributes = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `${x} ${y} ${width} ${height}`, ...size };
  return element('svg', attributes, defs + paper + layers.join(''));
}

function drawShape(mark: Exclude<Mark, Text | Picture>): string {
  const { x, y } = mark;
  switch (mark.kind) {
    case 'rule':
      return element('line', { x1: x, y1: y, x2: x + mark.dx, y2: y + mark.dy, ...strokeOf(mark) });
    case 'disc': {
      return element('circle', { cx: x, cy: y, r: mark.radius, fill: cssOf(mark.fill), ...strokeOf(mark) });
    }
    case 'rectangle': {
      const { width, height, radius: rx } = mark;
      return element('rect', { x, y, width, height, rx, fill: cssOf(mark.fill), ...strokeOf(mark) });
    }
    case 'dots':
      return drawDots(mark);
    case 'shape': {
      const step = (numbers: readonly number[], index: number): string =>
        (index === 0 ? 'M' : numbers.length === 2 ? 'L' : 'C') + numbers.map((value) => round(value)).join(' ');
      const d = mark.contours
        .map((contour) => `${contour.map(step).join('')}${mark.fill === undefined ? '' : 'Z'}`)
        .join('');
      const stroke = mark.weight > 0 && { ...strokeOf(mark), 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
      return element('path', { d, fill: cssOf(mark.fill), ...stroke, transform: `translate(${round(x)} ${round(y)})` });
    }
    case 'modules': {
      const d = stretchesOf(mark).map(({ col, row, length }) => `M${col} ${row}h${length}v1h${-length}z`);
      const transform = `matrix(${mark.width / mark.rows[0].length} 0 0 ${mark.height / mark.rows.length} ${x} ${y})`;
      return element('path', { d: d.join(''), fill: cssOf(1), transform });
    }
  }
}

function drawPicture(picture: Picture, dpi: number): string {
  const { x, y, width, height } = picture;
  const png = encode(pixelsOf(picture, dpi), { zlib: { level: 1 } });
  // A call takes only so many arguments, and a string for each byte of a cover's art would take a gigabyte.
  let binary = '';
  for (let at = 0; at < png.length; at += 8192) binary += String.fromCharCode(...png.subarray(at, at + 8192));
  const href = `data:image/png;base64,${btoa(binary)}`;
  return element('image', { x, y, width, height, preserveAspectRatio: 'none', href });
}

function drawDots({ x, y, cols, rows, pitch, radius, ink }: Dots): string {
  const d = Array.from({ length: rows }, (_, row) => `M${x} ${y + row * pitch}${`h0m${pitch} 0`.repeat(cols)}`);
  return element('path', { d: d.join(''), stroke: cssOf(ink), 'stroke-width': 2 * radius, 'stroke-linecap': 'round' });
}

function strokeOf({ weight, ink, dash }: Rule | Disc | Rectangle | Shape): Record<string, string | number> {
  return { stroke: cssOf(ink), 'stroke-width': weight, 'stroke-dasharray': dash?.join(' ') ?? 'none' };
}

function cssOf(paint: Paint | undefined): string {
  return paint === undefined ? 'none' : hexOf(rgbOf(paint));
}
