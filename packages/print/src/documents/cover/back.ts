import type { Passage } from '../../input/assets/markdown.ts';
import { mix } from '../../layout/colour.ts';
import { type Box, type Mark, shift } from '../../layout/page.ts';
import { wrapSpans } from '../../layout/rich-text.ts';
import { CAP_HEIGHT } from '../../layout/text.ts';
import { block, type Canvas, disc, drawNetwork, letter, logoIn, outline } from './drawing.ts';
import { between, bottomOf, inset, rightOf } from '../../layout/cover-sheet.ts';

const SMALLEST_BACK_TYPE = 8;

const marginOf = (safe: Box, unit: number): number => Math.max(16 * unit, (safe.width - 400 * unit) / 2);

/** The back's text and facts and, if there is room and a `rounding` for its cards, a puzzle beside its solution. */
export function drawBack(canvas: Canvas, safe: Box, rounding?: number): { marks: Mark[]; fits: boolean } {
  const { sheet, unit } = canvas;
  const area = between(inset(safe, marginOf(safe, unit)), safe.y + 26 * unit, sheet.barcode.y - 20 * unit);
  const sampleRoom = 120 * unit;
  const sizes = (largest: number, least: number): number[] =>
    Array.from({ length: 9 }, (_, step) => largest - ((largest - least) * step) / 8);
  const fitting = (room: number, least: number): ReturnType<typeof words> | undefined => {
    for (const size of sizes(13 * unit, least)) {
      const set = words(canvas, area, size);
      if (set.bottom <= bottomOf(area) - room) return set;
    }
    return undefined;
  };
  const fitted = fitting(sampleRoom, 11 * unit) ?? fitting(0, SMALLEST_BACK_TYPE);
  const { marks, bottom } = fitted ?? words(canvas, area, SMALLEST_BACK_TYPE);
  return {
    fits: fitted !== undefined,
    marks: [
      ...marks.filter(({ y }) => y <= bottomOf(area)),
      ...(rounding !== undefined && bottomOf(area) - bottom >= sampleRoom
        ? sample(canvas, between(area, bottom + 26 * unit, bottomOf(area)), rounding * unit)
        : []),
    ],
  };
}

/** The logo, if there is one, to the left of the barcode. */
export function backLogo({ sheet, content, unit }: Canvas, safe: Box, behind: string): Mark[] {
  const x = safe.x + marginOf(safe, unit);
  const box = { x, y: bottomOf(safe) - 40 * unit, width: sheet.barcode.x - x - 24 * unit, height: 40 * unit };
  return content.logo ? [logoIn(content.logo, box, 0, behind)] : [];
}

function words(canvas: Canvas, area: Box, size: number): { marks: Mark[]; bottom: number } {
  const { palette, content, type } = canvas;
  const { background, accent, text } = palette;
  const marks: Mark[] = [];
  const leading = size * 1.48;
  let y = area.y;
  const add = (passage: Passage): void => {
    if (passage.kind === 'heading') {
      const style = {
        face: 'display',
        size: size * (passage.depth === 1 ? 2.3 : 1.4),
        spacing: 1.12,
        ink: accent,
        over: background,
      } as const;
      const set = letter(canvas, passage.text, style, { ...area, y, height: size * 8 });
      marks.push(...set.marks);
      y = set.bottom + size * 1.7;
    } else if (passage.kind === 'paragraph') {
      const { spans, indent, marker } = passage;
      const x = area.x + Math.min(indent, 3) * size * 1.5;
      const style = { face: 'roman', size, leading, ink: text } as const;
      if (marker === '•')
        marks.push(disc({ x: x - size * 1.15, y: y + size * 0.38 }, size * 0.27, background, size * 0.14, accent));
      else if (marker)
        marks.push(
          ...shift(
            wrapSpans(type, [{ text: marker, face: 'bold' }], style, area.width)[0],
            x - size * 1.5,
            y + size * CAP_HEIGHT,
          ),
        );
      for (const line of wrapSpans(type, spans, style, rightOf(area) - x)) {
        marks.push(...shift(line, x, y + size * CAP_HEIGHT).map((mark) => ({ ...mark, over: background })));
        y += leading;
      }
      y += size * (marker ? 0.2 : 0.8);
    } else y += size;
  };
  content.back.forEach(add);
  y += size * 0.4;
  for (const fact of content.facts)
    add({ kind: 'paragraph', spans: [{ text: fact, face: 'bold' }], indent: 1, marker: '•' });
  return { marks, bottom: y - size * 0.8 };
}

/** A small puzzle, an arrow, and its solution: the rules at a glance. */
function sample(canvas: Canvas, room: Box, rounding: number): Mark[] {
  const { palette, content, unit } = canvas;
  const { light, dark, accent } = palette;
  const gap = 40 * unit;
  const width = (room.width - gap) / 2;
  const height = Math.min(room.height, width * 0.8);
  const y = room.y + (room.height - height) * 0.3;
  const network = content.network(4, 3);
  const card = (x: number, isSolved: boolean): Mark[] => {
    const box = { x, y, width, height };
    return [
      block(box, palette.isDark ? light : '#ffffff', rounding),
      ...drawNetwork(canvas, network, inset(box, 13 * unit), {
        radius: 0.3,
        largest: 12 * unit,
        bridgeWeight: 0.14,
        outlineWeight: 0.11,
        face: 'sans',
        grid: mix(light, dark, 0.16),
        bridge: () => (isSolved ? dark : undefined),
        island: () =>
          isSolved
            ? { fill: accent, ink: palette.on(accent), outline: dark }
            : { fill: light, ink: dark, outline: dark },
      }),
    ];
  };
  const [midX, midY] = [room.x + room.width / 2, y + height / 2];
  const arrow = outline(
    [
      [midX - 6 * unit, midY - 9 * unit],
      [midX + 8 * unit, midY],
      [midX - 6 * unit, midY + 9 * unit],
    ],
    accent,
  );
  return [...card(room.x, false), arrow, ...card(rightOf(room) - width, true)];
}
