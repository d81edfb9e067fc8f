import type { Font } from 'fontkit';
import { layersOf } from '../../layout/board.ts';
import type { Layer, Mark, Page } from '../../layout/page.ts';
import type { Typesetter } from '../../layout/type/typesetter.ts';

/** What is really printed on a page, after all scaling. Lengths are in points. */
export interface Ink {
  readonly page: number;
  /** The edges of everything inked. They are infinite, the wrong way round, on a blank page. */
  left: number;
  right: number;
  top: number;
  bottom: number;
  smallestType: number;
  thinnestLine: number;
  /** Characters that no font has. */
  readonly missing: Set<string>;
  readonly fonts: Set<Font>;
  readonly shortened: string[];
}

export function measureInk(page: Page, type: Typesetter): Ink {
  const ink: Ink = {
    page: page.number,
    left: Infinity,
    right: -Infinity,
    top: Infinity,
    bottom: -Infinity,
    smallestType: Infinity,
    thinnestLine: Infinity,
    missing: new Set(),
    fonts: new Set(),
    shortened: [],
  };
  for (const layer of layersOf(page, type)) for (const mark of layer.marks) addMark(ink, mark, layer, type);
  return ink;
}

function addMark(ink: Ink, mark: Mark, layer: Layer, type: Typesetter): void {
  const { scale, angle } = layer;
  const cos = angle ? scale * Math.cos((angle * Math.PI) / 180) : scale;
  const sin = angle ? scale * Math.sin((angle * Math.PI) / 180) : 0;
  const reach = (across: number, down: number): void => {
    const x = layer.x + across * cos - down * sin;
    const y = layer.y + across * sin + down * cos;
    ink.left = Math.min(ink.left, x);
    ink.right = Math.max(ink.right, x);
    ink.top = Math.min(ink.top, y);
    ink.bottom = Math.max(ink.bottom, y);
  };
  /** From the mark's own point. */
  const cover = (left: number, top: number, right: number, bottom: number, spread = 0): void => {
    reach(mark.x + left - spread, mark.y + top - spread);
    reach(mark.x + right + spread, mark.y + bottom + spread);
    if (!angle) return;
    reach(mark.x + left - spread, mark.y + bottom + spread);
    reach(mark.x + right + spread, mark.y + top - spread);
  };
  if ('weight' in mark && mark.weight > 0) ink.thinnestLine = Math.min(ink.thinnestLine, mark.weight * scale);
  switch (mark.kind) {
    case 'rule':
      return cover(
        Math.min(0, mark.dx),
        Math.min(0, mark.dy),
        Math.max(0, mark.dx),
        Math.max(0, mark.dy),
        mark.weight / 2,
      );
    case 'disc':
      return cover(0, 0, 0, 0, mark.radius + mark.weight / 2);
    case 'rectangle':
    case 'shape':
      return cover(0, 0, mark.width, mark.height, mark.weight / 2);
    case 'modules':
    case 'picture':
      return cover(0, 0, mark.width, mark.height);
    case 'dots':
      return cover(0, 0, (mark.cols - 1) * mark.pitch, (mark.rows - 1) * mark.pitch, mark.radius);
    case 'text': {
      const { size, tracking, text } = mark;
      ink.smallestType = Math.min(ink.smallestType, size * scale);
      if (mark.shortened) ink.shortened.push(text);
      let pen = 0;
      for (const { ink: box, advance, glyphs, missing, font } of type.shape(text, mark.face)) {
        const spaced = tracking * (glyphs.length - 1);
        cover((pen + box.minX) * size, -box.maxY * size, (pen + box.maxX + spaced) * size, -box.minY * size);
        pen += advance + spaced + tracking;
        ink.fonts.add(font);
        for (const character of missing) ink.missing.add(character);
      }
    }
  }
}
