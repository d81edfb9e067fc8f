import { element } from '@hashi-kit/scene/internal';
import type { Font } from 'fontkit';
import { layersOf } from '../plan/board.ts';
import type { Disc, Dots, Frame, Mark, Page, Plan, Rule, Text } from '../plan/page.ts';
import type { Typesetter } from '../type/typesetter.ts';
import { round } from './paths.ts';

/** A page as a picture, for a preview. Letters are outlines, so it needs no font and matches the PDF. */
export function pageToSvg({ width, height }: Plan, page: Page, type: Typesetter): string {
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
    return element('g', { fill: grey(ink), transform: `matrix(${size} 0 0 ${-size} ${round(x)} ${round(y)})` }, glyphs);
  };

  const layers = layersOf(page, type).map(({ x, y, scale, marks }) => {
    const markup = marks.map((mark) => (mark.kind === 'text' ? drawText(mark) : drawShape(mark)));
    return element('g', { transform: `translate(${round(x)} ${round(y)}) scale(${scale})` }, markup.join(''));
  });
  const defs = element('defs', {}, Array.from(outlines.values(), ({ markup }) => markup).join(''));
  const paper = element('rect', { width, height, fill: grey(0) });
  const attributes = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${width} ${height}`, width, height };
  return element('svg', attributes, defs + paper + layers.join(''));
}

function drawShape(mark: Exclude<Mark, Text>): string {
  const { x, y } = mark;
  switch (mark.kind) {
    case 'rule':
      return element('line', { x1: x, y1: y, x2: x + mark.dx, y2: y + mark.dy, ...strokeOf(mark) });
    case 'disc': {
      const fill = mark.fill === undefined ? 'none' : grey(mark.fill);
      return element('circle', { cx: x, cy: y, r: mark.radius, fill, ...strokeOf(mark) });
    }
    case 'frame': {
      const { width, height, radius: rx } = mark;
      return element('rect', { x, y, width, height, rx, fill: 'none', ...strokeOf(mark) });
    }
    case 'dots':
      return drawDots(mark);
  }
}

function drawDots({ x, y, cols, rows, pitch, radius, ink }: Dots): string {
  const d = Array.from({ length: rows }, (_, row) => `M${x} ${y + row * pitch}${`h0m${pitch} 0`.repeat(cols)}`);
  return element('path', { d: d.join(''), stroke: grey(ink), 'stroke-width': 2 * radius, 'stroke-linecap': 'round' });
}

function strokeOf({ weight, ink, dash }: Rule | Disc | Frame): Record<string, string | number> {
  return { stroke: grey(ink), 'stroke-width': weight, 'stroke-dasharray': dash?.join(' ') ?? 'none' };
}

function grey(ink: number): string {
  return `hsl(0 0% ${round(100 - ink * 100)}%)`;
}
